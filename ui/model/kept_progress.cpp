#include "model/kept_progress.h"

#include "base/error.h"
#include "formats/files.h"
#include "library/progress_store.h"
#include "solving/board_verdict.h"

#include <QLockFile>

#include <algorithm>

namespace cwh {
namespace {

bool isSolvedAttempt(const Puzzle& puzzle, const WordOracle& oracle) {
    const auto isEmpty = [](const Cell& cell) { return cell.isOpen() && cell.text(Layer::Guesses).empty(); };
    return std::ranges::none_of(puzzle.grid, isEmpty) &&
           judgeBoard(puzzle, Layer::Guesses, oracle).isSolved();
}

} // namespace

bool canKeepProgress(const Puzzle& puzzle) {
    const SlotMap map(puzzle.grid);
    return !puzzle.otherClues.empty() ||
           std::ranges::any_of(map.all(), [&](const Slot& slot) { return !puzzle.clue(slot).text.empty(); });
}

std::optional<Attempt> keptAttempt(const Puzzle& puzzle) {
    Puzzle restored = puzzle;
    return ProgressStore().restore(restored) ? std::optional(Attempt::of(restored)) : std::nullopt;
}

bool isFileAhead(const Puzzle& inFile, const QDateTime& written, const Attempt& kept) {
    const Attempt own = Attempt::of(inFile);
    const bool sameGuesses =
        std::ranges::equal(own.squares, kept.squares, {}, &Attempt::Square::guess, &Attempt::Square::guess);
    // Copying an old file gives it a new date.
    const bool behind = own.letters() < kept.letters() && own.progress.seconds <= kept.progress.seconds;
    if (own.letters() == 0 || sameGuesses || behind)
        return false;
    return written > ProgressStore().states()[progressKey(inFile)].played;
}

Attempt exchangeProgress(const Puzzle& puzzle, const std::optional<Attempt>& base, const WordOracle& oracle) {
    const Attempt ours = Attempt::of(puzzle);
    if (ours == base)
        return keptAttempt(puzzle).value_or(ours);

    // No other window may write between this one's reading and writing.
    constexpr std::chrono::seconds patience(3);
    makeFolder(libraryFolder());
    const QString lockPath = libraryFolder() + "/windows.lock";
    QLockFile turn(lockPath);
    if (!turn.tryLock(patience) && turn.error() == QLockFile::LockFailedError)
        fail("another window is holding {}", lockPath.toStdString());

    ProgressStore store;
    Puzzle kept = puzzle;
    Attempt merged = base && store.restore(kept) ? mergeAttempts(*base, ours, Attempt::of(kept)) : ours;
    kept = merged.appliedTo(std::move(kept));
    store.keep(kept, isSolvedAttempt(kept, oracle));
    return merged;
}

} // namespace cwh
