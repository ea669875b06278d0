#pragma once

#include "layout/block_rules.h"
#include "layout/build.h"

#include <map>

namespace cwh {

/// Places the theme entries of an American grid across, in slots that a half turn maps onto each other.
class ThemeRows {
public:
    /// The request must outlive this.
    explicit ThemeRows(const BuildRequest& request);

    /// The entries that have no partner of the same length, and cannot take the middle row.
    std::vector<int> unpaired() const;
    /// Quick enough to ask after each keystroke.
    bool haveRoom() const;
    /// Rules that start from one random arrangement, usually a well-spaced one. Absent if this draw broke a
    /// law.
    std::optional<BlockRules> draw(Random& random) const;

private:
    struct Seat {
        /// Absent for the slot opposite an unpaired entry.
        std::optional<int> entry;
        Slot slot;
    };
    struct Arrangement {
        std::vector<Seat> seats;
        float awkwardness = 0;
    };

    std::optional<Arrangement> arrange(Random& random) const;
    std::optional<Slot> findRoom(int length, const std::vector<Seat>& taken, Random& random) const;
    Slot opposite(Slot slot) const;
    float awkwardnessOf(const std::vector<Seat>& seats) const;

    const BuildRequest& request_;
    Grid blank_;
    std::optional<int> middle_;
    /// The other entries by length, the longest first.
    std::map<int, std::vector<int>, std::greater<>> byLength_;
};

} // namespace cwh
