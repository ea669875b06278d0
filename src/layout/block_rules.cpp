// The conventions of each style, as motif rules. The penalties are subjective, tuned by inspecting grids.
#include "layout/block_rules.h"

#include "board/editing.h"

#include <algorithm>

namespace cwh {
namespace {

std::string openArea(int height, int width) {
    std::string picture(width, '.');
    for (int row = 1; row < height; ++row)
        picture += '/' + std::string(width, '.');
    return picture;
}

std::string entryOfAtLeast(int length) {
    return '#' + openArea(1, length);
}

std::string entryOfExactly(int length) {
    return entryOfAtLeast(length) + '#';
}

/// Rounds down to an even number, since symmetry makes most features come in pairs.
int evenShare(int whole, double share) {
    return static_cast<int>(whole * share / 2) * 2;
}

/// Fits the limits that editors set, 78 at 15×15 and 140 at 21×21; larger grids keep the latter density.
int americanEntryLimit(int side) {
    constexpr int sundaySide = 21;
    constexpr int sundayEntries = 140;
    if (side > sundaySide)
        return side * side * sundayEntries / (sundaySide * sundaySide);
    return evenShare(side, 0.245 * side + 1.53);
}

/// The grid is too small to split an entry in two, so blocks only round off the corners.
std::vector<MotifRule> miniTastes(int side, Random& random) {
    const int blocks = 2 * random.between(std::max(side - 4, 0), side - 3 + side / 5);
    return {{"X", 2, blocks, blocks}, {"XX/XX", 6}, {"XXX", 2}};
}

std::vector<MotifRule> americanTastes(int side, int mostEntries, Random& random) {
    const int area = side * side;
    const bool small = side < 10;
    const int entries = mostEntries - (small ? 2 * random.below(3) : 0);
    const int longLength = std::min(side - 1, 9);
    const int longEntries = evenShare(mostEntries, 0.055) + 2 * random.below(2);
    return {
        {entryOfAtLeast(2), 2, entries - (small ? 0 : 2), entries},
        {entryOfAtLeast(longLength), 1.5, longEntries, longEntries + evenShare(mostEntries, 0.04)},
        {entryOfAtLeast(12), 1, 0, evenShare(mostEntries, 0.03)},
        {entryOfAtLeast(16), 4},
        {entryOfExactly(3), 0.6, 0, evenShare(mostEntries, small ? 0.4 : 0.22)},
        {"X", 0.6, 0, evenShare(area, 0.165) + 2 * random.below(2)},
        // Clumps, walls, and blocks that only shorten entries.
        {"XX/XX", 6},
        {"XXXXX", 3},
        {"?#/#X", 0.7},
        {"#?/X#", 0.35},
        {"X#/#?", 0.35},
        // Wide open areas and stacks, which force poor words into the fill.
        {openArea(5, 6), 1},
        {openArea(4, 7), 0.7},
        {openArea(3, 9), 1},
        {openArea(2, 11), 0.7},
    };
}

BlockRules americanRules(int side, Random& random) {
    constexpr int largestMini = 6;
    const int mostEntries = std::max(americanEntryLimit(side), 2 * side);
    return {
        .start = Grid(side, side),
        .laws = {{entryOfExactly(1)}, {entryOfExactly(2)}, {'#' + std::string(side, 'X') + '#'}},
        .tastes = side <= largestMini ? miniTastes(side, random) : americanTastes(side, mostEntries, random),
        .mostEntries = mostEntries,
    };
}

/// With an even side, the lattices of the two halves are misaligned and meet in a pair of open rows.
Grid latticeGrid(int side, Random& random) {
    constexpr float insetChance = 0.25;
    const int inset = side > 7 && random.chance(insetChance) ? 1 : 0;
    const int blockedRows = side % 2 == 0 ? side / 2 % 2 : 1 - inset;
    Grid grid(side, side);
    for (int row = blockedRows; 2 * row < side; row += 2)
        for (int col = 1 - inset; col < side; col += 2)
            if (grid.isOpen({row, col}))
                toggleBlock(grid, {row, col}, Symmetry::HalfTurn);
    return grid;
}

BlockRules britishRules(int side, Random& random) {
    const int entries = std::max(evenShare(side, side / 8.0 + 0.27), 6);
    const int mostEntries = entries + evenShare(side, 0.25);
    const int longEntries = evenShare(entries, 0.07) + 2 * random.below(2);
    return {
        .start = latticeGrid(side, random),
        .keepsStart = side % 2 != 0,
        .laws = {{entryOfExactly(2)},
                 {"?#?/#.#/?#?"},       // A cell in no entry.
                 {"##/../##"},          // Two unchecked cells in a row.
                 {"?#?#?/#...#/?#?#?"}, // Three letters, with one checked.
                 {'#' + std::string(side, 'X') + '#'}},
        .tastes = {{entryOfAtLeast(2), 1.5, evenShare(entries, 0.92), entries},
                   {entryOfAtLeast(11), 1, side < 11 ? 0 : longEntries, longEntries},
                   {entryOfAtLeast(16), 4},
                   {entryOfExactly(3), 1, 0, side < 10 ? 4 : evenShare(entries, 0.07)},
                   {"?#?#?#?/#.....#/?#?#?#?", 2}, // Five letters, with two checked.
                   {"X", 0.4, 0, evenShare(side * side, 0.3)},
                   {"XX/XX", 3},
                   {"XXXX", 0.7},
                   {openArea(2, 2), 1.5}},
        .mostEntries = mostEntries,
    };
}

} // namespace

BlockRules blockRules(int side, GridStyle style, Random& random) {
    return style == GridStyle::American ? americanRules(side, random) : britishRules(side, random);
}

} // namespace cwh
