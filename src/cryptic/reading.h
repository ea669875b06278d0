#pragma once

#include "cryptic/account.h"
#include "cryptic/answer_prior.h"
#include "cryptic/shortlist.h"
#include "words/matcher.h"

namespace cwh::cryptic {

/// A match, with its log-odds.
struct Contender {
    WordId word;
    Analysis analysis;
    float odds = 0;
    /// If false, its odds come from a quick look, which found no wordplay worth parsing.
    bool isParsed = false;
};

/// Keeps any space in front, so that places in it are places in the clue.
std::string_view withoutEnumeration(std::string_view clue);

/// All that follows from a cryptic clue, and the search for its answers. Each thread needs its own.
class Reading {
public:
    /// The clue is plain text.
    Reading(std::string clue, WordList list, Meanings meanings);
    Reading(const Reading&) = delete;
    Reading& operator=(const Reading&) = delete;

    const ClueText& text() const { return text_; }
    /// Every match, in no order.
    std::vector<Contender> weigh(std::span<const MatchesOfLength> matches);
    /// The best account of the grid form for each definition. Its steps last until the next weigh().
    std::vector<Account> accountsOf(std::string_view answer);

private:
    std::vector<Contender> withPriors(std::span<const MatchesOfLength> matches) const;
    Shortlist favouredByWordplay(std::span<const Contender> contenders) const;
    Shortlist favouredByMeaning(std::span<const Contender> contenders) const;
    /// Measures the definitions for the favoured words, and parses the best of them.
    void lookCloser(const Shortlist& favoured, std::size_t mostParsed, std::span<Contender> contenders);
    std::vector<Account> accountsOf(const Candidate& word);

    std::string clue_;
    WordList list_;
    Meanings meanings_;
    ClueText text_;
    Synonyms synonyms_;
    Pieces pieces_;
    DefinitionJudge judge_;
    AnswerPrior prior_;
    /// Made anew for each search, which fills its memory.
    std::optional<Accountant> accountant_;
};

} // namespace cwh::cryptic
