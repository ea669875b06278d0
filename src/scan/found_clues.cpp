#include "scan/found_clues.h"

#include "scan/clue_alignment.h"

#include <algorithm>

namespace cwh {
namespace {

/// What a column must score to be taken: a little less than one plainly numbered clue does.
constexpr double leastColumnScore = 3.5;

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

/// The columns that fit best choose their entries first. So the order of columns on the page hardly matters,
/// and another puzzle's clues find nothing left. A column that is not taken gets no clues.
std::vector<ColumnAlignment> shareOutEntries(std::span<const ClueColumn> columns,
                                             std::span<const Slot> entries) {
    std::vector<bool> taken(entries.size());
    std::vector<double> hopes;
    for (const ClueColumn& column : columns)
        hopes.push_back(alignColumn(column, entries, taken).score);
    std::vector<ColumnAlignment> alignments(columns.size());
    while (!hopes.empty() && std::ranges::max(hopes) >= leastColumnScore) {
        const auto best = std::ranges::max_element(hopes) - hopes.begin();
        ColumnAlignment alignment = alignColumn(columns[best], entries, taken);
        if (alignment.score < hopes[best]) {
            hopes[best] = alignment.score;
            continue;
        }
        claimEntries(alignment, entries, taken);
        alignments[best] = std::move(alignment);
        hopes[best] = 0;
    }
    return alignments;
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

    void addColumn(const ClueColumn& column, const ColumnAlignment& alignment) {
        const auto first =
            std::ranges::find_if(alignment.clues, [](const auto& clue) { return clue.entry.has_value(); });
        if (first == alignment.clues.end())
            return;
        Direction direction = entries_[*first->entry].direction;
        for (const AlignedClue& aligned : alignment.clues) {
            const ClueLine& line = aligned.lines.front();
            if (aligned.entry) {
                direction = entries_[*aligned.entry].direction;
                place(clueFromLines(column, aligned.lines, direction), aligned);
            } else if (!line.numbers.empty()) {
                strays_.push_back(clueFromLines(column, aligned.lines, direction));
            } else if (&line == column.lines.data() && line.canContinue && &aligned + 1 == &*first) {
                carriedOver_[*first->entry - 1] = aligned.lines;
            }
        }
        if (const AlignedClue& last = alignment.clues.back(); last.entry && last.lines.back().length == 0)
            unfinished_.insert(*last.entry);
    }

    std::vector<FoundClue> finish() {
        std::vector<FoundClue> clues;
        for (auto& [entry, clue] : placed_) {
            if (unfinished_.contains(entry) && carriedOver_.contains(entry))
                addWrappedLines(clue, carriedOver_[entry]);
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
    const std::vector<ColumnAlignment> alignments = shareOutEntries(columns, map.all());
    ClueGatherer gatherer(map.all());
    for (std::size_t index = 0; index < columns.size(); ++index)
        gatherer.addColumn(columns[index], alignments[index]);
    return gatherer.finish();
}

} // namespace cwh
