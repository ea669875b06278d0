#pragma once

#include "fill/fill_plan.h"

#include <map>

namespace cwh {

/// Another word for a finished entry, with the changes that keep its crossings words.
struct Alternative {
    struct Change {
        std::string was;
        ScoredEntry entry;
    };

    ScoredEntry entry;
    /// The other finished entries that change, in the grid's order.
    std::vector<Change> changes;
    /// The cells that change, and their new letters.
    std::map<Position, std::string> letters;

    /// The lowest score among the new words.
    int weakest() const;
    Grid appliedTo(Grid grid) const;
};

struct AlternativesRequest {
    Grid grid;
    Slot slot;
    FillWords words;
    int mostChanges = 8;
    std::size_t limit = 50;
    Seconds timeout{1};
};

struct Alternatives {
    /// The fewest changes first, then the highest weakest().
    std::vector<Alternative> found;
    /// There may be others, with more changes.
    bool ranOutOfTime = false;
};

/// Each word comes with the fewest changes that it needs and, among those, the best weakest word. No new word
/// is in the grid already. Given letters and rebus cells stay, and an unfinished crossing keeps a match. The
/// slot must be full.
Alternatives alternativesFor(const AlternativesRequest& request, const std::stop_token& stop = {});

} // namespace cwh
