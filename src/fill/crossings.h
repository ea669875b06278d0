#pragma once

#include "fill/fill.h"

// What writing a word in one slot would do to the rest of the grid.
namespace cwh {

/// Tells, in a few instructions a word, whether every entry across a slot would still have a match.
class Crossings {
public:
    /// A crossing that has no match already is not held against any word. Keeps no reference.
    Crossings(const Grid& grid, const Slot& slot, Layer layer, const FillWords& words);

    /// For a word that matches the slot's pattern.
    bool survive(std::span<const Symbol> word) const;

private:
    /// For each letter of the word, not each cell: a rebus has several.
    std::vector<SymbolSet> allowed_;
};

enum class Prospect : std::uint8_t { Unknown, Fills, NoFill };

/// Whether the whole grid can be filled once `word`, a grid form that matches the slot's answers, stands in
/// it. Searches on one thread; Unknown if that takes more than `patience` or is stopped.
Prospect prospectOf(const Grid& grid, const Slot& slot, std::string_view word, const FillWords& words,
                    Seconds patience, const std::stop_token& stop = {});
/// The same for the grid as it is.
Prospect prospectOf(const Grid& grid, const FillWords& words, Seconds patience,
                    const std::stop_token& stop = {});

} // namespace cwh
