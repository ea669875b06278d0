#include "recall/past_answers.h"

#include "base/spelling.h"
#include "base/text.h"
#include "words/compile.h"

#include <algorithm>
#include <map>

namespace cwh {
namespace {

/// An answer that was used once is often a theme's pun, or a setter's last resort.
int scoreForUses(std::int64_t uses) {
    constexpr std::array scores{20, 20, 30, 35, cleanScore};
    return scores[std::min(uses, std::ssize(scores) - 1)];
}

} // namespace

std::vector<WordEntry> withPastAnswers(const WordList& list, const PastClues& clues, AnswerUse use) {
    std::map<std::string_view, std::int64_t> uses;
    for (const ClueShelf& shelf : clues.shelves())
        for (int answer = 0; answer < shelf.answerCount(); ++answer)
            uses[shelf.answer(answer)] += shelf.cluesOfAnswer(answer).end - shelf.cluesOfAnswer(answer).begin;

    const bool forFills = use == AnswerUse::SearchesAndFills;
    std::vector<WordEntry> entries = entriesOf(list);
    for (const auto& [answer, count] : uses) {
        if (const auto known = findPastAnswer(list, answer)) {
            if (const WordFlags flags = list.flags(*known); forFills && flags.searchOnly && !flags.offensive)
                entries.push_back({list.display(*known), std::max(list.score(*known), scoreForUses(count))});
        } else if (list.alphabet().encode(gridForm(answer))) {
            // In capitals it would be taken for an abbreviation.
            entries.push_back({lowerCase(answer),
                               forFills ? scoreForUses(count) : pastAnswerScore,
                               {.searchOnly = !forFills}});
        }
    }
    return entries;
}

std::vector<WordId> withheldAnswers(const WordList& extended, const WordList& list, const PastClues& clues) {
    std::vector<WordId> words;
    for (const std::string_view answer : clues.answersOfWithheldClues()) {
        bool isSeen = false;
        clues.forEachClueOf(answer, [&](const ClueShelf& /*shelf*/, std::uint32_t /*clue*/) {
            isSeen = true;
            return false;
        });
        if (const auto word = findPastAnswer(extended, answer);
            word && !isSeen && !findPastAnswer(list, answer))
            words.push_back(*word);
    }
    return words;
}

std::optional<WordId> findPastAnswer(const WordList& list, std::string_view answer) {
    const auto accented = list.find(answer);
    return accented ? accented : list.find(gridForm(answer));
}

} // namespace cwh
