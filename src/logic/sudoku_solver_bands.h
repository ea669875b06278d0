#pragma once

#include <array>
#include <cstdint>

// A band is three rows of the grid. Its 27 cells are the low bits of a word, row by row.
namespace cwh::bands {

inline constexpr int side = 9;
inline constexpr int bandCount = 3;
inline constexpr int bandCells = 27;

inline constexpr std::uint32_t wholeBand = 0777'777'777;
inline constexpr std::uint32_t firstRow = 0777;
inline constexpr std::uint32_t firstColumn = 0001'001'001;
inline constexpr std::uint32_t firstBox = 0007'007'007;

/// A set of cells: a word for each band.
template <typename Word>
using Cells = std::array<Word, bandCount>;
/// For each zero-based digit, the cells where it is a candidate.
template <typename Word>
using Candidates = std::array<Cells<Word>, side>;

/// The search works on this many positions at once, on every processor, so all give the same answers.
inline constexpr int laneCount = 16;
/// A band's word in each of those positions.
using Lanes = std::uint32_t __attribute__((vector_size(laneCount * sizeof(std::uint32_t))));

} // namespace cwh::bands
