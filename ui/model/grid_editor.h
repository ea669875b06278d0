#pragma once

#include "model/workspace.h"
#include "solving/rebus.h"

#include <QCoreApplication>

namespace cwh {

/// The editing commands that act at the cursor. Each call is at most one undo step.
class GridEditor {
    Q_DECLARE_TR_FUNCTIONS(GridEditor)

public:
    explicit GridEditor(Workspace& workspace)
        : workspace_(workspace), document_(workspace.document), cursor_(workspace.cursor) {}

    /// Types one letter per cell, advancing within the entry; `.` and `#` are blocks. False if the text has
    /// neither.
    bool type(const QString& text);
    /// What is typed next does not continue what was typed last.
    void endRun() { blockAhead_.reset(); }
    /// Puts all the text in the current cell.
    void setCell(const QString& text);
    /// The same, and then advances.
    void typeRebus(const QString& text);
    /// The selected region, or else the current cell.
    void clearSelection();
    void backspace();
    void space();
    void toggleBlock();
    void toggleVoid();
    void toggleBar(Direction after);
    /// These two apply to the selected region, or else to the current cell.
    void toggleCircle();
    void toggleShade();
    void toggleGiven();
    /// Writes a word in the selected entry, or says why it does not fit.
    bool placeWord(const std::string& word, const std::optional<Rebus>& rebus = {});
    void clearLetters();
    void resize(int width, int height);

    QString copy() const;
    /// A text grid, a clue list, or one word for the selected entry.
    void paste(const QString& text);

private:
    bool typeLetters(const QString& text);
    void typeBlock();
    void moveBeyond(Position at, Direction direction);
    void expectBlockAt(Step next);
    void clearCell();
    void advanceAfterTyping();
    std::vector<Position> selectedCells() const;
    Symmetry symmetry() const { return workspace_.preferences.get(setting::symmetry); }
    void reshape(const QString& description, const std::function<void(Puzzle&)>& change);
    void write(Position at, const std::string& text);
    bool attachToLastTyped(const std::string& letter);
    void pasteGrid(const Grid& pasted);

    Workspace& workspace_;
    Document& document_;
    Cursor& cursor_;
    std::optional<Position> lastTyped_;
    /// The block that typing has run into. Typing a block then passes over it.
    std::optional<Step> blockAhead_;
};

} // namespace cwh
