#include "cryptic/anagrams/phrase_costs.h"

#include "meanings/definitions.h"
#include "words/entry.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <string_view>

namespace cwh {
namespace {

/// The zipf of a word that is used every time.
constexpr float certainZipf = 9;
/// The zipf given to a word that is too rare to have been counted.
constexpr float uncountedZipf = 1.5F;
/// Favours few long words over many short ones, of which there are always enough.
constexpr float costPerWord = 1.5F;
constexpr float gainPerTenfoldScore = 2;
constexpr float costPerPointBelowClean = 0.2F;
/// Abbreviations and fragments score just below clean, and are often as frequent as words.
constexpr float costOfUnclean = 1.5F;
constexpr float gainOfWholeEntry = 4;

/// A pair that is not in the table is taken to be at most this frequent.
constexpr float unseenPairZipf = 0.5F;
constexpr float costOfUnseenPair = 0.5F;
constexpr float mostPairGain = 2.5F;
constexpr float gainOfListedPair = 0.5F;
constexpr float gainOfTriple = 0.7F;
constexpr float gainOfAdjectiveAndNoun = 0.5F;
constexpr float costOfOpenEnding = 2;
constexpr float costOfWrongArticle = 2;

/// Words that need another after them.
constexpr std::array<std::string_view, 22> openEndingWords{
    "A",  "AN",  "THE", "AND", "OR",   "NOR", "BUT", "IF",  "AS",    "THAN", "OF",
    "AT", "ITS", "MY",  "OUR", "YOUR", "I",   "IM",  "IVE", "THEIR", "WE",   "THEY"};

float countedZipf(const Meanings& meanings, TermId term) {
    return std::max(uncountedZipf, meanings.term(term).zipf());
}

float shareAs(const Meanings& meanings, TermId term, PartOfSpeech part) {
    return static_cast<float>(meanings.term(term).parts[static_cast<std::size_t>(part)]) / 100;
}

/// Judged by spelling, which is enough for pairs that the table does not know.
bool isWrongArticle(std::string_view first, std::string_view second) {
    const bool startsWithVowel = second.find_first_of("AEIOU") == 0;
    return !second.empty() && first == (startsWithVowel ? "A" : "AN");
}

TermId targetOfLink(Link link) {
    return link.target;
}

} // namespace

float costOfWord(const Meanings& meanings, TermId term, int score) {
    const auto points = static_cast<float>(std::max(score, 1));
    const float doubt =
        score < cleanScore ? costOfUnclean + costPerPointBelowClean * (cleanScore - points) : 0;
    return costPerWord + certainZipf - countedZipf(meanings, term) + doubt -
           gainPerTenfoldScore * std::log10(points / defaultScore);
}

float costOfEntry(const Meanings& meanings, TermId term, int score) {
    return costOfWord(meanings, term, score) - gainOfWholeEntry;
}

OrderCosts::OrderCosts(const Meanings& meanings, std::span<const TermId> terms) : meanings_(meanings) {
    std::vector<bool> isUsed(meanings.termCount());
    for (const TermId term : terms)
        if (term < isUsed.size()) {
            isUsed[term] = true;
            following_.try_emplace(term);
        }
    for (auto& [term, links] : following_) {
        for (const Link link : meanings.links(MeaningTable::FollowingWords, term))
            if (link.target < isUsed.size() && isUsed[link.target])
                links.push_back(link);
        std::ranges::sort(links, {}, targetOfLink);
    }
    for (const std::string_view word : openEndingWords)
        if (const TermId term = meanings.find(word); term != noTerm)
            openEndings_.push_back(term);
}

float OrderCosts::ofPair(TermId first, TermId second) const {
    std::uint32_t note = 0;
    if (const auto links = following_.find(first); links != following_.end()) {
        const auto link = std::ranges::lower_bound(links->second, second, {}, targetOfLink);
        note = link != links->second.end() && link->target == second ? link->note : 0;
    }
    if (note == 0 && isWrongArticle(meanings_.spelling(first), meanings_.spelling(second)))
        return costOfWrongArticle;
    const float byChance = countedZipf(meanings_, first) + countedZipf(meanings_, second) - certainZipf;
    const float zipf = static_cast<float>(note & ~listedPair) / pairStepsPerZipf;
    const float byCounts = zipf > 0 ? std::max(byChance - zipf, -mostPairGain)
                                    : std::max(byChance - unseenPairZipf, costOfUnseenPair);
    return byCounts - (note & listedPair ? gainOfListedPair : 0) -
           gainOfAdjectiveAndNoun * shareAs(meanings_, first, PartOfSpeech::Adjective) *
               shareAs(meanings_, second, PartOfSpeech::Noun);
}

float OrderCosts::ofTriple(TermId first, TermId middle, TermId last) const {
    return meanings_.hasTriple(first, middle, last) ? -gainOfTriple : 0;
}

float OrderCosts::ofEnding(TermId last) const {
    return std::ranges::find(openEndings_, last) != openEndings_.end() ? costOfOpenEnding : 0;
}

} // namespace cwh
