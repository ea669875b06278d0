#include "scan/clue_alignment.h"

#include <algorithm>
#include <limits>

namespace cwh {
namespace {

// Scores are rough logarithms of odds.
constexpr double ruledOut = -std::numeric_limits<double>::infinity();
constexpr double sameNumberScore = 5;
constexpr double similarNumberScore = -2;
constexpr double unreadNumberScore = -2.5;
constexpr double otherNumberScore = -4;
constexpr double sameLengthScore = 2;
constexpr double otherLengthScore = -2;
constexpr double underHeadingScore = 0.5;
constexpr double againstHeadingScore = -3;
constexpr double skippedEntryScore = -2.5;
constexpr double strayClueScore = -5;
constexpr double strayTextScore = -0.5;

bool looksLikeNumber(int read, int number) {
    return read % 10 == number % 10 || read / 10 == number || read == number / 10 ||
           (read >= 10 && read / 10 == number / 10);
}

double labelScore(const ClueColumn& column, const ClueLine& line, const Slot& entry) {
    if (line.numbers.empty())
        return !column.isOcr ? ruledOut : line.hasLabel ? unreadNumberScore : 0;
    const ClueNumber& first = line.numbers.front();
    if (first.number == entry.number)
        return sameNumberScore;
    if (!column.isOcr)
        return ruledOut;
    return looksLikeNumber(first.number, entry.number) ? similarNumberScore : otherNumberScore;
}

double headingScore(const ClueColumn& column, const Slot& entry) {
    if (!column.heading)
        return 0;
    return *column.heading == entry.direction ? underHeadingScore : againstHeadingScore;
}

double lengthScore(const ClueLine& line, const Slot& entry) {
    if (line.length == 0)
        return 0;
    return line.length == entry.length ? sameLengthScore : otherLengthScore;
}

/// The best reading of the lines so far that ends in one state. A state is the last entry that got a clue,
/// and whether the present line is still in that clue or in stray text after it.
struct AlignmentStep {
    double score = ruledOut;
    int from = 0;
    bool opens = false;

    void offer(double offered, int state, bool opensClue) {
        if (offered > score)
            *this = {offered, state, opensClue};
    }
};

using AlignmentRow = std::vector<AlignmentStep>;

constexpr int beforeAnyClue = 0;

constexpr int stateInClue(int entry) {
    return 2 * entry + 1;
}

constexpr int stateAfterClue(int entry) {
    return 2 * entry + 2;
}

void offerStrayText(AlignmentRow& row, const AlignmentRow& above, const ClueLine& line) {
    const double score = std::max(0.0, line.opening) + (line.hasLabel ? strayClueScore : strayTextScore);
    for (int state = beforeAnyClue; state < std::ssize(row); state += 2) {
        if (line.canContinue)
            row[state].offer(above[state].score, state, false);
        row[state].offer(above[state].score + score, state, true);
        if (state != beforeAnyClue && !line.canContinue)
            row[state].offer(above[state - 1].score + score, state - 1, true);
    }
}

void offerClues(AlignmentRow& row, const AlignmentRow& above, const ClueColumn& column, const ClueLine& line,
                std::span<const Slot> entries, const std::vector<bool>& taken) {
    // The best way to have dealt with every earlier entry.
    AlignmentStep earlier;
    for (int index = 0; index < std::ssize(entries); ++index) {
        const Slot& entry = entries[index];
        const int state = stateInClue(index);
        // A column may start anywhere in the list.
        earlier.offer(above[beforeAnyClue].score, beforeAnyClue, true);
        if (!taken[index]) {
            const double length = lengthScore(line, entry);
            if (line.canContinue)
                row[state].offer(above[state].score + length, state, false);
            row[state].offer(earlier.score + line.opening + labelScore(column, line, entry) +
                                 headingScore(column, entry) + length,
                             earlier.from, true);
        }
        earlier.score += skippedEntryScore;
        earlier.offer(above[state].score, state, true);
        earlier.offer(above[stateAfterClue(index)].score, stateAfterClue(index), true);
    }
}

ColumnAlignment traceAlignment(const std::vector<AlignmentRow>& rows, std::span<const ClueLine> lines) {
    const auto best = std::ranges::max_element(rows.back(), {}, &AlignmentStep::score);
    ColumnAlignment alignment{best->score};
    int state = static_cast<int>(best - rows.back().begin());
    for (std::size_t end = lines.size(), line = end; line-- > 0;) {
        const AlignmentStep& step = rows[line + 1][state];
        if (step.opens || line == 0) {
            alignment.clues.push_back(
                {lines.subspan(line, end - line), state % 2 == 1 ? std::optional(state / 2) : std::nullopt});
            alignment.score -= std::max(0.0, lines[line].opening);
            end = line;
        }
        state = step.from;
    }
    std::ranges::reverse(alignment.clues);
    return alignment;
}

} // namespace

ColumnAlignment alignColumn(const ClueColumn& column, std::span<const Slot> entries,
                            const std::vector<bool>& taken) {
    std::vector rows(column.lines.size() + 1, AlignmentRow(2 * entries.size() + 1));
    rows.front()[beforeAnyClue].score = 0;
    for (std::size_t line = 0; line < column.lines.size(); ++line) {
        offerClues(rows[line + 1], rows[line], column, column.lines[line], entries, taken);
        offerStrayText(rows[line + 1], rows[line], column.lines[line]);
    }
    return traceAlignment(rows, column.lines);
}

} // namespace cwh
