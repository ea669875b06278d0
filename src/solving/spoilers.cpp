#include "solving/spoilers.h"

#include <algorithm>

namespace cwh {
namespace {

bool hasAnswersOfSample(const Grid& grid) {
    static const Grid sample = samplePuzzle().grid;
    return std::ranges::equal(grid, sample, {}, &Cell::answer, &Cell::answer);
}

} // namespace

bool canBeSpoiled(const Puzzle& puzzle) {
    if (puzzle.lock)
        return true;
    // A few letters typed in Edit mode do not make a copy of a paper puzzle one with answers.
    int answeredLessUnanswered = 0;
    for (const Cell& cell : puzzle.grid)
        if (cell.isOpen() && !cell.given)
            answeredLessUnanswered += cell.answer.empty() ? -1 : 1;
    return answeredLessUnanswered > 0 && !hasAnswersOfSample(puzzle.grid);
}

} // namespace cwh
