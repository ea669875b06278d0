#include "cryptic/anagrams/exact_sets.h"

#include <algorithm>
#include <bit>
#include <limits>
#include <numeric>
#include <utility>

namespace cwh {
namespace {

constexpr float noCostCeiling = std::numeric_limits<float>::infinity();
constexpr float firstCeilingRise = 0.5F;
/// Looking up the last part takes about as long as this many tests of whether a part fits.
constexpr int stepsPerLastPart = 4;

/// Finds the parts that have exactly some items.
class PartsByItems {
public:
    explicit PartsByItems(std::span<const SetPart> parts)
        : parts_(parts), shift_(64 - static_cast<int>(std::bit_width(slotsPerPart * (parts.size() + 1)))),
          dearest_(std::size_t{1} << (64 - shift_), -1), next_(parts.size()) {
        for (int part = 0; part < std::ssize(parts); ++part)
            next_[part] = std::exchange(dearest_[slotOf(parts[part].items)], part);
    }

    /// Visits those from the index `least` on.
    template <typename Visit>
    void forEach(Bag items, int least, Visit visit) const {
        for (int part = dearest_[slotOf(items)]; part >= least; part = next_[part])
            if (parts_[part].items == items)
                visit(part);
    }

private:
    static constexpr std::size_t slotsPerPart = 4;

    std::size_t slotOf(Bag items) const {
        constexpr std::uint64_t goldenRatio = 0x9E3779B97F4A7C15;
        const std::uint64_t high = static_cast<std::uint64_t>(items >> 64) * goldenRatio;
        return (static_cast<std::uint64_t>(items) ^ high) * goldenRatio >> shift_;
    }

    std::span<const SetPart> parts_;
    int shift_;
    /// A chain for each slot, by descending index.
    std::vector<int> dearest_;
    std::vector<int> next_;
};

/// Parts are chosen cheapest first, so the parts so far give a least cost for the set. Each round searches
/// the sets whose least cost, before the last part is looked up, lies between a floor and a ceiling.
class SetSearch {
public:
    SetSearch(const BagStock& stock, std::span<const SetPart> parts, const SetRequest& request,
              const std::stop_token& stop)
        : stock_(stock), parts_(parts), request_(request), stop_(stop), byItems_(parts) {
        fitting_[0].resize(parts.size());
        std::iota(fitting_[0].begin(), fitting_[0].end(), 0);
    }

    std::vector<ExactSet> run() {
        const float cheapest = parts_.front().cost;
        ceiling_ = std::min(cheapest * static_cast<float>(request_.leastParts),
                            cheapest * static_cast<float>(request_.mostParts));
        float rise = firstCeilingRise;
        for (std::int64_t lastWork = 0; !isOver() && floor_ < dearestWanted_;) {
            const std::int64_t before = work_;
            if (!searchRound())
                break;
            // Rounds repeat each other's work, which matters little only while they grow fast.
            const std::int64_t work = work_ - before;
            rise = work < 2 * std::exchange(lastWork, work) ? rise + firstCeilingRise : firstCeilingRise;
            floor_ = std::exchange(ceiling_, ceiling_ + rise);
        }
        return std::move(kept_);
    }

private:
    bool isOver() const { return work_ > request_.budget || stop_.stop_requested(); }

    /// Returns whether the ceiling held anything back.
    bool searchRound() {
        heldBack_ = false;
        for (size_ = request_.leastParts; size_ <= request_.mostParts; ++size_)
            extend({}, stock_.all());
        return heldBack_;
    }

    bool isTooDear(float leastCost) {
        heldBack_ |= leastCost > ceiling_;
        return leastCost > ceiling_ || leastCost > dearestWanted_;
    }

    ExactSet with(ExactSet set, int part) const {
        set.parts[set.size++] = part;
        set.cost += parts_[part].cost;
        return set;
    }

    void extend(const ExactSet& set, Bag rest) {
        const int missing = size_ - set.size;
        const std::vector<int>& choices = fitting_[set.size];
        for (std::size_t at = 0; at < choices.size() && !isOver(); ++at) {
            const SetPart& part = parts_[choices[at]];
            const float leastCost = set.cost + static_cast<float>(missing) * part.cost;
            if (isTooDear(leastCost))
                return;
            ++work_;
            if (missing > 2) {
                const ExactSet longer = with(set, choices[at]);
                narrow(std::span(choices).subspan(at), longer, rest - part.items);
                extend(longer, rest - part.items);
            } else if (leastCost > floor_) {
                work_ += stepsPerLastPart;
                byItems_.forEach(rest - part.items, choices[at],
                                 [&](int last) { keep(with(with(set, choices[at]), last)); });
            }
        }
    }

    /// Lists the choices that may follow in a set that lacks two parts or more.
    void narrow(std::span<const int> choices, const ExactSet& set, Bag rest) {
        std::vector<int>& fitting = fitting_[set.size];
        fitting.clear();
        const float others = static_cast<float>(size_ - set.size - 2) * parts_[choices.front()].cost;
        for (const int choice : choices) {
            if (isTooDear(set.cost + others + 2 * parts_[choice].cost))
                return;
            ++work_;
            if (stock_.holds(rest, parts_[choice].items))
                fitting.push_back(choice);
        }
    }

    void keep(const ExactSet& set) {
        if (set.cost >= dearestWanted_ || !request_.accepts(set, work_))
            return;
        kept_.push_back(set);
        std::ranges::push_heap(kept_, {}, &ExactSet::cost);
        if (kept_.size() <= request_.mostSets)
            return;
        std::ranges::pop_heap(kept_, {}, &ExactSet::cost);
        dearestWanted_ = kept_.back().cost;
        kept_.pop_back();
    }

    const BagStock& stock_;
    std::span<const SetPart> parts_;
    const SetRequest& request_;
    const std::stop_token& stop_;
    PartsByItems byItems_;
    /// For each number of parts chosen, those that may come next.
    std::array<std::vector<int>, mostSetParts> fitting_;
    /// A heap, with the dearest on top.
    std::vector<ExactSet> kept_;
    /// The number of parts in the sets being searched.
    int size_ = 0;
    float floor_ = -noCostCeiling;
    float ceiling_ = 0;
    float dearestWanted_ = noCostCeiling;
    bool heldBack_ = false;
    std::int64_t work_ = 0;
};

} // namespace

BagStock::BagStock(std::span<const int> counts) : units_(counts.size()) {
    int shift = 0;
    for (std::size_t kind = 0; kind < counts.size(); ++kind) {
        if (counts[kind] == 0)
            continue;
        units_[kind] = Bag{1} << shift;
        all_ += units_[kind] * counts[kind];
        shift += static_cast<int>(std::bit_width(static_cast<unsigned>(counts[kind])));
        spareBits_ |= Bag{1} << shift++;
    }
}

std::vector<ExactSet> findExactSets(const BagStock& stock, std::span<const SetPart> parts,
                                    const SetRequest& request, const std::stop_token& stop) {
    return parts.empty() ? std::vector<ExactSet>() : SetSearch(stock, parts, request, stop).run();
}

} // namespace cwh
