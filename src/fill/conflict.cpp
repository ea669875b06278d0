#include "fill/conflict.h"

#include "fill/first_fill.h"

#include <algorithm>

namespace cwh {

std::vector<Slot> shrinkConflict(const FillRequest& request, const std::vector<Slot>& conflict,
                                 const Deadline& deadline) {
    const Problem problem = problemOf(request.grid, request.words.list, request.region);
    std::vector<int> kept;
    for (int entry = 0; entry < problem.entryCount(); ++entry)
        if (std::ranges::find(conflict, problem.entries[entry].slot) != conflict.end())
            kept.push_back(entry);
    if (kept.size() < 2)
        return conflict;

    // Entries with many empty squares are the least likely to matter, so they are tried first.
    const auto openness = [&](int entry) {
        return std::ranges::count_if(problem.entries[entry].squares,
                                     [&](int square) { return !isSingle(problem.squares[square].letters); });
    };
    std::ranges::stable_sort(kept, std::greater(), openness);
    const Vocabulary vocabulary(request.words, problem.lengths());
    for (std::size_t needed = 0; needed < kept.size() && kept.size() > 1 && !deadline.passed();) {
        std::vector<int> rest = kept;
        rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(needed));
        const Problem part = withEntries(problem, rest);
        const Verdict verdict = findFirstFill({part, vocabulary}, deadline.within(deadline.left() / 6));
        const auto* refutation = std::get_if<Refutation>(&verdict);
        if (!refutation) {
            ++needed;
            continue;
        }
        needed =
            std::ranges::count_if(refutation->entries, [&](std::size_t entry) { return entry < needed; });
        kept.clear();
        for (const int entry : refutation->entries)
            kept.push_back(rest[entry]);
    }

    std::ranges::sort(kept);
    std::vector<Slot> shrunk;
    shrunk.reserve(kept.size());
    for (const int entry : kept)
        shrunk.push_back(problem.entries[entry].slot);
    return shrunk;
}

} // namespace cwh
