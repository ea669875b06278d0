#pragma once

#include "board/puzzle.h"

#include <QObject>
#include <QUndoStack>

#include <functional>

namespace cwh {

struct Format;

enum class Mode : std::uint8_t { Edit, Solve };

/// The open puzzle, its file and its history. Every change goes through edit().
class Document : public QObject {
    Q_OBJECT

public:
    Document();

    const Puzzle& puzzle() const { return puzzle_; }
    const Grid& grid() const { return puzzle_.grid; }
    const SlotMap& slotMap() const { return slotMap_; }
    QUndoStack& history() { return history_; }

    Mode mode() const { return mode_; }
    void setMode(Mode mode);
    /// The layer that typing changes in this mode.
    Layer layer() const { return mode_ == Mode::Edit ? Layer::Answers : Layer::Guesses; }

    /// Whether an edit may join the step before it, if that has the same description.
    enum class Merge : std::uint8_t { No, WithPrevious };
    /// Makes `change` one undo step, or none if it changes nothing. If it throws, the puzzle is untouched.
    void edit(const QString& description, const std::function<void(Puzzle&)>& change,
              Merge merge = Merge::No);

    /// The timer is kept beside the puzzle, so that undo does not wind it back.
    int seconds() const { return seconds_; }
    void setSeconds(int seconds) { seconds_ = seconds; }
    /// The puzzle with its timer, as it is stored.
    Puzzle snapshot() const;

    /// Starts afresh on another puzzle.
    void replace(Puzzle puzzle, Mode mode, const QString& path = {}, const Format* format = nullptr);
    /// Throws Error, and then nothing has changed.
    void open(const QString& path);
    void save(const QString& path, const Format& format);

    /// Empty, and null, until the puzzle has a file.
    const QString& path() const { return path_; }
    const Format* format() const { return format_; }
    QString displayName() const;
    bool isModified() const { return !history_.isClean(); }

signals:
    /// The puzzle, or the mode in which it is seen.
    void changed();
    /// The user has made a new change; changed() has gone before.
    void edited();
    /// Another puzzle took its place; changed() follows.
    void replaced();
    /// The path, or whether there is unsaved work.
    void fileStateChanged();
    void warned(const QString& message);

private:
    friend class PuzzleEdit;
    void announceChange();

    Puzzle puzzle_;
    SlotMap slotMap_{puzzle_.grid};
    Mode mode_ = Mode::Edit;
    int seconds_ = 0;
    QString path_;
    const Format* format_ = nullptr;
    QUndoStack history_;
};

} // namespace cwh
