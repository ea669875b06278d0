#include "layout/criss_cross.h"

#include "base/parallel.h"
#include "base/random.h"
#include "layout/criss_cross_board.h"

#include <algorithm>
#include <cmath>
#include <limits>

// Simulated annealing. A move lifts a few words, with those that hung on them, and lays each again in its
// best place. Merit is measured in crossings.
namespace cwh {
namespace {

struct Interlock {
    CrissCrossBoard::Places places;
    double merit = std::numeric_limits<double>::lowest();
};

class Interlocker {
public:
    Interlocker(const BuildRequest& request, std::uint64_t seed)
        : board_(request.entries), random_(seed), hasOwnSize_(!request.size),
          limit_(request.size.value_or(GridSize{Grid::maxSide, Grid::maxSide})),
          mostWords_(request.mostEntries.value_or(board_.wordCount())) {}

    /// `timeUsed` gives the share of the time allowed that has gone.
    Interlock anneal(const std::function<double()>& timeUsed, const std::stop_token& stop) {
        layFirstDraft();
        Interlock current{board_.places(), merit()};
        Interlock best = current;
        const int moves = std::min(movesPerWord * board_.wordCount(), mostMoves);
        for (int move = 0; !stop.stop_requested(); ++move) {
            // The clock hurries the cooling only once half the time has gone, so most runs are repeatable.
            const double done = std::max(static_cast<double>(move) / moves, 2 * timeUsed() - 1);
            if (done >= 1)
                break;
            const double heat = std::lerp(firstHeat, lastHeat, done);
            if (rearrange() && merit() >= current.merit + heat * std::log(random_.fraction()))
                current = {board_.places(), merit()};
            else
                board_.restore(current.places);
            if (current.merit > best.merit)
                best = current;
        }
        return best;
    }

private:
    static constexpr int movesPerWord = 2000;
    static constexpr int mostMoves = 40'000;
    static constexpr double firstHeat = 0.6;
    static constexpr double lastHeat = 0.25;
    /// No gain in crossings or size makes up for a word left out.
    static constexpr double meritOfWord = 10'000;
    static constexpr double cellsPerCrossing = 65;
    /// Blurs the choice of a place, so that a word does not always go back where it was.
    static constexpr double placeNoise = 0.5;
    static constexpr int mostChosen = 3;
    /// A move that would lift more is given up: it would be slow, and hardly ever better.
    static constexpr int mostLifted = 6;
    /// How many of the words that have no place are tried in a move.
    static constexpr int mostRetried = 4;

    /// A shape that would not suit a page pays for the margins that it would need.
    double costOf(GridSize size) const {
        constexpr double narrowest = 0.8;
        const double width = size.width;
        const double height = size.height;
        const double area = hasOwnSize_
                                ? std::max(width, narrowest * height) * std::max(height, narrowest * width)
                                : width * height;
        return area / cellsPerCrossing;
    }

    double merit() const {
        const int leftOut = board_.wordCount() - board_.laidCount();
        return board_.crossings() - costOf(board_.extent().size()) - meritOfWord * leftOut;
    }

    std::vector<int> wordsThatAreLaid(bool laid) const {
        std::vector<int> words;
        words.reserve(board_.wordCount());
        for (int word = 0; word < board_.wordCount(); ++word)
            if (board_.places()[word].has_value() == laid)
                words.push_back(word);
        return words;
    }

    void layFirstDraft() {
        std::vector<int> words = wordsThatAreLaid(false);
        std::ranges::stable_sort(words, std::greater(), [&](int word) { return board_.partnersOf(word); });
        layAll(std::move(words));
    }

    /// A word with no place may get one from the words after it.
    void layAll(std::vector<int> words) {
        Extent extent = board_.extent();
        while (std::erase_if(words, [&](int word) { return layWell(word, extent); }) > 0) {
        }
    }

    bool layWell(int word, Extent& extent) {
        const std::optional<SlotKey> place =
            board_.laidCount() == 0 ? firstPlace(word) : bestPlace(word, extent);
        if (!place)
            return false;
        board_.lay(word, *place);
        extent = extent.with(*place, board_.length(word));
        return true;
    }

    SlotKey firstPlace(int word) const {
        return {board_.length(word) <= limit_.width ? Direction::Across : Direction::Down};
    }

