#include "solving/clue_answers.h"

#include "clues/enumeration.h"

#include <algorithm>

namespace cwh {
namespace {

/// Wordplay follows this many of the best answers by meaning, so that it is visible but does not displace the
/// answer to a straight clue.
constexpr std::ptrdiff_t placesBeforeWordplay = 3;
constexpr std::size_t wordplayLimit = 5;
/// Almost any run of letters hides some obscure word, so words that score less get a reason but no promotion.
constexpr int leastWordplayScore = 40;

} // namespace

ClueAnswers::ClueAnswers(const Knowledge& knowledge, std::string_view clue, const Pattern& pattern, int limit)
    : ranker_(knowledge.words, knowledge.meanings, knowledge.pastClues, clue) {
    const Pattern narrowed = withLengthFrom(clue, pattern, knowledge.words, knowledge.filter);
    best_ = ranker_.rank(narrowed, knowledge.filter, std::max(limit, usefulLimit));
    wordplay_ = findWordplay(knowledge.words, clue, narrowed, knowledge.filter);
    promoteWordplay(knowledge.words);
    best_.resize(std::min<std::size_t>(best_.size(), limit));
}

std::string ClueAnswers::reasonFor(WordId word) const {
    std::string reason = ranker_.reasonFor(word);
    if (const auto play = std::ranges::find(wordplay_, word, &LetterPlay::word); play != wordplay_.end())
        reason += (reason.empty() ? "" : "; ") + play->reason;
    return reason;
}

void ClueAnswers::promoteWordplay(const WordList& list) {
    std::ptrdiff_t place = isUnderstood() ? std::min(placesBeforeWordplay, std::ssize(best_)) : 0;
    for (const LetterPlay& play : std::span(wordplay_).first(std::min(wordplayLimit, wordplay_.size()))) {
        if (list.score(play.word) < leastWordplayScore)
            continue;
        auto found = std::ranges::find(best_, play.word, &RankedWord::word);
        if (found == best_.end())
            found = best_.insert(found, {play.word});
        if (found - best_.begin() >= place)
            std::rotate(best_.begin() + place++, found, found + 1);
    }
}

} // namespace cwh
