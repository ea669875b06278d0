#pragma once

#include "base/random.h"
#include "logic/sudoku.h"
#include "logic/sudoku_solver_bands.h"

#include <algorithm>
#include <bit>

// Chooses where the search branches. All inline, so that it is compiled for the caller's instruction set.
namespace cwh::bands {

using CellSet = Cells<std::uint32_t>;
using Position = Candidates<std::uint32_t>;

/// A binary branch: the digit is either in the cell or not.
struct Guess {
    int digit = 0;
    int band = 0;
    std::uint32_t cell = 0;
};

/// The rows, then the columns, then the boxes.
inline constexpr auto units = [] {
    std::array<CellSet, std::size_t{3} * side> all{};
    for (int index = 0; index < side; ++index) {
        all[index][index / 3] = firstRow << (index % 3 * side);
        all[side + index].fill(firstColumn << index);
        all[2 * side + index][index / 3] = firstBox << (index % 3 * 3);
    }
    return all;
}();

/// For each cell, its row, column and box.
inline constexpr auto neighbourhoods = [] {
    std::array<CellSet, sudokuCells> all{};
    for (int cell = 0; cell < sudokuCells; ++cell)
        for (const CellSet& unit : units)
            if ((unit[cell / bandCells] >> (cell % bandCells) & 1) != 0)
                for (int band = 0; band < bandCount; ++band)
                    all[cell][band] |= unit[band];
    return all;
}();

inline int countShared(const CellSet& some, const CellSet& others) {
    return std::popcount(some[0] & others[0]) + std::popcount(some[1] & others[1]) +
           std::popcount(some[2] & others[2]);
}

/// A bit for each candidate of a cell.
inline unsigned digitsAt(const Position& position, int band, int place) {
    unsigned digits = 0;
#pragma GCC unroll 9
    for (int digit = 0; digit < side; ++digit)
        digits |= (position[digit][band] >> place & 1) << digit;
    return digits;
}

/// Of the cells with two candidates, the one that sees most undecided cells.
inline Guess guessInPair(const Position& position, const CellSet& pairs, const CellSet& undecided) {
    constexpr int cellRange = 128;
    int best = 0;
    for (int band = 0; band < bandCount; ++band) {
        for (std::uint32_t left = pairs[band]; left != 0; left &= left - 1) {
            const int cell = band * bandCells + std::countr_zero(left);
            const int reach = countShared(neighbourhoods[cell], undecided);
            best = std::max(best, reach * cellRange + cell);
        }
    }
    const int band = best % cellRange / bandCells;
    const int place = best % cellRange % bandCells;
    return {std::countr_zero(digitsAt(position, band, place)), band, 1U << place};
}

/// A digit with the fewest undecided places in a unit, ties broken at random. Some cell must be undecided.
inline Guess guessInUnit(const Position& position, const CellSet& undecided, Random& random) {
    constexpr int unitCount = units.size();
    const int firstDigit = random.below(side);
    const int firstUnit = random.below(unitCount);
    Guess best;
    int fewest = side + 1;
    for (int digitStep = 0; digitStep < side && fewest > 2; ++digitStep) {
        const int digit = (firstDigit + digitStep) % side;
        const CellSet open{position[digit][0] & undecided[0], position[digit][1] & undecided[1],
                           position[digit][2] & undecided[2]};
        for (int unitStep = 0; unitStep < unitCount && fewest > 2; ++unitStep) {
            const CellSet& unit = units[(firstUnit + unitStep) % unitCount];
            const int places = countShared(open, unit);
            if (places == 0 || places >= fewest)
                continue;
            fewest = places;
            int band = 0;
            while ((open[band] & unit[band]) == 0)
                ++band;
            best = {digit, band, std::bit_floor(open[band] & unit[band])};
        }
    }
    return best;
}

} // namespace cwh::bands
