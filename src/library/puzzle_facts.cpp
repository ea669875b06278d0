#include "library/puzzle_facts.h"

#include "base/error.h"
#include "base/spelling.h"
#include "base/text.h"
#include "board/clue_text.h"
#include "board/links.h"
#include "board/markup.h"
#include "board/references.h"
#include "library/digest.h"

#include <algorithm>

namespace cwh {
namespace {

/// Empty for a clue that says nothing of its own.
std::string ownWording(const Clue& clue) {
    std::string wording(trimmed(wordingOf(clue)));
    std::ranges::replace(wording, '\t', ' ');
    return isPointer(wording) ? "" : wording;
}

/// Formats differ in the punctuation that they can hold.
std::string looseWording(const std::string& wording) {
    std::string key = comparisonKey(wording);
    return key.empty() ? wording : key;
}

void addAnswersTo(Digest& digest, const Grid& grid) {
    for (const Cell& cell : grid)
        digest.add(cell.answer);
}

} // namespace

QByteArray progressKey(const Puzzle& puzzle) {
    std::string shape;
    for (const Cell& cell : puzzle.grid)
        shape += cell.isOpen() ? '.' : '#'; // Not every format has voids.
    Digest digest;
    digest.add(puzzle.grid.width()).add(shape);

    bool hasClues = false;
    const auto addClue = [&](std::int64_t place, const Clue& clue) {
        if (const std::string wording = ownWording(clue); !wording.empty()) {
            digest.add(place).add(looseWording(wording));
            hasClues = true;
        }
    };
    const SlotMap map(puzzle.grid);
    for (const Slot& slot : map.all())
        addClue(puzzle.grid.indexOf(slot.start) * 2 + static_cast<int>(slot.direction), puzzle.clue(slot));
    // Not every format has these either, so they count only where they must.
    if (!hasClues)
        for (const OtherClue& other : puzzle.otherClues)
            addClue(-1, other.clue);
    if (!hasClues)
        addAnswersTo(digest, puzzle.grid);
    return QByteArray::fromStdString(fmt::format("{:016x}", static_cast<std::uint64_t>(digest.value())));
}

std::int64_t puzzleIdentity(const Puzzle& puzzle, const QByteArray& key) {
    Digest digest;
    digest.add(key.toStdString()).add(gridForm(plainFromMarkup(puzzle.about.title)));
    addAnswersTo(digest, puzzle.grid);
    return digest.value();
}

std::vector<AnsweredClue> answeredClues(const Puzzle& puzzle) {
    std::vector<AnsweredClue> clues;
    if (puzzle.lock)
        return clues;
    const auto add = [&](const Clue& clue, const std::vector<Step>& steps) {
        AnsweredClue found{writtenAnswer(puzzle.grid, steps), ownWording(clue)};
        if (!clue.isDraft && !found.answer.empty() && !found.text.empty())
            clues.push_back(std::move(found));
    };
    for (const Answer& answer : allAnswers(puzzle, SlotMap(puzzle.grid)))
        add(puzzle.clue(answer.head()), answer.steps());
    for (const OtherClue& other : puzzle.otherClues) {
        std::vector<Step> steps;
        steps.reserve(other.cells.size());
        for (const Position at : other.cells)
            steps.push_back({at});
        add(other.clue, steps);
    }
    return clues;
}

} // namespace cwh
