#include "fill/alternatives.h"

#include "fill/swap_search.h"

#include <algorithm>
#include <set>

namespace cwh {

int Alternative::weakest() const {
    int lowest = entry.score;
    for (const Change& change : changes)
        lowest = std::min(lowest, change.entry.score);
    return lowest;
}

Grid Alternative::appliedTo(Grid grid) const {
    for (const auto& [at, letter] : letters)
        grid[at].answer = letter;
    return grid;
}

Alternatives alternativesFor(const AlternativesRequest& request, const std::stop_token& stop) {
    const Deadline deadline(request.timeout, stop);
    SwapSearch search(request.grid, request.slot, request.words, deadline);
    Alternatives alternatives;
    std::vector<Alternative>& found = alternatives.found;
    const auto wantsMore = [&] { return found.size() < request.limit && !alternatives.ranOutOfTime; };
    std::set<int> settled;
    for (int changes = 0; changes <= request.mostChanges && wantsMore(); ++changes) {
        forEachBit(search.candidates(changes), [&](int word) {
            if (settled.contains(word))
                return true;
            if (auto alternative = search.bestWith(word, changes)) {
                settled.insert(word);
                found.push_back(std::move(*alternative));
            }
            alternatives.ranOutOfTime = deadline.passed();
            return wantsMore();
        });
    }
    std::ranges::stable_sort(found, [](const Alternative& one, const Alternative& other) {
        return std::pair(one.changes.size(), other.weakest()) <
               std::pair(other.changes.size(), one.weakest());
    });
    return alternatives;
}

} // namespace cwh
