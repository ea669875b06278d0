#include "solving/clue_drafts.h"

#include "board/clue_text.h"
#include "board/enumeration.h"
#include "board/links.h"
#include "board/markup.h"
#include "board/references.h"
#include "board/tradition.h"
#include "solving/clue_suggestions.h"
#include "solving/enumerating.h"

#include <algorithm>
#include <set>

namespace cwh {
namespace {

std::vector<std::string> candidateClues(const Puzzle& puzzle, const SlotMap& map, const Answer& answer,
                                        const Knowledge& knowledge) {
    if (!isEnglish(puzzle.grid.language()) || !isFull(puzzle.grid, answer, Layer::Answers))
        return {};
    std::vector<std::string> clues = cluesFor(spellingOf(puzzle, answer, knowledge), knowledge);
    // "Go 3 down" would be taken for a cross-reference.
    std::erase_if(clues, [&](const std::string& text) {
        return !referencesIn(text, map).empty() || !deadReferences(text, map).empty() ||
               !splitEnumeration(text).wordLengths.empty();
    });
    return clues;
}

std::set<std::string> cluesInUse(const Puzzle& puzzle, const SlotMap& map) {
    std::set<std::string> keys;
    for (const Slot& slot : map.all())
        keys.insert(comparisonKey(wordingOf(puzzle.clue(slot))));
    return keys;
}

} // namespace

std::vector<std::string> suggestClues(const Puzzle& puzzle, const Answer& answer,
                                      const Knowledge& knowledge) {
    const SlotMap map(puzzle.grid);
    // The answer's own clue stays on offer, so that the list holds still while the setter tries each.
    Puzzle others = puzzle;
    others.clues.erase(answer.head().key());
    const std::set<std::string> used = cluesInUse(others, map);
    std::vector<std::string> clues = candidateClues(puzzle, map, answer, knowledge);
    std::erase_if(clues, [&](const std::string& text) { return used.contains(comparisonKey(text)); });
    return clues;
}

ClueStock stockClues(const Puzzle& puzzle, const Knowledge& knowledge, const std::stop_token& stop,
                     const std::function<void(double)>& progress) {
    const SlotMap map(puzzle.grid);
    const std::vector<Answer> answers = allAnswers(puzzle, map);
    ClueStock stock;
    for (std::size_t done = 0; done < answers.size() && !stop.stop_requested(); ++done) {
        const Answer& answer = answers[done];
        if (isMissing(puzzle.clue(answer.head())))
            stock[spell(puzzle.grid, answer, Layer::Answers)] =
                candidateClues(puzzle, map, answer, knowledge);
        if (progress)
            progress(static_cast<double>(done + 1) / static_cast<double>(answers.size()));
    }
    return stock;
}

Drafted draftClues(Puzzle& puzzle, const ClueStock& stock, const Knowledge& knowledge) {
    const SlotMap map(puzzle.grid);
    const bool isEnumerated = wantsEnumerations(puzzle);
    std::set<std::string> used = cluesInUse(puzzle, map);
    const auto draft = [&](const Answer& answer, const std::vector<std::string>& clues) {
        for (const std::string& text : clues) {
            if (!used.insert(comparisonKey(text)).second)
                continue;
            Clue& clue = puzzle.clues[answer.head().key()];
            clue.enumeration = givenEnumeration(clue);
            clue.text = markupFromPlain(text);
            clue.isDraft = true;
            return true;
        }
        return false;
    };
    Drafted drafted;
    for (const Answer& answer : allAnswers(puzzle, map)) {
        if (isMissing(puzzle.clue(answer.head()))) {
            const auto clues = stock.find(spell(puzzle.grid, answer, Layer::Answers));
            if (!isFull(puzzle.grid, answer, Layer::Answers))
                drafted.unfinished.push_back(answer);
            else if (clues != stock.end() && draft(answer, clues->second))
                ++drafted.count;
            else if (clues != stock.end())
                drafted.unclued.push_back(answer);
        }
        if (isEnumerated && !isMissing(puzzle.clue(answer.head())))
            addEnumeration(puzzle, answer, knowledge);
    }
    return drafted;
}

} // namespace cwh
