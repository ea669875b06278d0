#include "cryptic/anagrams/phrase_words.h"

#include "words/matcher.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace cwh {
namespace {

constexpr std::int64_t phraseSearchBudget = 20'000'000;
constexpr int stepsPerWordOrder = 3;
/// The share of a letter's rarity that is refunded; see addParts().
constexpr float refundOfRarity = 0.5F;

/// The count of each symbol, followed by that of each length in the enumeration.
std::vector<int> stockCounts(std::span<const Symbol> letters, std::span<const int> enumeration) {
    std::vector<int> counts(Alphabet::maxSize + letters.size() + 1);
    for (const Symbol letter : letters)
        ++counts[letter];
    for (const int length : enumeration)
        ++counts[Alphabet::maxSize + length];
    return counts;
}

} // namespace

PhraseWords::PhraseWords(const WordList& list, const Meanings& meanings, const Pattern& pattern,
                         const WordFilter& filter, std::span<const Symbol> letters)
    : list_(list), meanings_(meanings), pattern_(pattern),
      shape_(pattern, list.alphabet(), static_cast<int>(letters.size())),
      stock_(stockCounts(letters, pattern.enumeration)) {
    addWords(filter);
    addParts();
    std::ranges::stable_sort(words_, {}, [](const Word& word) { return word.part.cost; });
}

void PhraseWords::addWords(const WordFilter& filter) {
    const std::u32string& letters = pattern_.anagrams.front().letters;
    const Pattern spellable{.maxLength = static_cast<int>(letters.size()) - 1,
                            .anagrams = {{Anagram::Kind::AtMost, letters}}};
    for (const MatchesOfLength& matches : matchesByLength(list_, spellable, filter))
        forEachBit(matches.words, [&](int index) {
            const WordId id = wordId(matches.index->length, index);
            const std::span<const Symbol> word = matches.index->word(index);
            const std::uint64_t starts = shape_.startsOf(word);
            if (starts != 0 && list_.displayView(id).find_first_of(" -") == std::string_view::npos) {
                const TermId term = meanings_.find(list_.alphabet().decode(word));
                const float cost = costOfWord(meanings_, term, matches.index->scores[index]);
                words_.push_back({id, word, term, cost, starts});
            }
            return true;
        });
}

/// Every phrase has the same letters, so a refund on each changes no rank. It makes the search begin with
/// long words and awkward letters, without which it could not use up many letters.
void PhraseWords::addParts() {
    std::vector<float> uses(list_.alphabet().size());
    for (const Word& word : words_)
        for (const Symbol letter : word.letters)
            ++uses[letter];
    const float allUses = std::reduce(uses.begin(), uses.end());
    for (Word& word : words_) {
        word.part = {stock_.one(Alphabet::maxSize + static_cast<int>(word.letters.size())), word.cost};
        for (const Symbol letter : word.letters) {
            word.part.items += stock_.one(letter);
            word.part.cost -= refundOfRarity * std::log10(allUses / uses[letter]);
        }
    }
}

template <typename Visit>
bool PhraseWords::anyOrder(const ExactSet& set, std::int64_t& work, Visit visit) const {
    Order order{};
    const auto extend = [&](const auto& self, int placed, unsigned used, std::size_t start) -> bool {
        if (placed == set.size)
            return obeysLooseRules(set, order, work) && visit(order);
        for (int next = 0; next < set.size; ++next) {
            const Word& word = words_[set.parts[next]];
            if ((used >> next & 1) != 0 || (word.starts >> start & 1) == 0)
                continue;
            order[placed] = next;
            if (self(self, placed + 1, used | 1U << next, start + word.letters.size()))
                return true;
        }
        work += stepsPerWordOrder * set.size;
        return false;
    };
    return extend(extend, 0, 0, 0);
}

bool PhraseWords::obeysLooseRules(const ExactSet& set, const Order& order, std::int64_t& work) const {
    if (!shape_.hasLooseRules())
        return true;
    std::vector<Symbol> phrase;
    for (int at = 0; at < set.size; ++at) {
        const std::span<const Symbol> letters = words_[set.parts[order[at]]].letters;
        phrase.insert(phrase.end(), letters.begin(), letters.end());
    }
    return shape_.admits(phrase, work);
}

PhraseWords::Phrase PhraseWords::inBestOrder(const ExactSet& set, const OrderCosts& costs) const {
    const auto termAt = [&](int place) { return words_[set.parts[place]].term; };
    std::array<std::array<float, mostSetParts>, mostSetParts> pairs{};
    for (int first = 0; first < set.size; ++first)
        for (int second = 0; second < set.size; ++second)
            pairs[first][second] = first == second ? 0 : costs.ofPair(termAt(first), termAt(second));

    Order best{};
    Phrase phrase{.cost = std::numeric_limits<float>::infinity()};
    std::int64_t work = 0;
    anyOrder(set, work, [&](const Order& order) {
        float cost = costs.ofEnding(termAt(order[set.size - 1]));
        for (int at = 1; at < set.size; ++at)
            cost += pairs[order[at - 1]][order[at]];
        for (int at = 2; at < set.size; ++at)
            cost += costs.ofTriple(termAt(order[at - 2]), termAt(order[at - 1]), termAt(order[at]));
        if (cost < phrase.cost) {
            phrase.cost = cost;
            best = order;
        }
        return false;
    });
    for (int at = 0; at < set.size; ++at) {
        const Word& word = words_[set.parts[best[at]]];
        phrase.words.push_back(word.id);
        phrase.cost += word.cost;
    }
    return phrase;
}

std::vector<PhraseWords::Phrase> PhraseWords::likeliestPhrases(std::size_t count,
                                                               const std::stop_token& stop) const {
    std::vector<SetPart> parts(words_.size());
    std::ranges::transform(words_, parts.begin(), &Word::part);
    const auto asked = static_cast<int>(pattern_.enumeration.size());
    const SetRequest request{.leastParts = asked > 0 ? asked : 2,
                             .mostParts = asked > 0 ? asked : mostWords,
                             .mostSets = count,
                             .budget = phraseSearchBudget,
                             .accepts = [&](const ExactSet& set, std::int64_t& work) {
                                 return anyOrder(set, work, [](const Order& /*order*/) { return true; });
                             }};
    const std::vector<ExactSet> sets = findExactSets(stock_, parts, request, stop);

    std::vector<TermId> terms;
    for (const ExactSet& set : sets)
        for (int at = 0; at < set.size; ++at)
            terms.push_back(words_[set.parts[at]].term);
    const OrderCosts costs(meanings_, terms);
    std::vector<Phrase> phrases;
    for (std::size_t at = 0; at < sets.size() && !stop.stop_requested(); ++at)
        phrases.push_back(inBestOrder(sets[at], costs));
    return phrases;
}

} // namespace cwh
