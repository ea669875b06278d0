#include "recall/earlier_clues.h"

#include "board/markup.h"
#include "board/references.h"
#include "recall/clue_keys.h"

#include <unordered_map>

namespace cwh {

std::vector<EarlierClue> earlierClues(std::string_view answer, const PastClues& past) {
    const SlotMap noEntries(Grid(1, 1));
    std::vector<EarlierClue> distinct;
    std::unordered_map<std::uint64_t, std::size_t> places;
    for (PastClue& clue : past.cluesOf(answer)) {
        if (!deadReferences(markupFromPlain(clue.text), noEntries).empty())
            continue;
        const auto [place, isNew] = places.try_emplace(wordingKey(clue.text), distinct.size());
        if (isNew)
            distinct.push_back({std::move(clue)});
        ++distinct[place->second].times;
    }
    return distinct;
}

} // namespace cwh
