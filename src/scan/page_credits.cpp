#include "scan/page_credits.h"

#include "board/markup.h"

#include <QRegularExpression>

#include <algorithm>

namespace cwh {
namespace {

constexpr double sureCreditWord = 0.6;
/// How many times the size of the clues a title is, at least.
constexpr double leastTitleSize = 1.15;

/// The grid and the clues on the first page.
std::optional<PageBox> puzzleArea(std::optional<PageBox> area, std::span<const FoundClue> clues) {
    for (const FoundClue& clue : clues)
        if (clue.snippet.page == 0 && clue.entry)
            area = united(area.value_or(clue.snippet.box), clue.snippet.box);
    return area;
}

bool isLegible(const PageLine& line) {
    const auto isSure = [](const SeenWord& word) {
        return word.text.size() < 3 || word.confidence > sureCreditWord;
    };
    return line.text().size() > 3 && std::ranges::all_of(line.words, isSure);
}

/// Parts "Title by Author".
std::pair<std::string, std::string> splitByline(const std::string& line) {
    static const QRegularExpression byline(
        R"(^(?:(.*?)[\s,•·|–—-]+)??(?:[Ss]et by|[Bb]y|BY|Setter):? (\p{Lu}.*)$)");
    const QRegularExpressionMatch match = byline.match(QString::fromStdString(line));
    if (!match.hasMatch())
        return {line, ""};
    return {match.captured(1).toStdString(), match.captured(2).toStdString()};
}

double usualLineSize(std::span<const PageColumn> columns) {
    std::vector<double> sizes;
    for (const PageColumn& column : columns)
        for (const PageLine& line : column.lines)
            if (column.page == 0)
                sizes.push_back(line.size);
    return medianOf(sizes);
}

/// The large line nearest to the puzzle, or a larger one right above that. So a masthead is passed over, and
/// so is a subtitle. The lines are in order from the bottom.
const PageLine* titleAmong(std::span<const PageLine* const> lines, double usualSize) {
    const PageLine* title = nullptr;
    for (const PageLine* line : lines) {
        if (line->size < leastTitleSize * usualSize || splitByline(line->text()).first.empty())
            continue;
        if (!title ||
            (title->box.top - line->box.bottom < title->size && emOf(line->words) > emOf(title->words)))
            title = line;
    }
    return title;
}

} // namespace

Metadata readPageCredits(std::span<const PageColumn> columns, const std::optional<PageBox>& gridBox,
                         std::span<const FoundClue> clues) {
    const std::optional<PageBox> area = puzzleArea(gridBox, clues);
    if (!area)
        return {};
    std::vector<const PageLine*> above;
    for (const PageColumn& column : columns)
        for (const PageLine& line : column.lines)
            if (column.page == 0 && line.box.top < area->top && line.box.right > area->left &&
                line.box.left < area->right && isLegible(line))
                above.push_back(&line);
    std::ranges::stable_sort(above, std::greater(), &PageLine::foot);
    Metadata credits;
    if (const PageLine* title = titleAmong(above, usualLineSize(columns)))
        credits.title = markupFromPlain(splitByline(title->text()).first);
    for (const PageLine* line : above)
        if (credits.author.empty())
            credits.author = markupFromPlain(splitByline(line->text()).second);
    return credits;
}

} // namespace cwh
