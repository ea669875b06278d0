#include "words/anagram_search.h"

#include <algorithm>
#include <array>

// Bit-sliced counting, 512 words at a time. A word uses the k-th tile of a letter if it has that letter at
// least k times, and every kind of anagram comes down to using enough tiles: all of them, or as many as the
// word has letters that no blank covers.
namespace cwh {
namespace {

/// Counts in unary, up to a ceiling, how many of the added sets each word is in.
class UnaryCounter {
public:
    [[gnu::always_inline]] void reset(int ceiling) {
        ceiling_ = ceiling;
        atLeast_[0] = ~BitBlock{};
        for (int count = 1; count <= ceiling; ++count)
            atLeast_[count] = BitBlock{};
    }

    [[gnu::always_inline]] void add(const BitBlock& words) {
        for (int count = ceiling_; count > 0; --count)
            atLeast_[count] |= atLeast_[count - 1] & words;
    }

    const BitBlock& atLeast(int count) const { return atLeast_[count]; }

private:
    std::array<BitBlock, maxWordLength + 1> atLeast_;
    int ceiling_ = 0;
};

CWH_VECTORIZED void keepUsersOfTiles(WordBitsRef words, const LengthIndex& index,
                                     std::span<const Symbol> tiles, int needed) {
    UnaryCounter occurrences;
    UnaryCounter used;
    for (int block = 0; block < index.blocks; ++block) {
        if (!words[block].any())
            continue;
        used.reset(needed);
        for (auto tile = tiles.begin(); tile != tiles.end();) {
            const auto nextLetter = std::upper_bound(tile, tiles.end(), *tile);
            const int copies = std::min(static_cast<int>(nextLetter - tile), needed);
            occurrences.reset(copies);
            for (int position = 0; position < index.length; ++position)
                occurrences.add(index.withLetter(position, *tile)[block]);
            for (int copy = 1; copy <= copies; ++copy)
                used.add(occurrences.atLeast(copy));
            tile = nextLetter;
        }
        words[block] &= used.atLeast(needed);
    }
}

/// The words of a block that have a letter at least so many times.
[[gnu::always_inline]] inline void keepWithCopies(BitBlock& words, const LengthIndex& index, int block,
                                                  Symbol letter, int copies) {
    if (copies == 1) {
        BitBlock anywhere{};
        for (int position = 0; position < index.length; ++position)
            anywhere |= index.withLetter(position, letter)[block];
        words &= anywhere;
        return;
    }
    UnaryCounter occurrences;
    occurrences.reset(copies);
    for (int position = 0; position < index.length; ++position)
        occurrences.add(index.withLetter(position, letter)[block]);
    words &= occurrences.atLeast(copies);
}

struct Need {
    Symbol letter;
    int copies;
    /// How many words of the first block meet it.
    int survivors;
};

/// The letters of sorted tiles, the rarest first.
std::vector<Need> needsOf(std::span<const Symbol> tiles, const LengthIndex& index) {
    std::vector<Need> needs;
    for (auto tile = tiles.begin(); tile != tiles.end() && index.blocks > 0; tile += needs.back().copies) {
        const auto copies = static_cast<int>(std::upper_bound(tile, tiles.end(), *tile) - tile);
        BitBlock sample = ~BitBlock{};
        keepWithCopies(sample, index, 0, *tile, copies);
        needs.push_back({*tile, copies, countBits({&sample, 1})});
    }
    std::ranges::sort(needs, {}, &Need::survivors);
    return needs;
}

/// When every tile is needed, the letters can be tested one by one. Most blocks are empty after the first
/// few.
CWH_VECTORIZED void keepThoseMeeting(WordBitsRef words, const LengthIndex& index,
                                     std::span<const Need> needs) {
    for (int block = 0; block < index.blocks; ++block)
        for (auto need = needs.begin(); need != needs.end() && words[block].any(); ++need)
            keepWithCopies(words[block], index, block, need->letter, need->copies);
}

} // namespace

Rack::Rack(const Anagram& anagram, const Alphabet& alphabet)
    : kind_(anagram.kind), letters_(static_cast<int>(anagram.letters.size())), blanks_(anagram.blanks) {
    for (const char32_t letter : anagram.letters)
        if (const auto symbol = alphabet.symbol(letter))
            tiles_.push_back(*symbol);
    std::ranges::sort(tiles_);
}

void Rack::keepMatches(WordBitsRef words, const LengthIndex& index) const {
    const int needed = kind_ == Anagram::Kind::AtMost ? index.length - blanks_ : letters_;
    if (needed == std::ssize(tiles_))
        keepThoseMeeting(words, index, needsOf(tiles_, index));
    else if (needed > 0)
        keepUsersOfTiles(words, index, tiles_, needed);
}

} // namespace cwh
