// A log-linear model: a word's odds are the exponential of its weighted Features. See docs/clues.md.
#include "clues/ranking.h"

#include "clues/clue_weights.h"
#include "clues/enumeration.h"
#include "clues/word_measurer.h"

#include <algorithm>
#include <cmath>
#include <unordered_set>

namespace cwh {
namespace {

/// When a short ranking has more matches than this, obscure words are skipped unless they are promising.
constexpr std::int64_t mostOfOneLength = 15'000;
constexpr std::int64_t mostOfAnyLength = 8'000;
constexpr int shortRanking = 500;
/// One in this many skipped words is still scored, to keep the probabilities calibrated.
constexpr int passedOverPerSample = 256;

struct Contender {
    /// Log-odds.
    float odds;
    /// Its position in the list's own order, which breaks ties.
    std::uint32_t rank;
    WordId word;
    /// How many words it represents in the sum of all odds.
    int copies = 1;

    bool operator<(const Contender& other) const {
        return odds != other.odds ? odds > other.odds : rank < other.rank;
    }
};

/// The weights are fitted among words of one length. This prior across lengths makes long answers rarer.
float oddsOfLength(int length) {
    constexpr int commonestLength = 4;
    constexpr int longestThatCounts = 12;
    constexpr float costOfLetter = 0.45F;
    return -costOfLetter *
           static_cast<float>(std::abs(std::min(length, longestThatCounts) - commonestLength));
}

/// The position in the list's order from which words count as obscure and may be skipped.
std::uint32_t obscureFrom(const WordList& list, std::span<const MatchesOfLength> matches, int limit) {
    std::int64_t count = 0;
    for (const MatchesOfLength& ofLength : matches)
        count += countBits(ofLength.words);
    const std::int64_t mostWeighed = matches.size() == 1 ? mostOfOneLength : mostOfAnyLength;
    return limit > shortRanking || count <= mostWeighed ? list.size() : list.size() * mostWeighed / count;
}

struct Shortlisted {
    int place;
    int copies;
    Analysis word;
};

std::vector<Shortlisted> shortlist(const MatchesOfLength& matches, const Analyses& analyses,
                                   const ClueEvidence& evidence, std::uint32_t obscure,
                                   const WordBits& wanted) {
    const std::span ranks = matches.index->ranks;
    const auto firstObscure = std::lower_bound(ranks.begin(), ranks.end(), obscure) - ranks.begin();
    const auto isWanted = [&](int place) {
        return place < firstObscure || hasBit(wanted, place) || evidence.isPromising(analyses.termOf(place));
    };
    WordBits kept = matches.words;
    keepBitsIf(kept, [&](int place) { return place % passedOverPerSample == 0 || isWanted(place); });
    std::vector<Shortlisted> words;
    words.reserve(countBits(kept));
    forEachBit(kept, [&](int place) {
        const bool isSample = place % passedOverPerSample == 0 && !isWanted(place);
        words.push_back({place, isSample ? passedOverPerSample : 1, analyses[place]});
        return true;
    });
    return words;
}

WordBits bitsOf(std::span<const WordId> words, const LengthIndex& index) {
    WordBits bits = firstBits(0, index.blocks);
    for (const WordId word : words)
        if (word.length == index.length)
            setBit(bits, word.index);
    return bits;
}

std::vector<Contender> byClue(const WordList& list, const ClueEvidence& evidence,
                              std::span<const MatchesOfLength> matches, int limit,
                              std::span<const WordId> wanted) {
    constexpr std::size_t lookAhead = 6;
    const std::uint32_t obscure = obscureFrom(list, matches, limit);
    WordMeasurer measurer(evidence, list);
    std::vector<Contender> contenders;
    contenders.reserve(2 * mostOfOneLength);
    for (const MatchesOfLength& ofLength : matches) {
        const LengthIndex& index = *ofLength.index;
        const auto words = shortlist(ofLength, Analyses(list, index.length, evidence.meanings()), evidence,
                                     obscure, bitsOf(wanted, index));
        for (std::size_t next = 0; next < words.size(); ++next) {
            if (next + 2 * lookAhead < words.size())
                measurer.expect(words[next + 2 * lookAhead].word, words[next + lookAhead].word);
            const auto& [place, copies, word] = words[next];
            const WordId id = wordId(index.length, place);
            // Unknown words are ranked by score alone, whatever their length.
            const int length = word.isKnown() || matches.size() == 1 ? index.length : maxWordLength;
            const float odds = weighed(measurer.measure(id, word, index.scores[place]), clueWeights);
            contenders.push_back({odds + oddsOfLength(length), index.ranks[place], id, copies});
        }
    }
    return contenders;
}

std::vector<Contender> byScore(std::span<const MatchesOfLength> matches) {
    constexpr float weightOfScore = 0.1F;
    std::vector<Contender> contenders;
    for (const MatchesOfLength& ofLength : matches) {
        const LengthIndex& index = *ofLength.index;
        forEachBit(ofLength.words, [&](int place) {
            const auto score = static_cast<float>(std::clamp(index.scores[place], 0, 100));
            contenders.push_back({weightOfScore * score, index.ranks[place], wordId(index.length, place)});
            return true;
        });
    }
    return contenders;
}

std::vector<RankedWord> likeliest(std::vector<Contender> contenders, int limit,
                                  std::span<const WordId> wanted) {
    const auto kept = std::clamp<std::ptrdiff_t>(limit, 0, std::ssize(contenders));
    if (kept == 0)
        return {};
    if (kept <= shortRanking) {
        std::partial_sort(contenders.begin(), contenders.begin() + kept, contenders.end());
    } else {
        std::nth_element(contenders.begin(), contenders.begin() + kept - 1, contenders.end());
        std::sort(contenders.begin(), contenders.begin() + kept);
    }
    const float best = contenders.front().odds;
    double total = 0;
    for (Contender& contender : contenders) {
        contender.odds = std::exp(contender.odds - best);
        total += static_cast<double>(contender.odds) * contender.copies;
    }
    std::unordered_set<std::uint32_t> isWanted;
    for (const WordId word : wanted)
        isWanted.insert(std::bit_cast<std::uint32_t>(word));
    const auto end = std::partition(contenders.begin() + kept, contenders.end(), [&](const Contender& one) {
        return isWanted.contains(std::bit_cast<std::uint32_t>(one.word));
    });
    std::vector<RankedWord> ranked;
    ranked.reserve(end - contenders.begin());
    for (const Contender& contender : std::span(contenders.begin(), end))
        ranked.push_back({contender.word, static_cast<float>(contender.odds / total)});
    return ranked;
}

} // namespace

ClueRanker::ClueRanker(WordList list, const Meanings& meanings, std::string_view clue)
    : list_(std::move(list)), clue_(clue) {
    if (std::optional<ClueReading> reading = readClue(clue, meanings))
        evidence_ = std::make_shared<const ClueEvidence>(std::move(*reading), meanings, list_);
}

bool ClueRanker::understandsClue() const {
    return evidence_ != nullptr;
}

std::vector<RankedWord> ClueRanker::rank(const Pattern& pattern, const WordFilter& filter, int limit) const {
    return rank(matchesByLength(list_, withLengthFrom(clue_, pattern, list_, filter), filter), limit, {});
}

std::vector<RankedWord> ClueRanker::rank(std::span<const MatchesOfLength> matches, int limit,
                                         std::span<const WordId> wanted) const {
    return likeliest(evidence_ ? byClue(list_, *evidence_, matches, limit, wanted) : byScore(matches), limit,
                     wanted);
}

std::string ClueRanker::reasonFor(WordId word) const {
    if (!evidence_)
        return {};
    const Analysis analysis = analyse(list_, word, evidence_->meanings());
    const Features features = WordMeasurer(*evidence_, list_).measure(word, analysis, list_.score(word));
    return evidence_->reason(analysis, features);
}

} // namespace cwh
