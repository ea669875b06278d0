#pragma once

#include "fill/fill.h"

// What is asked for, and what comes back, when a grid is made from a setter's words.
namespace cwh {

/// American: every cell is in two entries. British: a lattice, in which about every other letter is checked.
/// Criss-cross: the given words and no others.
enum class BuildStyle : std::uint8_t { American, British, CrissCross };

struct GridSize {
    static constexpr int dailySide = 15;

    int width = dailySide;
    int height = dailySide;
    bool operator==(const GridSize&) const = default;
};

/// An answer cut into the text of its cells. A cell with several letters is a rebus.
using CellTexts = std::vector<std::string>;

struct BuildRequest {
    /// No two are the same.
    std::vector<CellTexts> entries;
    Language language;
    BuildStyle style = BuildStyle::American;
    /// If absent, 15×15; a criss-cross then finds its own size, and otherwise stays within this one.
    std::optional<GridSize> size;
    /// If absent, what editors allow at this size.
    std::optional<int> mostEntries;
    /// A criss-cross uses none.
    FillWords words;
    /// For the whole search.
    Seconds timeout{10};
    int threads = 1;
    std::uint64_t seed = 0;
};

Grid blankGrid(const BuildRequest& request);
/// Writes in the empty cells of a slot that has the entry's length.
void writeEntry(Grid& grid, const Slot& slot, const CellTexts& entry);

struct BuiltGrid {
    Filled fill;
    /// Where each of the request's entries lies; absent for one that was left out.
    std::vector<std::optional<SlotKey>> places;
};

/// Called with a first grid, then with better ones; on any thread, never concurrently.
using BuildProgress = std::function<void(const BuiltGrid&)>;

} // namespace cwh
