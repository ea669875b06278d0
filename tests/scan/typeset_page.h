#pragma once

#include "base/text.h"
#include "board/enumeration.h"
#include "board/grids.h"
#include "scan/scanned_puzzle.h"

#include <QStringList>

namespace cwh::test {

/// A page whose words are set as on a typewriter.
struct TypesetPage : PageReading {
    static constexpr double letterWidth = 10;
    static constexpr double lineHeight = 24;

    /// `#` is a block. Below 1, the confidence is that of OCR.
    TypesetPage(const std::vector<std::string_view>& rows, const std::vector<std::string_view>& lines,
                double confidence = 1) {
        if (!rows.empty())
            grid = {
                {.width = static_cast<int>(rows.front().size()), .height = static_cast<int>(rows.size())}};
        for (const std::string_view row : rows)
            for (const char cell : row)
                grid->cells.push_back({.closed = cell == '#' ? 1.0 : 0.0});
        for (std::size_t line = 0; line < lines.size(); ++line) {
            double left = 0;
            const double top = lineHeight * static_cast<double>(line);
            for (const std::string_view word : split(lines[line], ' ')) {
                const double right = left + letterWidth * symbolCount(word);
                if (!word.empty())
                    words.push_back({std::string(word), {left + 2, top, right - 2, top + 18}, confidence});
                left = right + letterWidth;
            }
        }
    }

    SeenCell& cell(Position at) { return grid->cells[at.row * grid->frame.width + at.col]; }
    ScannedPuzzle interpreted(const ChosenCells& chosen = {}) const {
        return interpretPages(std::vector<PageReading>{*this}, chosen);
    }
};

/// Every entry's clue, in order, with a bar between.
inline QString cluesOf(const ScannedPuzzle& scanned) {
    const SlotMap map(scanned.puzzle.grid);
    QStringList clues;
    for (const Slot& slot : map.all())
        clues << QString::fromStdString(withEnumeration(scanned.puzzle.clue(slot)));
    return clues.join('|');
}

/// As "1 Across, 2 Down".
inline QString doubtfulCluesOf(const ScannedPuzzle& scanned) {
    const SlotMap map(scanned.puzzle.grid);
    QStringList names;
    for (const SlotKey key : scanned.doubtfulClues)
        names << QString::fromStdString(map.find(key)->name());
    return names.join(", ");
}

} // namespace cwh::test
