#include "board/clue_text.h"

#include "base/spelling.h"
#include "board/enumeration.h"
#include "board/links.h"
#include "board/markup.h"

#include <algorithm>

namespace cwh {
namespace {

/// Empty if no entry starts there.
std::string lettersFrom(const Puzzle& puzzle, const SlotMap& map, SlotKey key) {
    const auto head = map.find(key);
    return head ? spell(puzzle.grid, answerFrom(puzzle, map, *head), Layer::Answers) : "";
}

} // namespace

std::string wordingOf(const Clue& clue) {
    return std::string(splitEnumeration(plainFromMarkup(clue.text)).text);
}

bool isMissing(const Clue& clue) {
    return wordingOf(clue).empty();
}

std::string comparisonKey(std::string_view wording) {
    // A gap counts, since "___ trip" and "Trip ___" are different clues.
    std::string key;
    for (std::size_t gap = 0; (gap = wording.find('_')) != std::string_view::npos;) {
        key += gridForm(wording.substr(0, gap)) + '_';
        wording.remove_prefix(std::min(wording.find_first_not_of('_', gap), wording.size()));
    }
    key += gridForm(wording);
    return key.find_first_not_of('_') == std::string::npos ? "" : key;
}

void writeClue(Puzzle& puzzle, SlotKey key, std::string markup) {
    Clue& clue = puzzle.clues[key];
    clue.text = std::move(markup);
    clue.isDraft = false;
    if (!splitEnumeration(plainFromMarkup(clue.text)).wordLengths.empty())
        clue.enumeration.clear();
    if (clue == Clue())
        puzzle.clues.erase(key);
}

void dropStaleDrafts(Puzzle& puzzle, const Puzzle& before) {
    if (!hasDrafts(before))
        return;
    const SlotMap map(puzzle.grid);
    const SlotMap oldMap(before.grid);
    std::multimap<std::string_view, std::string> draftedFor;
    for (const auto& [key, clue] : before.clues)
        if (clue.isDraft)
            draftedFor.emplace(clue.text, lettersFrom(before, oldMap, key));
    // Drafts are matched by their text, because a clue may have moved with its entry.
    for (auto entry = puzzle.clues.begin(); entry != puzzle.clues.end();) {
        auto& [key, clue] = *entry;
        const auto [first, last] = draftedFor.equal_range(clue.text);
        const bool isStale =
            clue.isDraft && first != last &&
            std::none_of(first, last, [letters = lettersFrom(puzzle, map, key)](const auto& draft) {
                return draft.second == letters;
            });
        if (isStale)
            clue = {.continued = clue.continued, .label = clue.label, .printedIn = clue.printedIn};
        entry = isStale && clue == Clue() ? puzzle.clues.erase(entry) : std::next(entry);
    }
}

bool hasDrafts(const Puzzle& puzzle) {
    return std::ranges::any_of(puzzle.clues, [](const auto& entry) { return entry.second.isDraft; });
}

} // namespace cwh
