#include "cryptic/sieve.h"

#include <algorithm>
#include <bit>

namespace cwh::cryptic {
namespace {

constexpr std::size_t mostUses = 2;
constexpr int mostSievedPieces = 5;

constexpr int mostTriesOfWord = 250;
constexpr float leastCostOfPiece = 0.5F;
/// Doubtful short pieces spell almost any word.
constexpr float mostCostOfPiece = 1;
constexpr float mostCostOfLetter = 1.6F;
constexpr float costOfExcusable = 0.7F;
constexpr float costOfLeftover = 4;

} // namespace

class Sieve::Search {
public:
    Search(const Sieve& sieve, float floor) : sieve_(sieve), best_(floor) {}

    int tries() const { return mostTriesOfWord - triesLeft_; }

    float bestFor(std::string_view word) {

        cover(word, {});
        for (std::size_t begin = 1; begin + 1 < word.size() && sieve_.besideNesting_ != 0; ++begin)
            nest(word, begin, begin, {});
        return best_;
    }

private:
    struct Progress {
        TokenSet used = 0;
        float score = 0;
        int pieces = 0;
    };

    /// Calls `proceed` with the length of each piece that the letters start with, and the progress with it.
    template <typename Proceed>
    void forEachFirstPiece(std::string_view letters, const Progress& progress, Proceed proceed) {
        if (triesLeft_ == 0)
            return;
        --triesLeft_;
        const auto tryUses = [&](const Uses& uses, std::size_t length) {
            for (const Use& use : uses) {
                const float score = progress.score + use.score;
                if (score <= best_)
                    return;
                if ((use.tokens & progress.used) == 0 &&
                    (!use.isHidden || (progress.pieces == 0 && length == letters.size())))
                    proceed(length, Progress{progress.used | use.tokens, score, progress.pieces + 1});
            }
        };
        std::uint32_t node = 0;
        for (std::size_t length = 1; length <= letters.size(); ++length) {
            node = sieve_.nodes_[node].children[letters[length - 1] - 'A'];
            if (node == 0)
                break;
            tryUses(sieve_.nodes_[node].uses, length);
        }
        std::uint64_t hash = 0;
        for (std::size_t length = 1; length <= letters.size(); ++length) {
            hash += jumbleHash(letters[length - 1]);
            if (sieve_.mayBeJumble_[hash % jumbleBuckets])
                if (const auto found = sieve_.jumbles_.find(hash); found != sieve_.jumbles_.end())
                    tryUses(found->second, length);
        }
    }

    void cover(std::string_view letters, const Progress& progress) {
        if (letters.empty())
            best_ = std::max(best_, progress.score - sieve_.costOfLeftovers(progress.used));
        else if (progress.pieces < mostSievedPieces)
            forEachFirstPiece(letters, progress, [&](std::size_t length, const Progress& next) {
                cover(letters.substr(length), next);
            });
    }

    /// Lengthens the inner letters from `end` by a piece, and covers what is left around them.
    void nest(std::string_view word, std::size_t begin, std::size_t end, const Progress& progress) {
        constexpr int mostInnerPieces = 2;
        forEachFirstPiece(
            word.substr(end, word.size() - 1 - end), progress, [&](std::size_t length, const Progress& next) {
                std::array<char, Pieces::mostLetters> outer;
                const std::size_t size = word.copy(outer.data(), begin) +
                                         word.copy(outer.data() + begin, word.size(), end + length);
                if (next.used & sieve_.besideNesting_)
                    cover({outer.data(), size}, next);
                if (next.pieces < mostInnerPieces)
                    nest(word, begin, end + length, next);
            });
    }

