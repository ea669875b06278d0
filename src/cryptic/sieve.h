#pragma once

#include "cryptic/pieces.h"

#include <bitset>

namespace cwh::cryptic {

/// Guesses in about a microsecond how well a word could be assembled from a clue's pieces. It checks that the
/// pieces spell the word and come from different words of the clue, but not the grammar between them.
class Sieve {
public:
    Sieve(const ClueText& text, const Pieces& pieces);

    /// Roughly what its best wordplay would add to the word's odds, if that is more than `floor`.
    std::optional<float> promise(std::string_view word, float floor);

private:
    class Search;

    struct Use {
        TokenSet tokens;
        float score;
        bool isHidden;
    };
    /// The best few uses of a spelling.
    using Uses = std::vector<Use>;
    static constexpr int letterCount = 26;
    static constexpr std::size_t jumbleBuckets = 1 << 18;

    /// A node of a trie.
    struct Node {
        std::array<std::uint32_t, letterCount> children{};
        Uses uses;
    };

    void addSpelling(std::string_view letters, const Steps& steps, float cost);
    static void addUses(Uses& uses, const Steps& steps, float cost);
    /// For the words between and beside the pieces, which would have to be indicators or link words.
    float costOfLeftovers(TokenSet used) const;

    std::vector<Node> nodes_{1};
    std::unordered_map<std::uint64_t, Uses> jumbles_;
    std::bitset<jumbleBuckets> mayBeJumble_;
    /// How many more places in words it will try. This bounds the time for a clue whose pieces spell
    /// everything.
    int budget_ = 2'500'000;
    TokenSet all_;
    /// The tokens that are part of some indicator, link or filler.
    TokenSet excusable_ = 0;
    /// The tokens next to a container's indicator, where its inner part nearly always is.
    TokenSet besideNesting_ = 0;
};

} // namespace cwh::cryptic
