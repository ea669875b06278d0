#include "model/document.h"

#include "board/clue_text.h"
#include "board/markup.h"
#include "formats/puz/lock.h"
#include "formats/text/givens.h"
#include "model/puzzle_edit.h"
#include "services/qt_text.h"

#include <QFileInfo>
#include <QScopedValueRollback>

#include <algorithm>

namespace cwh {
namespace {

/// Edit mode shows the answers, so any sign that a puzzle is meant for solving selects Solve mode.
Mode naturalMode(const Puzzle& puzzle) {
    const SlotMap map(puzzle.grid);
    const auto clued =
        std::ssize(puzzle.otherClues) +
        std::ranges::count_if(map.all(), [&](const Slot& slot) { return !puzzle.clue(slot).text.empty(); });
    const bool begun = std::ranges::any_of(puzzle.grid, [](const Cell& cell) { return !cell.guess.empty(); });
    const bool filled = std::ranges::none_of(
        puzzle.grid, [](const Cell& cell) { return cell.isOpen() && cell.answer.empty(); });
    const bool published = puzzle.lock || 2 * clued > std::ssize(map.all()) ||
                           (filled && (clued > 0 || !puzzle.about.copyright.empty()));
    return begun || (published && !hasDrafts(puzzle)) ? Mode::Solve : Mode::Edit;
}

std::ptrdiff_t answerCount(const Grid& grid) {
    return std::ranges::count_if(grid, [](const Cell& cell) { return !cell.answer.empty(); });
}

} // namespace

OpenedFile OpenedFile::read(const QString& path) {
    // Stamp before loading, so that a change in between causes a prompt instead of going unnoticed.
    return {QFileInfo(path).absoluteFilePath(), stampOf(path), loadPuzzle(path)};
}

Document::Document() {
    connect(&history_, &QUndoStack::cleanChanged, this, &Document::fileStateChanged);
}

void Document::setMode(Mode mode) {
    // A draft belongs to the layer that it was typed on.
    drafts_.commit();
    if (std::exchange(mode_, mode) != mode)
        announceChange();
}

void Document::edit(const QString& description, const std::function<void(Puzzle&)>& change, Merge merge) {
    Puzzle next = puzzle_;
    change(next);
    if (next == puzzle_)
        return;
    if (disturbsLock(puzzle_, next)) {
        emit warned(tr("The answers are locked. To change the grid, first use File ▸ Unlock Answers."));
        return;
    }
    if (answerCount(next.grid) > answerCount(puzzle_.grid) && hasOnlyTextLetters(puzzle_))
        settleTextLetters(next);
    const ClueChanges changes = followLayout(next, puzzle_.grid);
    dropStaleDrafts(next, puzzle_);
    history_.push(new PuzzleEdit(*this, description, std::move(next), merge));
    emit edited();
    emit cluesFollowed(changes);
}

void Document::takeAttempt(const QString& description, const Attempt& attempt) {
    Puzzle next = attempt.appliedTo(puzzle_);
    setSeconds(std::exchange(next.progress.seconds, puzzle_.progress.seconds));
    if (next == puzzle_)
        return;
    emit aboutToTakeAttempt();
    history_.push(new PuzzleEdit(*this, description, std::move(next), Merge::No));
}

void Document::setSeconds(int seconds) {
    if (std::exchange(seconds_, seconds) != seconds)
        emit timerChanged();
}

Puzzle Document::snapshot() const {
    Puzzle stored = puzzle_;
    stored.progress.seconds = seconds_;
    return stored;
}

void Document::replace(Puzzle puzzle, Mode mode) {
    start(std::move(puzzle), mode, {});
}

void Document::open(OpenedFile file) {
    settleTextLetters(file.loaded.puzzle);
    const Mode mode = naturalMode(file.loaded.puzzle);
    start(std::move(file.loaded.puzzle), mode, {file.path, file.loaded.format, file.stamp});
    if (puzzle_.rightToLeft)
        file.loaded.warnings.prepend(tr("This puzzle runs right to left, but across words are typed, "
                                        "searched and filled from the left."));
    if (!file.loaded.warnings.isEmpty())
        emit warned(file.loaded.warnings.join('\n'));
}

void Document::save(const QString& path, const Format& format) {
    const Puzzle stored = snapshot();
    const QByteArray stamp = stampOfContent(savePuzzle(stored, path, format));
    file_ = {QFileInfo(path).absoluteFilePath(), &format, stamp, losses(stored, format)};
    if (!file_.leftOut.isEmpty())
        file_.settingLeftOut = losses(Attempt::of(stored).blank().appliedTo(stored), format);
    savedRevision_ = revision_;
    history_.setClean();
    emit saved();
    emit fileStateChanged();
}

Autosave Document::autosave() const {
    const Puzzle drafted = drafts_.appliedTo(snapshot());
    return {disturbsLock(puzzle_, drafted) ? snapshot() : drafted, mode_ == Mode::Solve, file_.path,
            file_.format ? file_.format->id : "", file_.stamp};
}

void Document::recover(Autosave work) {
    start(std::move(work.puzzle), work.solving ? Mode::Solve : Mode::Edit,
          {work.path, formatForId(work.formatId.toStdString()), work.stamp});
    markUnsaved();
}

void Document::setProgressKept(bool kept) {
    if (std::exchange(progressKept_, kept) != kept)
        emit fileStateChanged();
}

void Document::markUnsaved() {
    savedRevision_.reset();
    history_.resetClean();
}

bool Document::hasUnsavedDrafts() const {
    return !drafts_.isEmpty() && !(progressKept_ && isSameSetting(puzzle_, drafts_.appliedTo(puzzle_)));
}

bool Document::isChangedOnDisk() const {
    const QByteArray stamp = stampOf(file_.path);
    return !stamp.isEmpty() && stamp != file_.stamp;
}

QString Document::displayName() const {
    QString title = qt(plainFromMarkup(puzzle_.about.title)).simplified();
    if (!title.isEmpty())
        return title;
    return path().isEmpty() ? tr("Untitled") : QFileInfo(path()).completeBaseName();
}

void Document::start(Puzzle puzzle, Mode mode, File file) {
    emit aboutToBeReplaced();
    puzzle_ = std::move(puzzle);
    slotMap_ = SlotMap(puzzle_.grid);
    seconds_ = puzzle_.progress.seconds;
    mode_ = mode;
    file_ = std::move(file);
    savedRevision_ = revision_;
    progressKept_ = false;
    history_.clear();
    emit replaced();
    announceChange();
    emit fileStateChanged();
}

void Document::announceChange(std::optional<Position> typedCell) {
    if (!typedCell)
        slotMap_ = SlotMap(puzzle_.grid);
    // If a listener edits in its turn, the later ones have yet to catch up with the first change.
    const QScopedValueRollback whileTyped(typedCell_, announcing_ ? std::nullopt : typedCell);
    const QScopedValueRollback whileAnnouncing(announcing_, true);
    emit changed();
}

} // namespace cwh
