#pragma once

#include "logic/sudoku_solver_bands.h"

// Propagation without branches or tables: naked singles, hidden singles and locked candidates, as shifts and
// masks on every lane at once. All inline, so that it is compiled for the caller's instruction set.
namespace cwh::bands {

/// The cells with at least one, two and three candidates.
struct Tally {
    Cells<Lanes> one{};
    Cells<Lanes> two{};
    Cells<Lanes> three{};
};

/// What a sweep found. In each flag, a non-zero lane means true.
struct Sweep {
    Tally tally;
    Lanes contradicted{};
    /// More cells are down to one candidate, so another sweep is worthwhile.
    Lanes advanced{};
};

inline Tally tallyOf(const Candidates<Lanes>& candidates) {
    Tally tally;
#pragma GCC unroll 9
    for (const Cells<Lanes>& cells : candidates) {
#pragma GCC unroll 3
        for (int band = 0; band < bandCount; ++band) {
            tally.three[band] |= tally.two[band] & cells[band];
            tally.two[band] |= tally.one[band] & cells[band];
            tally.one[band] |= cells[band];
        }
    }
    return tally;
}

/// The first cell of each row that holds any of `cells`. The sum carries into the row's last bit.
inline Lanes occupiedRows(const Lanes& cells) {
    constexpr std::uint32_t allButLastColumn = 0377'377'377;
    return ((((cells & allButLastColumn) + allButLastColumn) | cells) >> (side - 1)) & firstColumn;
}

inline Lanes wholeRows(const Lanes& firstCells) {
    return (firstCells << side) - firstCells;
}

/// Moves each row up by `Rows`, wrapping round. Leaves stray bits above the band.
template <int Rows>
Lanes rotatedRows(const Lanes& bits) {
    return (bits >> (Rows * side)) | (bits << (bandCells - Rows * side));
}

/// Rows hold 3 × 3 matrices, whose columns lie `Stride` bits apart, starting at the bits of `First`.
/// Keeps the entries that are part of a permutation matrix: those whose minor has a full diagonal.
template <int Stride, std::uint32_t First>
Lanes matchable(const Lanes& entries) {
    constexpr std::uint32_t second = First << Stride;
    constexpr std::uint32_t third = second << Stride;
    const Lanes next = ((entries >> Stride) & (First | second)) | ((entries << (2 * Stride)) & third);
    const Lanes last = ((entries >> (2 * Stride)) & First) | ((entries << Stride) & (second | third));
    return entries &
           ((rotatedRows<1>(next) & rotatedRows<2>(last)) | (rotatedRows<2>(next) & rotatedRows<1>(last)));
}

/// A digit must match a band's three rows one-to-one with its three boxes. Returns no cells if it cannot.
inline Lanes lockedInBand(const Lanes& cells) {
    constexpr std::uint32_t boxStarts = 0111'111'111;
    const Lanes kept = matchable<3, firstColumn>((cells | (cells >> 1) | (cells >> 2)) & boxStarts);
    return cells & ((kept << 3) - kept);
}

/// The same for the three columns and three boxes of each stack.
inline void lockInStacks(Cells<Lanes>& cells) {
    Lanes columns{};
#pragma GCC unroll 3
    for (int band = 0; band < bandCount; ++band) {
        const Lanes folded = cells[band] | (cells[band] >> side) | (cells[band] >> (2 * side));
        columns |= (folded & firstRow) << (band * side);
    }
    columns = matchable<1, 0111'111'111>(columns);
#pragma GCC unroll 3
    for (int band = 0; band < bandCount; ++band) {
        const Lanes kept = (columns >> (band * side)) & firstRow;
        cells[band] &= kept | (kept << side) | (kept << (2 * side));
    }
}

/// Where the digit is a cell's last candidate, removes it from the rest of the row.
inline Lanes withNakedSingles(const Lanes& cells, const Lanes& undecided) {
    const Lanes singles = cells & ~undecided;
    const Lanes rows = occupiedRows(singles);
    return (cells & ~wholeRows(rows)) | (singles & ~(singles - rows));
}

/// Once candidates are locked, a digit alone in a box or column is alone in its row too.
inline Lanes aloneInRow(const Lanes& cells) {
    return cells & ~wholeRows(occupiedRows(cells & (cells - firstColumn)));
}

/// Narrows one digit's cells, and returns those where it is forced.
inline Cells<Lanes> narrow(Cells<Lanes>& cells, const Cells<Lanes>& undecided, const Cells<Lanes>& taken) {
#pragma GCC unroll 3
    for (int band = 0; band < bandCount; ++band)
        cells[band] = lockedInBand(withNakedSingles(cells[band], undecided[band]) & ~taken[band]);
    lockInStacks(cells);
    return {aloneInRow(cells[0]), aloneInRow(cells[1]), aloneInRow(cells[2])};
}

inline Sweep sweep(Candidates<Lanes>& candidates) {
    const Cells<Lanes> undecided = tallyOf(candidates).two;
    Candidates<Lanes> placed;
    Cells<Lanes> taken{};
    for (int digit = 0; digit < side; ++digit) {
        placed[digit] = narrow(candidates[digit], undecided, taken);
#pragma GCC unroll 3
        for (int band = 0; band < bandCount; ++band)
            taken[band] |= placed[digit][band];
    }

    Lanes emptied{};
    for (int digit = 0; digit < side; ++digit) {
#pragma GCC unroll 3
        for (int band = 0; band < bandCount; ++band) {
            candidates[digit][band] &= ~taken[band] | placed[digit][band];
            emptied |= candidates[digit][band] - 1;
        }
    }

    Sweep result{.tally = tallyOf(candidates), .contradicted = emptied & ~wholeBand};
#pragma GCC unroll 3
    for (int band = 0; band < bandCount; ++band) {
        result.contradicted |= result.tally.one[band] ^ wholeBand;
        result.advanced |= result.tally.two[band] ^ undecided[band];
    }
    return result;
}

} // namespace cwh::bands
