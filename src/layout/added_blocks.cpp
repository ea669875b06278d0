#include "layout/added_blocks.h"

#include "base/error.h"
#include "fill/given_entries.h"
#include "layout/grid_flow.h"
#include "layout/pattern_search.h"
#include "layout/word_frame.h"

#include <algorithm>

namespace cwh {
namespace {

bool isBarred(const Grid& grid) {
    return std::ranges::any_of(grid,
                               [](const Cell& cell) { return cell.style.barRight || cell.style.barBelow; });
}

bool isSmall(const Grid& grid) {
    constexpr int smallestLarge = 100;
    return grid.width() * grid.height() < smallestLarge;
}

/// Each entry is a choice, which its cells share; an unchecked cell is one of its own. The mean over the open
/// cells of a rectangle.
double entriesPerCell(const Grid& grid, const SlotMap& map, Position corner, int width, int height) {
    double shares = 0;
    int cells = 0;
    for (Position at = corner; at.row < corner.row + height; ++at.row)
        for (at.col = corner.col; at.col < corner.col + width; ++at.col) {
            if (!grid.isOpen(at))
                continue;
            ++cells;
            for (const Direction direction : {Direction::Across, Direction::Down}) {
                const std::optional<int> slot = map.indexAt(at, direction);
                shares += slot ? 1.0 / map.all()[*slot].length : 1;
            }
        }
    return cells > 0 ? shares / cells : 1;
}

bool isLattice(const Grid& grid) {
    constexpr int cellsPerUnchecked = 4;
    return std::ranges::any_of(lintGrid(grid), [&](const GridWarning& warning) {
        return warning.kind == GridWarning::Kind::Unchecked &&
               std::ssize(warning.cells) * cellsPerUnchecked > statisticsOf(grid).openCells;
    });
}

/// Whether a fill failed for a reason that no block would mend.
bool isBeyondBlocks(const FillResult& result) {
    using enum Obstacle::Kind;
    const auto* failure = std::get_if<Impossible>(&result);
    return failure && failure->obstacle &&
           (failure->obstacle->kind == ForeignLetter || failure->obstacle->kind == RareLetter ||
            failure->obstacle->kind == Repeat);
}

enum class Weave : std::uint8_t { FullyChecked, Open, Lattice };

/// One way to look for blocks.
struct Approach {
    Weave weave = Weave::FullyChecked;
    Symmetry symmetry = Symmetry::None;
    /// Whether editors' limits on entries and blocks hold.
    bool isLimited = true;
    bool isClean = true;
};

class BlockAdder {
public:
    BlockAdder(const FillRequest& request, bool isFinished)
        : request_(request), clean_(cleanWords(request.words)), isFinished_(isFinished),
          typed_(isFinished ? std::vector<Slot>() : typedWords(request.grid)),
          plain_(framed(request.grid, typed_, Symmetry::None).value()) {}

    /// With only the blocks that end the typed words.
    const Grid& plainFrame() const { return plain_; }

    std::optional<ProvenPattern> search(const Deadline& deadline) const {
        constexpr int draftsPerApproach = 120;
        const std::vector<Approach> all = approaches();
        for (const Approach& approach : all) {
            const std::optional<Grid> start = startOf(approach);
            if (!start)
                continue;
            const bool isLast = &approach == &all.back();
            const PatternSearch search{
                .rules = [&](Random& random) { return rulesFor(approach, *start, random); },
                .words = approach.isClean && clean_ ? *clean_ : request_.words,
                .threads = request_.threads,
                .seed = request_.seed,
                .mostDrafts = isLast ? INT_MAX : draftsPerApproach,
                .mostMisses = 2 * draftsPerApproach};
            if (auto proven = findPattern(search, isLast ? deadline : deadline.within(deadline.left() / 3)))
                return proven;
        }
        return std::nullopt;
    }

private:
    /// Each gives up something that the one before it kept.
    std::vector<Approach> approaches() const {
        const bool lattice = isLattice(request_.grid);
        const Weave weave = lattice ? Weave::Lattice : Weave::FullyChecked;
        const Weave loosest = lattice ? Weave::Lattice : Weave::Open;
        std::vector<Approach> all{{weave, request_.symmetry}};
        // A small grid's limit on blocks is generous already.
        if (!isSmall(plain_))
            all.push_back({weave, request_.symmetry, false});
        if (request_.symmetry != Symmetry::None)
            all.push_back({weave, Symmetry::None, isSmall(plain_)});
        all.push_back({loosest, Symmetry::None, isSmall(plain_)});
        all.push_back({loosest, Symmetry::None, false, false});
        return all;
    }

