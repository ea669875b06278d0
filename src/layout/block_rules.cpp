// The conventions of each style, as motif rules. The penalties are subjective, tuned by inspecting grids.
#include "layout/block_rules.h"

#include <algorithm>
#include <cmath>

namespace cwh {
namespace {

constexpr float limitPenalty = 6;
constexpr const char* loneCell = "?#?/#.#/?#?";
constexpr const char* twoUnchecked = "##/../##";

std::string wallAcross(const Grid& grid) {
    return '#' + std::string(std::min(grid.width(), grid.height()), 'X') + '#';
}

/// Rounds down to an even number, since symmetry makes most features come in pairs.
int evenShare(double whole, double share) {
    return static_cast<int>(whole * share / 2) * 2;
}

int areaOf(const Grid& grid) {
    return grid.width() * grid.height();
}

/// That of a square with the same area.
double sideOf(const Grid& grid) {
    return std::sqrt(areaOf(grid));
}

/// The grid is too small to split an entry in two, so blocks only round off the corners.
std::vector<MotifRule> miniTastes(int side, Random& random) {
    const int blocks = 2 * random.between(std::max(side - 4, 0), std::max(side - 3 + side / 5, 0));
    return {{"X", 2, blocks, blocks}, {"XX/XX", 6}, {"XXX", 2}};
}

std::vector<MotifRule> americanTastes(const Grid& grid, int mostEntries, Random& random) {
    const bool small = sideOf(grid) < 10;
    const int longLength = std::min(static_cast<int>(sideOf(grid)) - 1, 9);
    const int longEntries = evenShare(mostEntries, 0.055) + 2 * random.below(2);
    return {
        {entryOfAtLeast(2), limitPenalty, 0, mostEntries},
        {entryOfAtLeast(longLength), 1.5, longEntries, mostEntries},
        {entryOfAtLeast(16), 1},
        {entryOfExactly(3), 0.6, 0, evenShare(mostEntries, small ? 0.4 : 0.22)},
        {"X", 0.6, 0, evenShare(areaOf(grid), 0.165) + 2 * random.below(2)},
        {"X", limitPenalty, 0, americanBlockLimit(grid)},
        // Clumps, walls, and blocks that only shorten entries.
        {"XX/XX", 6},
        {"XXXXX", 3},
        {"?#/#X", 0.7},
        {"#?/X#", 0.35},
        {"X#/#?", 0.35},
    };
}

} // namespace

std::string entryOfAtLeast(int length) {
    return '#' + std::string(length, '.');
}

std::string entryOfExactly(int length) {
    return entryOfAtLeast(length) + '#';
}

int americanEntryLimit(const Grid& grid, bool themeless) {
    constexpr double sundaySide = 21;
    constexpr double sundayDensity = 140 / (sundaySide * sundaySide);
    constexpr double themelessShare = 0.924;
    const double side = sideOf(grid);
    const int themed =
        side > sundaySide ? evenShare(areaOf(grid), sundayDensity) : evenShare(side, 0.245 * side + 1.53);
    return std::max(themeless ? evenShare(themed, themelessShare) : themed, grid.width() + grid.height());
}

int americanBlockLimit(const Grid& grid) {
    const double area = areaOf(grid);
    // Every entry has three letters or more, so one word in a small grid forces many blocks.
    return static_cast<int>(std::clamp(11.3 + 0.137 * area, 0.187 * area, 0.32 * area));
}

BlockRules americanRules(Grid start, int mostEntries, Random& random) {
    constexpr int largestMini = 6;
    const int longerSide = std::max(start.width(), start.height());
    BlockRules rules{
        .laws = {{entryOfExactly(1)}, {entryOfExactly(2)}, {wallAcross(start)}},
        .tastes = longerSide <= largestMini ? miniTastes(static_cast<int>(sideOf(start)), random)
                                            : americanTastes(start, mostEntries, random),
        .mostEntries = mostEntries,
        .mostBlocks = americanBlockLimit(start),
    };
    rules.start = std::move(start);
    return rules;
}

BlockRules openWeaveRules(Grid start, Random& random) {
    constexpr float uncheckedPenalty = 4;
    const int mostEntries = americanEntryLimit(start);
    BlockRules rules = americanRules(std::move(start), mostEntries, random);
    rules.laws = {{entryOfExactly(2)}, {loneCell}, {twoUnchecked}, {wallAcross(rules.start)}};
    rules.tastes.push_back({entryOfExactly(1), uncheckedPenalty});
    return rules;
}

BlockRules britishRules(Grid start, std::optional<int> mostEntries, Random& random) {
    const double side = sideOf(start);
    const int usualEntries = std::max(evenShare(side, side / 8 + 0.27), 6);
    const int entries = std::min(usualEntries, mostEntries.value_or(usualEntries));
    const int longEntries = evenShare(entries, 0.07) + 2 * random.below(2);
    const int mostBlocks = evenShare(areaOf(start), side < 10 ? 0.45 : 0.35);
    BlockRules rules{
        .laws = {{entryOfExactly(2)},
                 {loneCell},
                 {twoUnchecked},
                 {"?#?#?/#...#/?#?#?"}, // Three letters, with one checked.
                 {wallAcross(start)}},
        .tastes = {{entryOfAtLeast(2), 1.5, evenShare(entries, 0.92), entries},
                   {entryOfAtLeast(11), 1, side < 11 ? 0 : longEntries, longEntries},
                   {entryOfAtLeast(16), 4},
                   {entryOfExactly(3), 1, 0, side < 10 ? 4 : evenShare(entries, 0.07)},
                   {"?#?#?#?/#.....#/?#?#?#?", 2}, // Five letters, with two checked.
                   {"X", 0.4, 0, evenShare(areaOf(start), 0.3)},
                   {"X", limitPenalty, 0, mostBlocks},
                   {"XX/XX", 3},
                   {"XXXX", 0.7},
                   {"../..", 1.5}},
        .mostEntries = mostEntries.value_or(entries + evenShare(side, 0.25)),
        .mostBlocks = mostBlocks,
    };
    rules.start = std::move(start);
    return rules;
}

BlockRules latticeRules(int width, int height, std::optional<int> mostEntries, Random& random) {
    constexpr float insetChance = 0.25;
    const int inset = std::min(width, height) > 7 && random.chance(insetChance) ? 1 : 0;
    // With an even side, the lattices of the two halves are misaligned and meet in a pair of open rows.
    const int blockedRows = height % 2 == 0 ? height / 2 % 2 : 1 - inset;
    Grid lattice(width, height);
    for (int row = blockedRows; 2 * row < height; row += 2)
        for (int col = 1 - inset; col < width; col += 2)
            if (lattice.isOpen({row, col}))
                toggleBlock(lattice, {row, col}, Symmetry::HalfTurn);
    BlockRules rules = britishRules(std::move(lattice), mostEntries, random);
    rules.keepsBlocks = width % 2 != 0 && height % 2 != 0;
    return rules;
}

} // namespace cwh
