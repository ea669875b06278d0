#pragma once

#include "board/puzzle.h"

namespace cwh {

enum class Tradition : std::uint8_t {
    /// Every letter is in two entries.
    American,
    /// A symmetric lattice, or a barred grid: unchecked letters are part of the design.
    British,
    /// A criss-cross, an arrowword or a grid in another language, with no rules for its entries.
    Free,
};

/// The tradition that the grid is nearest to, so that a few slips do not make it another.
Tradition traditionOf(const Puzzle& puzzle);

/// Whether English rules, cues and definitions apply. A puzzle that names no language counts as English.
bool isEnglish(const Language& language);

} // namespace cwh
