#include "scan/page_columns.h"

#include "scan/ocr_mending.h"

#include <algorithm>
#include <cmath>

namespace cwh {
namespace {

/// Far more than a page of clues has. It bounds the time that a page can take.
constexpr std::size_t mostWordsOnPage = 10'000;

// Lengths are in ems.
constexpr double widestSpaceInColumn = 2.5;
constexpr double deepestIndent = 4.5;
constexpr double widestLinePitch = 1.5;

struct GrowingColumn {
    PageColumn column;
    /// Of its lowest line, or its heading.
    double foot = 0;
    double headingLeft = 0;
};

/// Where the column's last few lines start, so that one smudge does not lead it astray.
double leftEdgeOf(const PageColumn& column) {
    std::vector<double> lefts;
    for (const PageLine& line : std::span(column.lines).last(std::min<std::size_t>(3, column.lines.size())))
        lefts.push_back(line.box.left);
    return medianOf(lefts);
}

/// How far a line is from being the column's next. Empty if it cannot be.
std::optional<double> spaceAbove(const PageLine& line, const GrowingColumn& growing) {
    const double reach = deepestIndent * growing.column.em;
    const double drop = line.foot - growing.foot;
    if (drop < line.size / 3 || drop > line.size + widestSpaceInColumn * growing.column.em)
        return std::nullopt;
    // A heading may be centred.
    const bool isFirst = growing.column.lines.empty();
    const double edge = isFirst ? growing.headingLeft : leftEdgeOf(growing.column);
    const bool isBelow = isFirst ? line.box.left + reach > edge || line.box.right > edge
                                 : line.box.left + reach > edge && line.box.right + reach / 8 > edge;
    if (!isBelow || line.box.left > edge + reach)
        return std::nullopt;
    return drop + std::abs(line.box.left - edge) / 4;
}

GrowingColumn* columnAbove(const PageLine& line, std::vector<GrowingColumn>& columns) {
    GrowingColumn* nearest = nullptr;
    double least = 0;
    for (GrowingColumn& column : columns)
        if (const auto space = spaceAbove(line, column); space && (!nearest || *space < least)) {
            nearest = &column;
            least = *space;
        }
    return nearest;
}

/// Tells a heading from the last word of a clue such as "See 5-Across" or "Watership Down".
bool endsClueAbove(const PageLine& word, const PageColumn& column) {
    const std::string text = word.text();
    if (column.lines.empty() || std::ranges::none_of(text, [](char letter) { return letter >= 'a'; }))
        return false;
    const PageLine& above = column.lines.back();
    const bool isIndented = word.box.left > above.box.left + column.em / 2;
    const bool isClose = word.foot - above.foot < widestLinePitch * column.em;
    return text.front() >= 'a' || above.text().ends_with('-') ||
           (isIndented && isClose && enumeratedLength(above.text()) == 0);
}

std::vector<PageColumn> columnsOfPage(std::span<const SeenWord> words, int page) {
    const PageColumn blank{page, emOf(words), std::ranges::any_of(words, [](const SeenWord& word) {
                               return word.confidence < 1;
                           })};
    std::vector<GrowingColumn> growing;
    for (PageLine& line : findPageLines(words)) {
        const std::optional<Direction> heading = readMisreadHeading(line.text());
        GrowingColumn* column = columnAbove(line, growing);
        const bool isHeading = heading && !(column && endsClueAbove(line, column->column));
        if (isHeading || !column)
            column = &growing.emplace_back(GrowingColumn{blank});
        column->foot = line.foot;
        if (isHeading) {
            column->column.heading = heading;
            column->headingLeft = line.box.left;
        } else {
            column->column.lines.push_back(std::move(line));
        }
    }
    std::vector<PageColumn> columns;
    for (GrowingColumn& grown : growing)
        if (!grown.column.lines.empty())
            columns.push_back(std::move(grown.column));
    return columns;
}

/// Columns that start at about the same distance from the left are read from the top down.
void sortForReading(std::vector<PageColumn>& columns) {
    const auto leftOf = [](const PageColumn& column) { return column.lines.front().box.left; };
    std::ranges::stable_sort(columns, {}, leftOf);
    for (auto first = columns.begin(); first != columns.end();) {
        const double limit = leftOf(*first) + deepestIndent * first->em;
        const auto end = std::find_if(first, columns.end(),
                                      [&](const PageColumn& column) { return leftOf(column) > limit; });
        std::ranges::stable_sort(first, end, {},
                                 [](const PageColumn& column) { return column.lines.front().box.top; });
        first = end;
    }
}

} // namespace

std::vector<PageColumn> findPageColumns(std::span<const PageReading> pages) {
    std::vector<PageColumn> all;
    for (int page = 0; page < std::ssize(pages); ++page) {
        const std::span words(pages[page].words);
        std::vector<PageColumn> columns =
            columnsOfPage(words.first(std::min(words.size(), mostWordsOnPage)), page);
        sortForReading(columns);
        std::ranges::move(columns, std::back_inserter(all));
    }
    return all;
}

} // namespace cwh
