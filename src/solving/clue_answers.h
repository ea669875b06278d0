#pragma once

#include "cryptic/wordplay.h"
#include "recall/recall_ranker.h"
#include "solving/knowledge.h"

namespace cwh {

/// The likeliest answers to a clue, by its meaning, by past clues and by its wordplay.
class ClueAnswers {
public:
    /// Beyond this rank, ordering by the clue is no better than ordering by score.
    static constexpr int usefulLimit = 500;

    /// The clue is plain text. A lower limit only truncates the list.
    ClueAnswers(const Knowledge& knowledge, std::string_view clue, const Pattern& pattern,
                int limit = usefulLimit);

    /// If false, the answers are ordered by score, and their probabilities mean little.
    bool isUnderstood() const { return ranker_.understandsClue(); }
    const std::vector<RankedWord>& best() const { return best_; }
    /// Why a word fits the clue: "synonym of greeting; anagram of 'silent'". Often empty.
    std::string reasonFor(WordId word) const;

private:
    void promoteWordplay(const WordList& list);

    RecallRanker ranker_;
    std::vector<RankedWord> best_;
    std::vector<LetterPlay> wordplay_;
};

} // namespace cwh
