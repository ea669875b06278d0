#include "fill/fill_oracle.h"

#include "base/text.h"
#include "words/compile.h"

#include <algorithm>

namespace cwh::test {
namespace {

bool placeFrom(const Grid& grid, std::span<const Slot> open, const WordSet& words, WordSet& used) {
    if (open.empty())
        return true;
    const std::string pattern = spell(grid, open.front(), Layer::Answers);
    for (const std::string& word : words) {
        if (used.contains(word) || !std::ranges::equal(pattern, word, [](char want, char have) {
                return want == '?' || want == have;
            }))
            continue;
        Grid next = grid;
        for (int offset = 0; offset < open.front().length; ++offset)
            next[open.front().cell(offset)].answer = word[offset];
        used.insert(word);
        if (placeFrom(next, open.subspan(1), words, used))
            return true;
        used.erase(word);
    }
    return false;
}

} // namespace

Grid gridOfRows(std::string_view rows) {
    const std::vector<std::string_view> lines = split(rows, ' ');
    Grid grid(static_cast<int>(lines.front().size()), static_cast<int>(lines.size()));
    for (const Position at : grid.positions()) {
        const char symbol = lines[at.row][at.col];
        if (symbol == '#')
            grid[at].kind = CellKind::Block;
        else if (symbol != '.')
            grid[at].answer = symbol;
    }
    return grid;
}

FillWords fillWordsOf(const WordSet& words, Random& random) {
    std::vector<WordEntry> entries;
    for (const std::string& word : words)
        entries.push_back({word, random.between(20, 60)});
    return {compileList(entries)};
}

SmallFill randomSmallFill(Random& random) {
    const int letters = random.between(2, 5);
    const auto letter = [&] { return static_cast<char>('A' + random.below(letters)); };
    SmallFill small;
    for (int length = 2; length <= 4; ++length) {
        for (int count = random.between(2, 5 * length); count > 0; --count) {
            std::string word(length, ' ');
            std::ranges::generate(word, letter);
            small.words.insert(word);
        }
    }
    Grid grid(random.between(2, 4), random.between(2, 4));
    for (Cell& cell : grid) {
        if (random.chance(0.25F))
            cell.kind = CellKind::Block;
        else if (random.chance(0.12F))
            cell.answer = letter();
    }
    small.request = {.grid = grid,
                     .words = fillWordsOf(small.words, random),
                     .improve = Seconds(0),
                     .seed = random.next()};
    return small;
}

bool canFillByBruteForce(const Grid& grid, const std::vector<Slot>& entries, const WordSet& words) {
    WordSet used;
    const SlotMap map(grid);
    for (const Slot& slot : map.all())
        if (isFull(grid, slot, Layer::Answers) && !used.insert(spell(grid, slot, Layer::Answers)).second)
            return false;
    std::vector<Slot> open = entries;
    std::erase_if(open, [&](const Slot& slot) { return isFull(grid, slot, Layer::Answers); });
    std::ranges::stable_sort(open, {}, &Slot::number);
    return placeFrom(grid, open, words, used);
}

std::string faultOfFill(const Grid& grid, const Grid& filled, const WordSet& words) {
    for (const Position at : grid.positions()) {
        const bool mayChange = grid.isOpen(at) && grid[at].answer.empty();
        if (mayChange ? filled[at].answer.size() != 1 : filled[at] != grid[at])
            return "wrong cell at " + at.name();
    }
    WordSet used;
    const SlotMap map(grid);
    for (const Slot& slot : map.all()) {
        const std::string word = spell(filled, slot, Layer::Answers);
        if (!used.insert(word).second)
            return word + " stands twice";
        if (!words.contains(word) && !isFull(grid, slot, Layer::Answers))
            return word + " is no word";
    }
    return {};
}

} // namespace cwh::test
