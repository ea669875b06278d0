#include "scan/scanned_puzzle.h"

#include "base/error.h"
#include "scan/ocr_mending.h"
#include "scan/page_credits.h"
#include "scan/settled_grid.h"

#include <algorithm>

namespace cwh {
namespace {

/// The clue under its entry's number. A misread enumeration is put right only if `trustsGrid`.
ListedClue listedForEntry(const FoundClue& clue, bool trustsGrid) {
    ListedClue listed = clue.read;
    if (!clue.entry)
        return listed;
    listed.numbers.resize(std::max<std::size_t>(1, listed.numbers.size()));
    listed.numbers.front() = {clue.entry->number};
    const int length = enumeratedLength(listed.text);
    if (trustsGrid && clue.isOcr && listed.numbers.size() == 1 && length > 0 && length != clue.entry->length)
        listed.text = withMendedLength(listed.text, clue.entry->length);
    return listed;
}

void giveFoundClues(ScannedPuzzle& scanned, std::span<const FoundClue> clues) {
    const auto isEnumerated = [](const FoundClue& clue) { return enumeratedLength(clue.read.text) > 0; };
    const bool needsEnumerations = 2 * std::ranges::count_if(clues, isEnumerated) > std::ssize(clues);
    const auto isInDoubt = [&](Position at) { return scanned.doubtfulCells.contains(at); };
    std::vector<ListedClue> listed;
    std::vector<ListedClue> withoutEntry;
    for (const FoundClue& clue : clues) {
        if (!clue.entry) {
            withoutEntry.push_back(clue.read);
            continue;
        }
        listed.push_back(listedForEntry(clue, std::ranges::none_of(clue.entry->cells(), isInDoubt)));
        scanned.snippets[clue.entry->key()] = clue.snippet;
        const bool lacksEnumeration =
            needsEnumerations && !isEnumerated(clue) && !clue.read.text.starts_with("See ");
        if (clue.isDoubtful || listed.back().text != clue.read.text || (clue.isOcr && lacksEnumeration))
            scanned.doubtfulClues.insert(clue.entry->key());
    }
    scanned.fit = giveClues(scanned.puzzle, listed);
    scanned.fit.withoutEntry.insert(scanned.fit.withoutEntry.end(), withoutEntry.begin(), withoutEntry.end());
    scanned.doubtfulClues.insert(scanned.fit.wrongLength.begin(), scanned.fit.wrongLength.end());
}

} // namespace

ScannedPuzzle interpretPages(std::span<const PageReading> pages, const ChosenCells& chosen) {
    if (pages.empty() || !pages.front().grid)
        fail("the page has no grid");
    const SeenGrid& seen = *pages.front().grid;
    const std::vector<PageColumn> columns = findPageColumns(pages);
    const std::vector<ClueColumn> clueColumns = readClueColumns(columns);
    const Grid asSeen = gridAsSeen(seen, chosen);
    std::vector<FoundClue> clues = findClues(clueColumns, SlotMap(asSeen));
    SettledGrid settled = settleGrid(seen, chosen, clues);
    if (settled.grid != asSeen)
        clues = findClues(clueColumns, SlotMap(settled.grid));

    ScannedPuzzle scanned{.doubtfulCells = std::move(settled.doubtful), .frameInDoubt = seen.frameInDoubt};
    scanned.puzzle.grid = std::move(settled.grid);
    scanned.puzzle.about = readPageCredits(columns, pages.front().gridBox, clues);
    giveFoundClues(scanned, clues);
    return scanned;
}

} // namespace cwh
