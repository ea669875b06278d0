#include "solving/puzzle_recall.h"

#include "recall/own_copies.h"
#include "recall/past_answers.h"

namespace cwh {

PuzzleRecall recallFor(const Puzzle& puzzle, const PastClues& clues, const WordList& words,
                       const WordList& unaided) {
    const PastClues others = withoutCopiesOf(puzzle, clues);
    return {others, std::make_shared<const std::vector<WordId>>(withheldAnswers(words, unaided, others))};
}

} // namespace cwh
