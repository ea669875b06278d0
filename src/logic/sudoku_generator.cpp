// Generate and test: empty opposite cells of a random full grid while one solution remains, then rate the
// result.
#include "logic/sudoku_generator.h"

#include "base/random.h"
#include "logic/sudoku_search.h"
#include "logic/sudoku_units.h"

#include <numeric>

namespace cwh {
namespace {

/// Indexed by level. The easier levels keep more givens than they need.
constexpr std::array fewestGivens{36, 28, 0, 0};
constexpr int centreCell = sudokuCells / 2;

template <std::size_t Size>
std::array<std::uint8_t, Size> shuffledRun(std::uint8_t first, Random& random) {
    std::array<std::uint8_t, Size> numbers{};
    std::iota(numbers.begin(), numbers.end(), first);
    random.shuffle(numbers);
    return numbers;
}

Sudoku randomFullGrid(Random& random) {
    // The boxes on a diagonal share no row or column, and any filling of them can be completed.
    Sudoku start{};
    for (const int corner : {0, centreCell, sudokuCells - 1}) {
        const auto digits = shuffledRun<units::side>(1, random);
        for (int place = 0; place < units::side; ++place)
            start[units::cells[units::boxOf(corner)][place]] = digits[place];
    }
    // Unlike the fast solver, this search guarantees which solution comes first.
    SudokuBacktracking search(start);
    while (search.tally().solutions == 0 && search.advance()) {
    }
    // It tries low digits first; permuting the digits removes that bias.
    const auto renamed = shuffledRun<units::side>(1, random);
    Sudoku grid = search.grid();
    for (std::uint8_t& digit : grid)
        digit = renamed[digit - 1];
    return grid;
}

Sudoku thinnedOut(Sudoku puzzle, int givensToKeep, Random& random) {
    int givens = sudokuCells;
    for (const int cell : shuffledRun<centreCell + 1>(0, random)) {
        const int givensLeft = givens - (cell == centreCell ? 1 : 2);
        Sudoku thinner = puzzle;
        thinner[cell] = thinner[sudokuCells - 1 - cell] = 0;
        if (givensLeft >= givensToKeep && solveSudoku(thinner).count == Solutions::One) {
            puzzle = thinner;
            givens = givensLeft;
        }
    }
    return puzzle;
}

} // namespace

std::optional<Sudoku> generateSudoku(Level level, std::uint64_t seed, const std::stop_token& stop) {
    const int rank = static_cast<int>(level);
    // Each level has its own random sequence, or a seed's easy puzzle would give away its hard one.
    Random random(Random(seed).next() + rank);
    while (!stop.stop_requested()) {
        const Sudoku puzzle = thinnedOut(randomFullGrid(random), fewestGivens[rank], random);
        if (rateSudoku(puzzle).level == level)
            return puzzle;
    }
    return std::nullopt;
}

} // namespace cwh
