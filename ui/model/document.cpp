#include "model/document.h"

#include "board/markup.h"
#include "formats/puzzle_file.h"
#include "model/puzzle_edit.h"
#include "model/qt_text.h"

#include <QFileInfo>

#include <algorithm>

namespace cwh {
namespace {

/// A puzzle that is begun, or has its clues, is there to be solved; any other is still being made.
Mode naturalMode(const Puzzle& puzzle) {
    const SlotMap map(puzzle.grid);
    const auto clued =
        std::ranges::count_if(map.all(), [&](const Slot& slot) { return !puzzle.clue(slot).text.empty(); });
    const bool begun = std::ranges::any_of(puzzle.grid, [](const Cell& cell) { return !cell.guess.empty(); });
    return begun || 2 * clued > std::ssize(map.all()) ? Mode::Solve : Mode::Edit;
}

} // namespace

Document::Document() {
    connect(&history_, &QUndoStack::cleanChanged, this, &Document::fileStateChanged);
}

void Document::setMode(Mode mode) {
    if (std::exchange(mode_, mode) != mode)
        emit changed();
}

void Document::edit(const QString& description, const std::function<void(Puzzle&)>& change, Merge merge) {
    Puzzle next = puzzle_;
    change(next);
    if (next == puzzle_)
        return;
    history_.push(new PuzzleEdit(*this, description, std::move(next), merge));
    emit edited();
}

Puzzle Document::snapshot() const {
    Puzzle stored = puzzle_;
    stored.progress.seconds = seconds_;
    return stored;
}

void Document::replace(Puzzle puzzle, Mode mode, const QString& path, const Format* format) {
    puzzle_ = std::move(puzzle);
    slotMap_ = SlotMap(puzzle_.grid);
    seconds_ = puzzle_.progress.seconds;
    mode_ = mode;
    path_ = path;
    format_ = format;
    history_.clear();
    emit replaced();
    emit changed();
    emit fileStateChanged();
}

void Document::open(const QString& path) {
    LoadedPuzzle loaded = loadPuzzle(path);
    const Mode mode = naturalMode(loaded.puzzle);
    replace(std::move(loaded.puzzle), mode, QFileInfo(path).absoluteFilePath(), loaded.format);
    if (!loaded.warnings.isEmpty())
        emit warned(loaded.warnings.join('\n'));
}

void Document::save(const QString& path, const Format& format) {
    savePuzzle(snapshot(), path, format);
    path_ = QFileInfo(path).absoluteFilePath();
    format_ = &format;
    history_.setClean();
    emit fileStateChanged();
}

QString Document::displayName() const {
    QString title = qt(plainFromMarkup(puzzle_.about.title)).simplified();
    if (!title.isEmpty())
        return title;
    return path_.isEmpty() ? tr("Untitled") : QFileInfo(path_).completeBaseName();
}

void Document::announceChange() {
    slotMap_ = SlotMap(puzzle_.grid);
    emit changed();
}

} // namespace cwh
