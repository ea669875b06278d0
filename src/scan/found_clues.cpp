#include "scan/found_clues.h"

#include "scan/clue_alignment.h"
#include "scan/ocr_mending.h"

#include <algorithm>
#include <utility>

namespace cwh {
namespace {

/// The share of a column's numbers that the grid must have free, for the column to be its own.
constexpr double leastProvenShare = 0.25;
/// A short column fits by chance more easily, so each is judged as if it had this many more clues.
constexpr double shortColumnHandicap = 3;

struct AlignedColumn {
    const ClueColumn* column = nullptr;
    ColumnAlignment alignment;

    double labels() const { return std::ranges::count(column->lines, true, &ClueLine::hasLabel); }
    double merit() const { return alignment.score / (labels() + shortColumnHandicap); }
};

bool hasOwnNumber(const AlignedClue& clue, std::span<const Slot> entries) {
    const std::vector<ClueNumber>& numbers = clue.lines.front().numbers;
    return clue.entry && !numbers.empty() && numbers.front().number == entries[*clue.entry].number;
}

/// Marks the entries that the column is sure of: those from its first rightly numbered clue to its last.
void claimEntries(const ColumnAlignment& alignment, std::span<const Slot> entries, std::vector<bool>& taken) {
    std::vector<int> unproven;
    bool hasBegun = false;
    for (const AlignedClue& clue : alignment.clues) {
        const bool isProven = hasOwnNumber(clue, entries);
        hasBegun = hasBegun || isProven;
        if (hasBegun && clue.entry)
            unproven.push_back(*clue.entry);
        for (; isProven && !unproven.empty(); unproven.pop_back())
            taken[unproven.back()] = true;
    }
}

/// A list counts even if it fits badly, since the grid may be at fault, unless another has taken its place.
bool belongsToGrid(const AlignedColumn& aligned, std::span<const Slot> entries,
                   const std::vector<bool>& taken) {
    const std::optional<Direction> heading = aligned.column->heading;
    const auto isProven = [&](const AlignedClue& clue) {
        return hasOwnNumber(clue, entries) && heading != turned(entries[*clue.entry].direction);
    };
    if (std::ranges::count_if(aligned.alignment.clues, isProven) >= leastProvenShare * aligned.labels())
        return true;
    for (std::size_t index = 0; index < entries.size(); ++index)
        if (taken[index] && entries[index].direction == heading)
            return false;
    return heading.has_value();
}

/// The columns that fit best choose their entries first. So the order of columns on the page hardly matters,
/// and another puzzle's clues find nothing left.
std::vector<AlignedColumn> shareOutEntries(std::span<const ClueColumn> columns,
                                           std::span<const Slot> entries) {
    std::vector<bool> taken(entries.size());
    std::vector<AlignedColumn> waiting;
    for (const ClueColumn& column : columns)
        waiting.push_back({&column, alignColumn(column, entries, taken)});
    std::vector<AlignedColumn> accepted;
    while (!waiting.empty()) {
        const auto best = std::ranges::max_element(waiting, {}, &AlignedColumn::merit);
        const double hope = std::exchange(best->alignment, alignColumn(*best->column, entries, taken)).score;
        if (best->alignment.score < hope)
            continue;
        if (belongsToGrid(*best, entries, taken)) {
            claimEntries(best->alignment, entries, taken);
            accepted.push_back(*best);
        }
        waiting.erase(best);
    }
    return accepted;
}

void addWrappedLines(FoundClue& clue, std::span<const ClueLine> lines) {
    for (const ClueLine& line : lines) {
        appendWrappedLine(clue.read.text, line.text);
        clue.isDoubtful = clue.isDoubtful || line.isDoubtful;
    }
}

FoundClue clueFromLines(const ClueColumn& column, std::span<const ClueLine> lines, Direction direction) {
    const ClueLine& first = lines.front();
    FoundClue clue{.read = {direction, first.numbers, first.wording},
                   .snippet = {column.page, first.box},
                   .isOcr = column.isOcr,
                   .isDoubtful = first.isDoubtful};
    addWrappedLines(clue, lines.subspan(1));
    for (const ClueLine& line : lines)
        clue.snippet.box = united(clue.snippet.box, line.box);
    return clue;
}

/// Turns the aligned columns into clues, with at most one for each entry.
class ClueGatherer {
public:
    explicit ClueGatherer(std::span<const Slot> entries) : entries_(entries) {}

    void addColumn(const ClueColumn& column, std::span<const AlignedClue> clues) {
        const auto first =
            std::ranges::find_if(clues, [](const AlignedClue& clue) { return clue.entry.has_value(); });
        Direction direction = column.heading ? *column.heading : entries_[*first->entry].direction;
        const AlignedClue* last = nullptr;
        for (const AlignedClue& aligned : clues) {
            if (aligned.entry) {
                // Text between two clues may have belonged to the first.
                if (last && last + 1 != &aligned && !last[1].lines.front().hasLabel)
                    placed_[*last->entry].isDoubtful = true;
                direction = entries_[*aligned.entry].direction;
                place(clueFromLines(column, aligned.lines, direction), aligned);
                last = &aligned;
            } else if (!aligned.lines.front().numbers.empty()) {
                strays_.push_back(clueFromLines(column, aligned.lines, direction));
            }
        }
        if (!last)
            return;
        if (last->lines.back().length == 0)
            unfinished_.insert(*last->entry);
        if (const ClueLine& top = column.lines.front();
            first == clues.begin() + 1 && top.canContinue && !top.hasLabel)
            carriedOver_[*first->entry - 1] = clues.front().lines;
    }

    std::vector<FoundClue> finish() {
        std::vector<FoundClue> clues;
        for (auto& [entry, clue] : placed_) {
            if (unfinished_.contains(entry) && carriedOver_.contains(entry))
                addWrappedLines(clue, carriedOver_[entry]);
            if (clue.isOcr) {
                clue.read.text = mendOcrClue(clue.read.text);
                clue.isDoubtful = clue.isDoubtful || looksMisread(clue.read.text);
            }
            clues.push_back(std::move(clue));
        }
        clues.insert(clues.end(), strays_.begin(), strays_.end());
        return clues;
    }

private:
    void place(FoundClue clue, const AlignedClue& aligned) {
        const bool isProven = hasOwnNumber(aligned, entries_);
        clue.entry = entries_[*aligned.entry];
        clue.isDoubtful = clue.isDoubtful || !isProven;
        if (isProven || !placed_.contains(*aligned.entry))
            placed_[*aligned.entry] = std::move(clue);
    }

    std::span<const Slot> entries_;
    std::map<int, FoundClue> placed_;
    std::vector<FoundClue> strays_;
    /// The entries whose clue ends a column, and the lines at the top of another that may finish it.
    std::set<int> unfinished_;
    std::map<int, std::span<const ClueLine>> carriedOver_;
};

} // namespace

std::vector<FoundClue> findClues(std::span<const ClueColumn> columns, const SlotMap& map) {
    ClueGatherer gatherer(map.all());
    for (const auto& [column, alignment] : shareOutEntries(columns, map.all()))
        gatherer.addColumn(*column, alignment.clues);
    return gatherer.finish();
}

} // namespace cwh
