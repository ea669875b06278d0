#include "board/links.h"

#include "board/enumeration.h"
#include "board/markup.h"
#include "board/references.h"

#include <algorithm>
#include <set>

namespace cwh {
namespace {

/// "1/5". A part gets an a or a d where its number alone would suggest the wrong entry.
std::string joinedLabel(const std::vector<Slot>& parts, const SlotMap& map) {
    std::string label;
    for (const Slot& part : parts) {
        label += (label.empty() ? "" : "/") + part.label();
        if (part.direction != parts.front().direction && map.find({turned(part.direction), part.start}))
            label += part.direction == Direction::Across ? 'a' : 'd';
    }
    return label;
}

bool hasRealClue(const Puzzle& puzzle, const Slot& slot) {
    const Clue& clue = puzzle.clue(slot);
    return !clue.continued.empty() || (!clue.text.empty() && !isPointer(clue.text));
}

bool isContinuation(const Puzzle& puzzle, SlotKey key) {
    return std::ranges::any_of(
        puzzle.clues, [&](const auto& entry) { return std::ranges::count(entry.second.continued, key) > 0; });
}

} // namespace

Answer answerFrom(const Puzzle& puzzle, const SlotMap& map, const Slot& head) {
    const Clue& clue = puzzle.clue(head);
    std::vector<Slot> parts{head};
    for (const SlotKey key : clue.continued)
        if (const auto part = map.find(key); part && std::ranges::count(parts, *part) == 0)
            parts.push_back(*part);
    return {parts, clue.label.empty() ? joinedLabel(parts, map) : clue.label};
}

Answer answerAt(const Puzzle& puzzle, const SlotMap& map, const Slot& slot) {
    for (const auto& [key, clue] : puzzle.clues)
        if (std::ranges::count(clue.continued, slot.key()) > 0 && !hasRealClue(puzzle, slot))
            if (const auto head = map.find(key))
                return answerFrom(puzzle, map, *head);
    return answerFrom(puzzle, map, slot);
}

std::vector<Answer> allAnswers(const Puzzle& puzzle, const SlotMap& map) {
    std::set<SlotKey> continuations;
    for (const Slot& slot : map.all())
        continuations.insert(puzzle.clue(slot).continued.begin(), puzzle.clue(slot).continued.end());
    std::vector<Answer> answers;
    for (const Slot& slot : map.all())
        if (!continuations.contains(slot.key()) || hasRealClue(puzzle, slot))
            answers.push_back(answerFrom(puzzle, map, slot));
    return answers;
}

void linkAnswer(Puzzle& puzzle, const Slot& head, const std::vector<Slot>& parts) {
    const SlotMap map(puzzle.grid);
    const Answer before = answerFrom(puzzle, map, head);
    Clue& clue = puzzle.clues[head.key()];
    clue.continued.clear();
    for (const Slot& part : parts)
        if (part != head && std::ranges::count(clue.continued, part.key()) == 0)
            clue.continued.push_back(part.key());
    const Answer after = answerFrom(puzzle, map, head);
    if (after.parts() != before.parts())
        clue.label.clear();
    followLength(clue, before, after);
    if (clue == Clue())
        puzzle.clues.erase(head.key());

    for (const Slot& part : before.parts())
        if (part != head && !hasRealClue(puzzle, part) && !isContinuation(puzzle, part.key()))
            puzzle.clues.erase(part.key());
    for (const Slot& part : after.parts())
        if (part != head && (puzzle.clue(part) == Clue() || puzzle.clue(part).isDraft))
            puzzle.clues[part.key()] = pointerTo(head);
}

Clue pointerTo(const Slot& head) {
    return {markupFromPlain("See " + head.name())};
}

} // namespace cwh
