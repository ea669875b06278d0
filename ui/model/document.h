#pragma once

#include "board/relayout.h"
#include "formats/puzzle_file.h"
#include "model/attempt.h"
#include "model/drafts.h"
#include "storage/autosave_file.h"

#include <QObject>
#include <QUndoStack>

#include <functional>

namespace cwh {

enum class Mode : std::uint8_t { Edit, Solve };

/// A puzzle read from disk and not yet shown.
struct OpenedFile {
    /// Throws Error. Any thread may call it.
    static OpenedFile read(const QString& path);

    QString path;
    QByteArray stamp;
    LoadedPuzzle loaded;
};

/// The open puzzle, its file and its history. Every change goes through edit().
class Document : public QObject {
    Q_OBJECT

public:
    Document();

    const Puzzle& puzzle() const { return puzzle_; }
    const Grid& grid() const { return puzzle_.grid; }
    const SlotMap& slotMap() const { return slotMap_; }
    QUndoStack& history() { return history_; }
    Drafts& drafts() { return drafts_; }

    Mode mode() const { return mode_; }
    void setMode(Mode mode);
    /// The layer that typing changes in this mode.
    Layer layer() const { return mode_ == Mode::Edit ? Layer::Answers : Layer::Guesses; }

    /// Whether an edit may merge with the previous undo step, if that has the same description.
    enum class Merge : std::uint8_t { No, WithPrevious };
    /// Makes `change` one undo step, or none if it changes nothing. If it throws, the puzzle is untouched.
    /// A change that would disturb locked answers is refused with a warning.
    void edit(const QString& description, const std::function<void(Puzzle&)>& change,
              Merge merge = Merge::No);
    /// Sets the solver's part as one undo step that is not the user's own move, and so starts no timer.
    void takeAttempt(const QString& description, const Attempt& attempt);

    /// While changed() is emitted: the cell, if its letters and marks are all that changed, as after a
    /// keystroke. Whatever follows from the clues and the layout then still holds.
    std::optional<Position> typedCell() const { return typedCell_; }

    /// The timer is stored outside the puzzle, so that undo does not rewind it.
    int seconds() const { return seconds_; }
    void setSeconds(int seconds);
    /// The puzzle with its timer, as it is stored.
    Puzzle snapshot() const;

    /// Replaces the document with an untitled puzzle.
    void replace(Puzzle puzzle, Mode mode);
    /// Opens in Solve mode, unless the puzzle is clearly still under construction.
    void open(OpenedFile file);
    /// Throws Error on failure, leaving everything unchanged.
    void save(const QString& path, const Format& format);

    /// Includes the drafts.
    Autosave autosave() const;
    /// The recovered work counts as unsaved.
    void recover(Autosave work);

    /// Empty, and null, until the puzzle has a file.
    const QString& path() const { return file_.path; }
    const Format* format() const { return file_.format; }
    QString displayName() const;
    /// Whether the file's content has been changed externally since it was opened or saved.
    bool isChangedOnDisk() const;
    /// While the solver's progress is kept elsewhere, it does not count as unsaved. Another puzzle clears
    /// this.
    void setProgressKept(bool kept);
    /// For work that is in no file, though it has no history.
    void markUnsaved();
    bool isEditedSinceSave() const {
        return progressKept_ ? revision_ != savedRevision_ : !history_.isClean();
    }
    bool hasUnsavedDrafts() const;
    /// What the last save had to leave out, as described by losses().
    const QStringList& leftOut() const { return progressKept_ ? file_.settingLeftOut : file_.leftOut; }
    /// Whether there is work that closing would lose.
    bool isModified() const { return isEditedSinceSave() || !leftOut().isEmpty(); }

signals:
    /// The puzzle or the mode has changed.
    void changed();
    /// The user has made a new edit. Emitted after changed().
    void edited();
    void timerChanged();
    /// The coming change is from takeAttempt().
    void aboutToTakeAttempt();
    void aboutToBeReplaced();
    /// Another puzzle has replaced this one. Emitted before changed().
    void replaced();
    void saved();
    /// The path or the modified state has changed.
    void fileStateChanged();
    /// What the last edit did to the clues, if anything. Emitted after edited().
    void cluesFollowed(const ClueChanges& changes);
    void warned(const QString& message);

private:
    friend class PuzzleEdit;

    struct File {
        QString path;
        const Format* format = nullptr;
        QByteArray stamp;
        QStringList leftOut;
        /// The same, but for the solver's part.
        QStringList settingLeftOut;
    };

    void start(Puzzle puzzle, Mode mode, File file);
    void announceChange(std::optional<Position> typedCell = {});

    Puzzle puzzle_;
    SlotMap slotMap_{puzzle_.grid};
    Mode mode_ = Mode::Edit;
    std::optional<Position> typedCell_;
    bool announcing_ = false;
    int seconds_ = 0;
    /// Names the state of all but the solver's part. Undo brings back an earlier number.
    int revision_ = 0;
    int lastRevision_ = 0;
    std::optional<int> savedRevision_ = 0;
    bool progressKept_ = false;
    File file_;
    QUndoStack history_;
    Drafts drafts_;
};

} // namespace cwh
