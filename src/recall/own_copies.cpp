#include "recall/own_copies.h"

#include "base/spelling.h"
#include "base/text.h"
#include "board/clue_text.h"
#include "board/links.h"
#include "recall/clue_keys.h"

#include <algorithm>
#include <unordered_map>

namespace cwh {
namespace {

/// Two different puzzles share far less than this.
constexpr double leastShareOfCopy = 0.5;
/// A batch of many puzzles has many of any easy puzzle's clues, so it needs more.
constexpr double leastShareInMixedBatch = 0.85;

/// How many of the puzzle's entries a batch has.
struct Overlap {
    int byClueOrAnswer = 0;
    int byClue = 0;
    std::uint64_t batchSize = 0;
    /// So that no entry counts twice.
    const Answer* lastEntry = nullptr;
};

} // namespace

PastClues withoutCopiesOf(const Puzzle& puzzle, const PastClues& clues) {
    const PastClues all = clues.without({});
    if (all.empty())
        return clues;
    const std::vector<Answer> entries = allAnswers(puzzle, SlotMap(puzzle.grid));
    std::unordered_map<std::uint64_t, Overlap> overlaps;
    Withheld withheld;
    for (const Answer& entry : entries) {
        const auto count = [&](const ClueShelf& shelf, std::uint32_t clue, bool byClue) {
            Overlap& overlap = overlaps[shelf.batches()[shelf.record(clue).batch].id];
            if (std::exchange(overlap.lastEntry, &entry) != &entry) {
                ++overlap.byClueOrAnswer;
                overlap.byClue += byClue ? 1 : 0;
            }
            return true;
        };
        const std::uint64_t wording = wordingKey(wordingOf(puzzle.clue(entry.head())));
        const std::string answer = gridForm(writtenAnswer(puzzle.grid, entry.steps()));
        withheld.wordings.insert(wording);
        all.forEachClueWorded(wording, [&](const ClueShelf& shelf, std::uint32_t clue) {
            // A rebus makes an answer longer than its entry.
            const std::string_view past = shelf.gridForm(shelf.record(clue).answer);
            if (answer.empty() ? symbolCount(past) >= entry.length() : past == answer)
                count(shelf, clue, true);
        });
        all.forEachClueOf(
            answer, [&](const ClueShelf& shelf, std::uint32_t clue) { return count(shelf, clue, false); });
    }
    for (const ClueShelf& shelf : all.shelves())
        for (const Batch batch : shelf.batches())
            if (const auto found = overlaps.find(batch.id); found != overlaps.end())
                found->second.batchSize += batch.clues;

    const auto entryCount = static_cast<double>(entries.size());
    for (const auto& [id, overlap] : overlaps) {
        if (overlap.byClueOrAnswer >=
            leastShareOfCopy * std::max(entryCount, static_cast<double>(overlap.batchSize)))
            withheld.batches.insert(id);
        else if (overlap.byClue >= leastShareInMixedBatch * entryCount)
            withheld.mixedBatches.insert(id);
    }
    return all.without(std::move(withheld));
}

} // namespace cwh
