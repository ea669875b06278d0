// Local search over which entries are seated where. A step unseats a few entries, sometimes redraws the
// blocks around the rest, and then seats each entry that a short fill proves to fit.
#include "layout/lattice_words.h"

#include "base/parallel.h"
#include "board/statistics.h"
#include "fill/trial_filler.h"
#include "layout/word_frame.h"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <numeric>

namespace cwh {
namespace {

struct Seating {
    /// The blocks that every pattern of this lattice has, and those of this one.
    Grid lattice;
    Grid blocks;
    /// By entry.
    std::map<int, Slot> seats;
    Filled fill;
};

Grid withSeated(Grid grid, const Seating& seating, const BuildRequest& request) {
    for (const auto& [entry, slot] : seating.seats)
        writeEntry(grid, slot, request.entries[entry]);
    return grid;
}

/// One that crossing entries complete by accident would pass for a seated entry, and go unchecked.
std::ptrdiff_t completeEntries(const Grid& grid) {
    return std::ranges::count_if(SlotMap(grid).all(),
                                 [&](const Slot& slot) { return isFull(grid, slot, Layer::Answers); });
}

/// One thread's share of the search.
class LatticeSeater {
public:
    LatticeSeater(const BuildRequest& request, const FillWords& words, const Deadline& deadline,
                  std::uint64_t seed)
        : request_(request), deadline_(deadline), random_(seed), odds_(words), filler_(words, random_.next()),
          order_(request.entries.size()) {
        std::iota(order_.begin(), order_.end(), 0);
    }

    /// The best seating so far, after one more try.
    const std::optional<Seating>& advance() {
        constexpr float freshChance = 0.03F;
        constexpr float redrawChance = 0.5F;
        random_.shuffle(order_);
        const bool isFresh = !best_ || random_.chance(freshChance);
        Seating next = isFresh ? Seating{} : loosened(*best_);
        if ((isFresh || random_.chance(redrawChance)) && !redraw(next, isFresh))
            return best_;
        for (const int entry : order_)
            if (!next.seats.contains(entry))
                seat(next, entry);
        if (!best_ || next.seats.size() >= best_->seats.size())
            best_ = std::move(next);
        return best_;
    }

private:
    int lengthOf(int entry) const { return static_cast<int>(request_.entries[entry].size()); }

    Seating loosened(Seating seating) {
        constexpr int mostUnseated = 3;
        for (int left = random_.between(1, mostUnseated); left > 0 && !seating.seats.empty(); --left)
            seating.seats.erase(
                std::next(seating.seats.begin(), random_.below(static_cast<int>(seating.seats.size()))));
        return seating;
    }

    /// Draws blocks around the seated entries, with slots for as many others as it can.
    bool redraw(Seating& seating, bool isFresh) {
        constexpr float missingSlotPenalty = 0.7F;
        constexpr std::int64_t failures = 300;
        const Grid blank = blankGrid(request_);
        BlockRules rules = latticeRules(blank.width(), blank.height(), request_.mostEntries, random_);
        rules.start.setLanguage(request_.language);
        if (isFresh)
            seating.lattice = rules.start;
        std::vector<Slot> seated;
        for (const auto& [entry, slot] : seating.seats)
            seated.push_back(slot);
        const Grid& base = rules.keepsBlocks || isFresh ? seating.lattice : seating.blocks;
        rules.start = framed(withSeated(base, seating, request_), seated, Symmetry::HalfTurn).value();
        constexpr int mostForced = 2;
        int left = random_.between(1, mostForced);
        for (const int entry : order_)
            if (!seating.seats.contains(entry) && left-- > 0)
                force(rules.start, seating, entry);

        std::map<int, int> wanted;
        for (int at = 0; at < std::ssize(order_); ++at)
            if (at < rules.mostEntries / 2 || seating.seats.contains(order_[at]))
                ++wanted[lengthOf(order_[at])];
        for (const auto& [length, count] : wanted)
            rules.tastes.push_back({entryOfExactly(length), missingSlotPenalty, count, rules.mostEntries});
        std::optional<Draft> draft = draftBlocks(rules, odds_, random_, deadline_);
        std::optional<Filled> filled =
            draft ? filler_.tryFill(draft->grid, failures, deadline_) : std::nullopt;
        if (!filled)
            return false;
        seating.blocks = std::move(draft->grid);
        for (Cell& cell : seating.blocks)
            cell.answer.clear();
        seating.fill = std::move(*filled);
        return true;
    }