    std::optional<SlotKey> bestPlace(int word, const Extent& extent) {
        if (board_.laidCount() >= mostWords_)
            return std::nullopt;
        std::optional<SlotKey> best;
        double bestMerit = std::numeric_limits<double>::lowest();
        board_.forEachPlace(word, [&](SlotKey place, int crossings) {
            const GridSize size = extent.with(place, board_.length(word)).size();
            if (size.width > limit_.width || size.height > limit_.height)
                return;
            const double placeMerit = crossings - costOf(size) + placeNoise * random_.fraction();
            if (placeMerit > bestMerit) {
                best = place;
                bestMerit = placeMerit;
            }
        });
        return best;
    }

    /// The laid words nearest to a random letter, the nearest first.
    std::vector<int> neighbours(int count) {
        std::vector<int> laid = wordsThatAreLaid(true);
        const int centreWord = random_.pick(laid);
        const auto [along, start] = *board_.places()[centreWord];
        const Position centre = start.moved(along, random_.below(board_.length(centreWord)));
        const auto distance = [&](int word) {
            const Extent cells = Extent().with(*board_.places()[word], board_.length(word));
            return std::pair(std::abs(std::clamp(centre.row, cells.top, cells.bottom) - centre.row) +
                                 std::abs(std::clamp(centre.col, cells.left, cells.right) - centre.col),
                             word);
        };
        count = std::min(count, board_.laidCount());
        std::ranges::partial_sort(laid, laid.begin() + count, {}, distance);
        laid.resize(count);
        return laid;
    }

    /// Returns the words that it lifted, which may be more than those given.
    std::vector<int> liftAll(const std::vector<int>& words) {
        std::vector<int> lifted = wordsThatAreLaid(true);
        for (const int word : words)
            if (board_.places()[word])
                board_.lift(word);
        std::erase_if(lifted, [&](int word) { return board_.places()[word].has_value(); });
        return lifted;
    }

    /// False if the move was given up, in which case the board must be restored.
    bool rearrange() {
        std::vector<int> chosen = neighbours(random_.between(1, mostChosen));
        // A word from elsewhere may suit the gap better.
        chosen.push_back(random_.pick(wordsThatAreLaid(true)));
        std::vector<int> waiting = wordsThatAreLaid(false);
        random_.shuffle(waiting);
        waiting.resize(std::min<std::size_t>(waiting.size(), mostRetried));
        std::ranges::copy(liftAll(chosen), std::back_inserter(waiting));
        const std::vector<int> strays = board_.strays();
        if (std::ssize(strays) > mostLifted)
            return false;
        std::ranges::copy(liftAll(strays), std::back_inserter(waiting));
        random_.shuffle(waiting);
        layAll(std::move(waiting));
        return true;
    }

    CrissCrossBoard board_;
    Random random_;
    bool hasOwnSize_;
    GridSize limit_;
    int mostWords_;
};

BuiltGrid gridOfInterlock(const BuildRequest& request, CrissCrossBoard::Places places) {
    CrissCrossBoard board(request.entries);
    board.restore(places);
    const Extent extent = board.extent();
    Grid grid(extent.size().width, extent.size().height);
    grid.setLanguage(request.language);
    std::ranges::fill(grid, Cell{.kind = CellKind::Void});
    for (int word = 0; word < board.wordCount(); ++word) {
        if (!places[word])
            continue;
        auto& [along, start] = *places[word];
        start = {start.row - extent.top, start.col - extent.left};
        for (int offset = 0; offset < board.length(word); ++offset)
            grid[start.moved(along, offset)] = {.answer = request.entries[word][offset]};
    }
    return {{std::move(grid)}, std::move(places)};
}

} // namespace

BuiltGrid buildCrissCross(const BuildRequest& request, const std::stop_token& stop) {
    using Clock = std::chrono::steady_clock;
    constexpr int runs = 2;
    const auto started = Clock::now();
    const auto timeUsed = [&] {
        return request.timeout > Seconds(0) ? (Clock::now() - started) / request.timeout : 1.0;
    };
    Random seeds(request.seed);
    std::array<std::uint64_t, runs> seedOfRun{};
    std::ranges::generate(seedOfRun, [&] { return seeds.next(); });
    std::array<Interlock, runs> results;
    const int threads = std::clamp(request.threads, 1, runs);
    runOnThreads(threads, [&](int thread) {
        for (int run = thread; run < runs; run += threads)
            results[run] = Interlocker(request, seedOfRun[run]).anneal(timeUsed, stop);
    });
    return gridOfInterlock(request, std::ranges::max_element(results, {}, &Interlock::merit)->places);
}

} // namespace cwh
