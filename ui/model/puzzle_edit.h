#pragma once

#include "model/document.h"

#include <QUndoCommand>

#include <optional>

namespace cwh {

/// One undo step. It holds the other version of whatever differs, so undo and redo are the same swap.
class PuzzleEdit : public QUndoCommand {
public:
    PuzzleEdit(Document& document, const QString& description, Puzzle edited, Document::Merge merge);

    void undo() override { exchange(); }
    void redo() override { exchange(); }

    int id() const override { return mergeable_ && whole_ ? 1 : -1; }
    /// The older step already holds the whole puzzle as it was before both.
    bool mergeWith(const QUndoCommand* later) override { return later->text() == text(); }

private:
    void exchange();

    Document& document_;
    bool mergeable_;
    /// Most steps change a cell or two, and a large grid is too heavy to keep for each keystroke.
    std::vector<std::pair<Position, Cell>> cells_;
    std::optional<Puzzle> whole_;
};

} // namespace cwh
