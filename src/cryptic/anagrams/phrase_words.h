#pragma once

#include "cryptic/anagrams/exact_sets.h"
#include "cryptic/anagrams/phrase_costs.h"
#include "cryptic/anagrams/phrase_shape.h"
#include "words/word_list.h"

#include <array>
#include <span>
#include <vector>

namespace cwh {

/// The words that a pattern's letters can spell, and the phrases that they make together.
class PhraseWords {
public:
    /// Without an enumeration.
    static constexpr int mostWords = 4;
    /// An enumeration's words count as items of the stock too.
    static constexpr int mostLetters = BagStock::mostItems - mostSetParts;

    struct Phrase {
        std::vector<WordId> words;
        float cost = 0;
    };

    /// `letters` are those of the pattern's anagram, whose length it must allow. All must outlive it.
    PhraseWords(const WordList& list, const Meanings& meanings, const Pattern& pattern,
                const WordFilter& filter, std::span<const Symbol> letters);

    /// Unordered. They are chosen by their words alone, and then each is put in its best order.
    std::vector<Phrase> likeliestPhrases(std::size_t count, const std::stop_token& stop) const;

private:
    struct Word {
        WordId id;
        std::span<const Symbol> letters;
        TermId term = noTerm;
        float cost = 0;
        /// See PhraseShape::startsOf().
        std::uint64_t starts = 0;
        SetPart part{};
    };
    /// Places in an ExactSet.
    using Order = std::array<int, mostSetParts>;

    void addWords(const WordFilter& filter);
    void addParts();
    /// Calls `visit` with each order that fits the pattern, until it returns true. Returns whether it did.
    template <typename Visit>
    bool anyOrder(const ExactSet& set, std::int64_t& work, Visit visit) const;
    bool obeysLooseRules(const ExactSet& set, const Order& order, std::int64_t& work) const;
    Phrase inBestOrder(const ExactSet& set, const OrderCosts& costs) const;

    const WordList& list_;
    const Meanings& meanings_;
    const Pattern& pattern_;
    PhraseShape shape_;
    BagStock stock_;
    /// By the cost of their parts.
    std::vector<Word> words_;
};

} // namespace cwh
