#include "formats/clue_list.h"

#include "board/clue_text.h"
#include "board/enumeration.h"
#include "board/links.h"
#include "board/markup.h"
#include "formats/clue_list/line.h"
#include "formats/conventions.h"
#include "formats/linked_clues.h"

#include <QRegularExpression>

namespace cwh {
namespace {

Clue clueFromListed(const ListedClue& listed) {
    static const QRegularExpression spacedSeparator(" ?([,-]) ?");
    const std::string text = withRoundBrackets(listed.text);
    const std::string lengths = givenEnumeration({markupFromPlain(text)});
    return {markupFromPlain(lengths.empty() ? text : splitEnumeration(text).text),
            QString::fromStdString(lengths).replace(spacedSeparator, "\\1").trimmed().toStdString()};
}

/// Lays a list on a bare copy of the grid, so that the puzzle's old clues do not sway the links.
class ListFitter {
public:
    ListFitter(const Puzzle& puzzle, const EntryIndex& entries, ClueFit& fit)
        : bare_{.grid = puzzle.grid}, entries_(entries), fit_(fit) {}

    std::map<SlotKey, Clue> lay(std::span<const ListedClue> clues) {
        for (const ListedClue& clue : clues)
            place(clue);
        restoreLinksFromText(bare_);
        for (const auto& [head, clue] : linked_)
            link(head, clue);
        addMissingPointers(bare_, entries_);
        return std::move(bare_.clues);
    }

private:
    std::optional<Slot> entry(const ClueNumber& number, Direction usual) const {
        return entries_.numbered(std::to_string(number.number), number.direction.value_or(usual));
    }

    void place(const ListedClue& listed) {
        const auto head = entry(listed.numbers.front(), listed.direction);
        if (!head) {
            fit_.withoutEntry.push_back(listed);
        } else if (!bare_.clues.try_emplace(head->key(), clueFromListed(listed)).second) {
            fit_.repeated.push_back(listed);
        } else {
            ++fit_.placed;
            if (listed.numbers.size() > 1)
                linked_.emplace_back(*head, listed);
        }
    }

    void link(const Slot& head, ListedClue listed) {
        std::erase_if(listed.numbers, [&](const ClueNumber& number) {
            const bool exists = entry(number, Direction::Across) || entry(number, Direction::Down);
            if (!exists)
                fit_.withoutEntry.push_back(
                    {number.direction.value_or(listed.direction), {number}, listed.text});
            return !exists;
        });
        bare_.clues[head.key()].continued.clear();
        setPartsAndLabel(bare_, entries_, head, partsNamedIn(listed.label(), head, bare_, entries_), {});
    }

    Puzzle bare_;
    const EntryIndex& entries_;
    ClueFit& fit_;
    std::vector<std::pair<Slot, ListedClue>> linked_;
};

void replaceClues(Puzzle& puzzle, const SlotMap& map, const std::map<SlotKey, Clue>& clues) {
    for (const Slot& slot : map.all())
        if (clues.contains(slot.key()) && !puzzle.clue(slot).continued.empty())
            linkAnswer(puzzle, slot, {});
    for (const auto& [key, clue] : clues) {
        Clue& stored = puzzle.clues[key];
        stored = {clue.text, clue.enumeration, clue.continued, clue.label, stored.printedIn};
    }
}

} // namespace

std::string ListedClue::label() const {
    std::string label = std::to_string(numbers.front().number);
    for (const auto& [number, stated] : std::span(numbers).subspan(1)) {
        label += '/' + std::to_string(number);
        if (stated)
            label += stated == Direction::Across ? 'a' : 'd';
    }
    return label;
}

ClueFit giveClues(Puzzle& puzzle, std::span<const ListedClue> clues) {
    const EntryIndex entries(puzzle.grid, puzzle.rightToLeft);
    ClueFit fit;
    const std::map<SlotKey, Clue> given = ListFitter(puzzle, entries, fit).lay(clues);
    replaceClues(puzzle, entries.map(), given);
    for (const Answer& answer : allAnswers(puzzle, entries.map())) {
        const SlotKey key = answer.head().key();
        const Clue& clue = puzzle.clue(answer.head());
        if (isMissing(clue))
            fit.withoutClue.push_back(key);
        const int stated = given.contains(key) ? statedLength(withEnumeration(clue)) : 0;
        if (stated > 0 && stated != answer.length())
            fit.wrongLength.push_back(key);
    }
    return fit;
}

} // namespace cwh
