#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <stop_token>
#include <vector>

// The search behind anagrams of several words: the cheapest sets of parts that use up a stock exactly.
namespace cwh {

/// A count of each kind of item, packed so that bags add and subtract as numbers.
__extension__ using Bag = unsigned __int128;

/// The items to be used up. Each kind has a field in a Bag, with a spare bit above that shows a shortage.
class BagStock {
public:
    static constexpr int mostItems = 64;

    /// Takes the count of each kind; at most mostItems in all.
    explicit BagStock(std::span<const int> counts);

    Bag all() const { return all_; }
    Bag one(int kind) const { return units_[kind]; }
    bool holds(Bag bag, Bag part) const { return (((bag | spareBits_) - part) & spareBits_) == spareBits_; }

private:
    std::vector<Bag> units_;
    Bag all_ = 0;
    Bag spareBits_ = 0;
};

struct SetPart {
    Bag items = 0;
    float cost = 0;
};

inline constexpr int mostSetParts = 6;

struct ExactSet {
    /// Indexes of parts, in ascending order. One may recur.
    std::array<int, mostSetParts> parts{};
    int size = 0;
    float cost = 0;
};

struct SetRequest {
    /// From 2 to mostSetParts.
    int leastParts = 2;
    int mostParts = 2;
    std::size_t mostSets = 0;
    /// In steps of a few nanoseconds.
    std::int64_t budget = 0;
    /// Whether a set is wanted. It adds its own steps to the second argument.
    std::function<bool(const ExactSet&, std::int64_t&)> accepts;
};

/// The cheapest sets, unordered. `parts` must be sorted by cost. The cheapest parts are tried first, so a
/// search that uses up its budget misses only sets with several dear ones.
std::vector<ExactSet> findExactSets(const BagStock& stock, std::span<const SetPart> parts,
                                    const SetRequest& request, const std::stop_token& stop);

} // namespace cwh