    /// Seats an entry anywhere that its letters agree, and adds the blocks that end it.
    void force(Grid& grid, Seating& seating, int entry) {
        std::vector<Slot> places;
        for (const Position at : grid.positions())
            for (const Direction direction : {Direction::Across, Direction::Down})
                places.push_back({at, direction, lengthOf(entry)});
        for (const Slot& slot : likeliest(std::move(places), grid, entry)) {
            std::optional<Grid> next = framed(grid, {slot}, Symmetry::HalfTurn);
            if (!next || !std::ranges::all_of(slot.cells(), [&](Position at) { return next->isOpen(at); }))
                continue;
            writeEntry(*next, slot, request_.entries[entry]);
            if (completeEntries(*next) != std::ssize(seating.seats) + 1)
                continue;
            grid = std::move(*next);
            seating.seats[entry] = slot;
            return;
        }
    }

    /// The slots whose letters agree with the entry. Those that share the most come first, since each shared
    /// letter leaves one crossing fewer to fill.
    std::vector<Slot> likeliest(std::vector<Slot> slots, const Grid& grid, int entry) {
        const CellTexts& texts = request_.entries[entry];
        std::erase_if(slots, [&](const Slot& slot) {
            return slot.length != lengthOf(entry) || std::ranges::any_of(slot.cells(), [&](Position at) {
                       return !grid.isOpen(at) ||
                              (!grid[at].answer.empty() &&
                               grid.folded(grid[at].answer) != grid.folded(texts[slot.offsetOf(at)]));
                   });
        });
        random_.shuffle(slots);
        std::ranges::stable_sort(slots, std::greater(), [&](const Slot& slot) {
            return std::ranges::count_if(slot.cells(), [&](Position at) { return !grid[at].answer.empty(); });
        });
        return slots;
    }

    void seat(Seating& seating, int entry) {
        constexpr std::int64_t failures = 40;
        const Grid before = withSeated(seating.blocks, seating, request_);
        for (const Slot& slot : likeliest(SlotMap(before).all(), before, entry)) {
            Grid grid = before;
            writeEntry(grid, slot, request_.entries[entry]);
            if (completeEntries(grid) != std::ssize(seating.seats) + 1)
                continue;
            if (auto filled = filler_.tryFill(grid, failures, deadline_)) {
                seating.seats[entry] = slot;
                seating.fill = std::move(*filled);
                return;
            }
        }
    }

    const BuildRequest& request_;
    const Deadline& deadline_;
    Random random_;
    WordOdds odds_;
    TrialFiller filler_;
    std::vector<int> order_;
    std::optional<Seating> best_;
};

} // namespace

std::optional<ProvenPattern> seatInLattice(const BuildRequest& request, const FillWords& words,
                                           const Deadline& deadline,
                                           const std::function<void(const ProvenPattern&)>& found) {
    std::mutex mutex;
    std::optional<ProvenPattern> best;
    std::atomic<std::ptrdiff_t> mostSeated = -1;
    runOnThreads(std::max(1, request.threads), [&](int thread) {
        LatticeSeater seater(request, words, deadline, Random(request.seed + thread).next());
        while (!deadline.passed() && mostSeated < std::ssize(request.entries)) {
            const std::optional<Seating>& seating = seater.advance();
            const std::scoped_lock lock(mutex);
            if (seating && std::ssize(seating->seats) > mostSeated) {
                mostSeated = std::ssize(seating->seats);
                found(best.emplace(
                    ProvenPattern{withSeated(seating->blocks, *seating, request), seating->fill, words}));
            }
        }
    });
    return best;
}

} // namespace cwh