    const Sieve& sieve_;
    float best_;
    int triesLeft_ = mostTriesOfWord;
};

Sieve::Sieve(const ClueText& text, const Pieces& pieces) : all_(Span{0, text.size()}.tokens()) {
    for (const Signal signal : {Signal::Around, Signal::Inside})
        for (const Indicator& indicator : text.indicators(signal))
            if (const TokenSet tokens = indicator.span.tokens(); indicator.certainty != Certainty::Unknown)
                besideNesting_ |= (tokens << 1 | tokens >> 1) & ~tokens;
    const bool reverses = !text.indicators(Signal::Reversal).empty();
    for (const auto& [letters, steps] : pieces.byLetters()) {
        addSpelling(letters, steps, 0);
        if (reverses && letters.size() > 1)
            addSpelling(std::string(letters.rbegin(), letters.rend()), steps, 1);
    }
    for (const auto& [hash, steps] : pieces.jumbles()) {
        addUses(jumbles_[hash], steps, 0);
        mayBeJumble_.set(hash % jumbleBuckets);
    }
    for (const Signal signal : {Signal::Reversal, Signal::Around, Signal::Inside, Signal::Before,
                                Signal::After, Signal::Front, Signal::Back, Signal::Link, Signal::Filler})
        for (const Indicator& indicator : text.indicators(signal))
            excusable_ |= indicator.certainty == Certainty::Unknown ? 0 : indicator.span.tokens();
}

std::optional<float> Sieve::promise(std::string_view word, float floor) {
    const bool isPlain =
        std::ranges::all_of(word, [](char letter) { return letter >= 'A' && letter <= 'Z'; });
    if (!isPlain || budget_ <= 0 || word.size() > Pieces::mostLetters)
        return std::nullopt;
    const float reward = meritWeights[Merit::Complete] - meritWeights[Merit::Charade] +
                         meritWeights[Merit::ExplainedLetters] * static_cast<float>(word.size());
    Search search(*this, floor - reward);
    const float best = search.bestFor(word);
    budget_ -= search.tries();
    return best > floor - reward ? std::optional(best + reward) : std::nullopt;
}

void Sieve::addSpelling(std::string_view letters, const Steps& steps, float cost) {
    std::uint32_t node = 0;
    for (const char letter : letters) {
        if (letter < 'A' || letter > 'Z')
            return;
        if (nodes_[node].children[letter - 'A'] == 0) {
            nodes_[node].children[letter - 'A'] = static_cast<std::uint32_t>(nodes_.size());
            nodes_.emplace_back();
        }
        node = nodes_[node].children[letter - 'A'];
    }
    addUses(nodes_[node].uses, steps, cost);
}

void Sieve::addUses(Uses& uses, const Steps& steps, float cost) {
    for (const Step* step : steps) {
        const TokenSet tokens = step->span.tokens();
        // Each piece pays for its join. A score that never rises lets the search stop early.
        const float score = std::min(step->score + meritWeights[Merit::Charade], -leastCostOfPiece) - cost;
        // A use that needs the words of a better one and more is no further choice.
        const bool isCovered = std::ranges::any_of(
            uses, [&](const Use& use) { return (use.tokens & ~tokens) == 0 && use.score >= score; });
        if (!isCovered &&
            score > -mostCostOfPiece - mostCostOfLetter * static_cast<float>(step->letters.size()))
            uses.push_back({tokens, score, step->device == Device::Hidden});
    }
    std::ranges::sort(uses, std::greater(), [](const Use& use) { return std::pair(use.score, use.tokens); });
    uses.resize(std::min(uses.size(), mostUses));
}

float Sieve::costOfLeftovers(TokenSet used) const {
    const auto costOf = [&](TokenSet side) {
        return costOfExcusable * static_cast<float>(std::popcount(side & ~used & excusable_)) +
               costOfLeftover * static_cast<float>(std::popcount(side & ~used & ~excusable_));
    };
    // The wordplay reaches one end of the clue, and the definition takes the other.
    const TokenSet upToLast = (std::bit_floor(used) << 1) - 1;
    const TokenSet fromFirst = all_ & ~((TokenSet{1} << std::countr_zero(used)) - 1);
    constexpr int usualDefinition = 3;
    const auto costOfDefinition = [&](TokenSet wordplay) {
        return costOfExcusable *
               static_cast<float>(std::max(std::popcount(all_ & ~wordplay) - usualDefinition, 0));
    };
    return std::min(costOf(upToLast) + costOfDefinition(upToLast),
                    costOf(fromFirst) + costOfDefinition(fromFirst));
}

} // namespace cwh::cryptic
