#include "small_puzzle.h"

#include "base/text.h"
#include "storage/word_sources.h"
#include "words/compile.h"

namespace cwh::test {

Puzzle puzzleOf(std::span<const char* const> rows) {
    Grid grid(symbolCount(rows.front()), static_cast<int>(rows.size()));
    for (const Position at : grid.positions()) {
        const char letter = rows[at.row][at.col];
        grid[at] = letter == '#' ? Cell{.kind = CellKind::Block} : Cell{.answer = {letter}};
    }
    return {.grid = grid};
}

Puzzle withoutAnswers(Puzzle puzzle) {
    for (Cell& cell : puzzle.grid)
        if (!cell.given)
            cell.answer.clear();
    return puzzle;
}

void guessRow(Puzzle& puzzle, int row, std::string_view letters) {
    for (int col = 0; col < std::ssize(letters); ++col)
        if (letters[col] != '.')
            puzzle.grid[{row, col}].guess = letters[col];
}

Knowledge knowing(std::string_view words) {
    std::vector<WordEntry> entries;
    for (const std::string_view word : split(words, ','))
        entries.push_back({std::string(word)});
    return {.words = compileList(entries)};
}

const Knowledge& shippedKnowledge() {
    static const Knowledge knowledge{openWords({}).list, {}, openDefinitions(), openMeanings()};
    return knowledge;
}

} // namespace cwh::test
