#include "scan/list_style.h"

#include "formats/clue_list.h"
#include "scan/ocr_mending.h"

#include <algorithm>
#include <cmath>

namespace cwh {
namespace {

/// How many numbered lines nearby tell where the margins are.
constexpr std::size_t marginWitnesses = 5;
/// How many numbered lines make a column with no heading a list.
constexpr int shortestUnheadedList = 4;

bool isPlainlyNumbered(const PageLine& line) {
    const std::string text = line.text();
    const std::optional<NumberedLine> numbered = readClueNumbers(text);
    return numbered && line.words.size() > 1 && numbered->rest == line.text(1);
}

} // namespace

std::vector<ClueMargins> marginsOf(const PageColumn& column) {
    std::vector<const PageLine*> numbered;
    for (const PageLine& line : column.lines)
        if (isPlainlyNumbered(line))
            numbered.push_back(&line);
    if (numbered.empty())
        return {};
    std::vector<ClueMargins> margins;
    for (const PageLine& line : column.lines) {
        std::ranges::sort(numbered, {},
                          [&](const PageLine* other) { return std::abs(other->box.top - line.box.top); });
        std::vector<double> labels;
        std::vector<double> texts;
        for (const PageLine* other : std::span(numbered).first(std::min(numbered.size(), marginWitnesses))) {
            labels.push_back(other->box.left);
            texts.push_back(other->words[1].box.left);
        }
        // A wrapped line that starts with a number errs to the right.
        std::ranges::sort(texts);
        margins.push_back({medianOf(labels), texts[(texts.size() - 1) / 2]});
    }
    return margins;
}

ListStyle styleOfLists(std::span<const PageColumn> columns) {
    int hanging = 0;
    int numbered = 0;
    int enumerated = 0;
    for (const PageColumn& column : columns) {
        const std::vector<ClueMargins> margins = marginsOf(column);
        if (std::ranges::count_if(column.lines, isPlainlyNumbered) <
            (column.heading ? 1 : shortestUnheadedList))
            continue;
        for (std::size_t index = 0; index < margins.size(); ++index) {
            const PageLine& line = column.lines[index];
            numbered += isPlainlyNumbered(line);
            enumerated += enumeratedLength(mendOcrLine(line.text())) > 0;
            if (startsMidSentence(line.text()))
                hanging += margins[index].holdsStartOf(line, column.em) ? -1 : 1;
        }
    }
    return {hanging >= 0, 2 * enumerated > numbered};
}

bool startsMidSentence(std::string_view text) {
    return !text.empty() && ((text.front() >= 'a' && text.front() <= 'z') || text.front() == '(');
}

} // namespace cwh