    BlockRules rulesFor(const Approach& approach, const Grid& start, Random& random) const {
        constexpr float changePenalty = 1.5;
        BlockRules rules = approach.weave == Weave::Lattice ? britishRules(start, std::nullopt, random)
                           : approach.weave == Weave::Open
                               ? openWeaveRules(start, random)
                               : americanRules(start, americanEntryLimit(start), random);
        rules.symmetry = approach.symmetry;
        rules.pardon = MotifTally(request_.grid, rules.laws).penalty();
        if (isFinished_)
            rules.tastes.push_back({"X", changePenalty});
        if (!approach.isLimited)
            rules.mostEntries = rules.mostBlocks = INT_MAX;
        return rules;
    }

    /// Absent if the blocks that the approach forces already rule it out.
    std::optional<Grid> startOf(const Approach& approach) const {
        std::optional<Grid> start = framed(request_.grid, typed_, approach.symmetry);
        if (!start || approach.weave != Weave::FullyChecked)
            return start;
        start = withoutShortRuns(*start, approach.symmetry);
        Random random(0);
        const BlockRules rules = rulesFor(approach, *start, random);
        const bool isSound = MotifTally(*start, rules.laws).penalty() <= rules.pardon &&
                             cellsCutOff(*start) <= cellsCutOff(plain_) &&
                             statisticsOf(*start).blocks <= rules.mostBlocks;
        return isSound ? start : std::nullopt;
    }

    const FillRequest& request_;
    std::optional<FillWords> clean_;
    /// The setter has drawn a pattern, so letters that stop short of a block are only part of an entry.
    bool isFinished_;
    std::vector<Slot> typed_;
    Grid plain_;
};

} // namespace

bool isTooOpen(const Grid& grid) {
    // Published 15×15 grids have at least 0.33 in all, and 0.30 in their most open part. A blank 6×6 has
    // 0.33.
    constexpr double leastInSmallGrid = 0.35;
    constexpr double leastInLargeGrid = 0.31;
    constexpr double leastInArea = 0.27;
    constexpr int areaSide = 8;
    if (isBarred(grid))
        return false;
    const SlotMap map(grid);
    const double least = isSmall(grid) ? leastInSmallGrid : leastInLargeGrid;
    return entriesPerCell(grid, map, {}, grid.width(), grid.height()) < least ||
           std::ranges::any_of(grid.positions(), [&](Position corner) {
               return grid.contains({corner.row + areaSide - 1, corner.col + areaSide - 1}) &&
                      entriesPerCell(grid, map, corner, areaSide, areaSide) < leastInArea;
           });
}

FillResult fillAddingBlocks(const FillRequest& request, const std::stop_token& stop,
                            const FillProgress& progress) {
    if (isBarred(request.grid) || std::min(request.grid.width(), request.grid.height()) < shortestGoodEntry)
        return fill(request, stop, progress);
    const Deadline deadline(request.timeout, stop);
    const bool isFinished = statisticsOf(request.grid).blocks > 0 && !isTooOpen(request.grid);
    constexpr Seconds patienceWithPattern{2};
    FillRequest asItIs = request;
    asItIs.words = cleanWords(request.words).value_or(request.words);
    asItIs.timeout = isFinished ? std::min(patienceWithPattern, request.timeout / 4) : Seconds(0);
    asItIs.improve = isFinished ? request.improve : Seconds(0);
    if (FillResult result = fill(asItIs, stop, isFinished ? progress : FillProgress());
        (isFinished && std::holds_alternative<Filled>(result)) || isBeyondBlocks(result))
        return result;

    const BlockAdder adder(request, isFinished);
    if (const auto repeat = findGivenRepeat(adder.plainFrame()))
        fail("{} is in the grid twice, and a fill repeats no entry",
             spell(request.grid, repeat->conflict.front(), Layer::Answers));
    FillRequest rest = request;
    if (const std::optional<ProvenPattern> proven = adder.search(deadline)) {
        rest.grid = proven->pattern;
        rest.words = proven->words;
        return improveKnownFill(rest, proven->fill.grid, stop, progress);
    }
    if (deadline.passed())
        return stop.stop_requested() ? FillResult(Cancelled{}) : TimedOut{};
    // No draft was lawful. A plain fill can say what is in the way.
    rest.timeout = deadline.left();
    return fill(rest, stop, progress);
}

bool gaveUpSymmetry(const Grid& grid, const Grid& filled, Symmetry symmetry) {
    const auto lacksPartner = [&](Position at) {
        return filled[at].kind == CellKind::Block &&
               std::ranges::any_of(orbit(filled, at, symmetry),
                                   [&](Position partner) { return filled.isOpen(partner); });
    };
    return statisticsOf(filled).blocks > statisticsOf(grid).blocks &&
           std::ranges::any_of(filled.positions(), lacksPartner);
}

} // namespace cwh
