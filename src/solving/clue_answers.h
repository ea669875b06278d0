#pragma once

#include "cryptic/cryptic_ranker.h"
#include "cryptic/wordplay.h"
#include "recall/recall_ranker.h"
#include "solving/knowledge.h"

namespace cwh {

/// A puzzle's clue is read in the puzzle's style. A lone one, which the user typed, may be of either.
enum class ClueOrigin : std::uint8_t { Puzzle, Lone };

/// The likeliest answers to a clue, by its meaning, by past clues and by its wordplay.
class ClueAnswers {
public:
    /// Beyond this rank, ordering by the clue is no better than ordering by score.
    static constexpr int usefulLimit = 500;

    /// The clue is plain text. A lower limit only truncates the list.
    ClueAnswers(const Knowledge& knowledge, std::string_view clue, const Pattern& pattern,
                int limit = usefulLimit, ClueOrigin origin = ClueOrigin::Puzzle);

    /// If false, the answers are ordered by score, and their probabilities mean little.
    bool isUnderstood() const { return ranker_.understandsClue(); }
    const std::vector<RankedWord>& best() const { return best_; }
    /// Why a word fits the clue: its parse, or "synonym of greeting; anagram of 'silent'". Often empty.
    std::string reasonFor(WordId word) const;
    /// Only the leading answers to a cryptic clue have one; null for the rest.
    const Parse* parseOf(WordId word) const;

private:
    void rankCryptic(const Knowledge& knowledge, const CrypticRanker& cryptic, int limit);
    void rankPlain(const Knowledge& knowledge);
    void promoteWordplay(const WordList& list);
    void leadWithParsed(const Knowledge& knowledge, const CrypticRanker& cryptic);
    /// Puts the words first with their probabilities, and leaves the others what remains.
    void leadWith(const std::vector<RankedWord>& leaders);

    std::string clue_;
    Pattern pattern_;
    RecallRanker ranker_;
    /// How many answers are ranked, before the limit is applied.
    int depth_;
    std::vector<RankedWord> best_;
    std::vector<LetterPlay> wordplay_;
    std::vector<std::pair<WordId, Parse>> parses_;
};

} // namespace cwh
