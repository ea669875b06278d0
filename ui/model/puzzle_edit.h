#pragma once

#include "model/document.h"

#include <QUndoCommand>

#include <optional>

namespace cwh {

/// One undo step. It stores the other version of whatever changed, so undo and redo are the same swap.
class PuzzleEdit : public QUndoCommand {
public:
    PuzzleEdit(Document& document, const QString& description, Puzzle edited, Document::Merge merge);

    void undo() override { exchange(); }
    void redo() override { exchange(); }

    int id() const override { return mergeable_ && whole_ ? 1 : -1; }
    /// The older step already stores the whole puzzle as it was before both edits.
    bool mergeWith(const QUndoCommand* later) override { return later->text() == text(); }

private:
    void exchange();
    std::optional<Position> typedCell() const;

    Document& document_;
    bool mergeable_;
    int revision_;
    /// Most steps change a cell or two, and copying a large grid for each keystroke would cost too much.
    std::vector<std::pair<Position, Cell>> cells_;
    std::optional<Puzzle> whole_;
};

} // namespace cwh
