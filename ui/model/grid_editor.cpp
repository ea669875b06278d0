#include "model/grid_editor.h"

#include "base/error.h"
#include "base/spelling.h"
#include "board/solving.h"
#include "formats/text/grid.h"
#include "model/board_wording.h"
#include "model/pasted_clues.h"
#include "services/qt_text.h"

namespace cwh {

bool GridEditor::type(const QString& text) {
    const QStringList runs = QString(text).replace('#', '.').split('.');
    const bool hadLetters = typeLetters(runs.first());
    for (const QString& run : runs.sliced(1)) {
        typeBlock();
        typeLetters(run);
    }
    return hadLetters || runs.size() > 1;
}

bool GridEditor::typeLetters(const QString& text) {
    const std::vector<std::string> letters = cellLetters(text.toStdString(), workspace_.language());
    for (const std::string& letter : letters) {
        if (attachToLastTyped(letter))
            continue;
        lastTyped_ = cursor_.position();
        write(*lastTyped_, letter);
        advanceAfterTyping();
    }
    return !letters.empty();
}

/// Moves on as a letter does, or the next letter would replace the block.
void GridEditor::typeBlock() {
    if (blockAhead_) {
        moveBeyond(blockAhead_->at, blockAhead_->direction);
        return;
    }
    const Step here{cursor_.position(), cursor_.direction()};
    toggleBlock();
    if (!document_.grid().isOpen(here.at))
        moveBeyond(here.at, here.direction);
}

void GridEditor::moveBeyond(Position at, Direction direction) {
    const Position next = at.moved(direction);
    cursor_.select(next);
    expectBlockAt({next, direction});
}

void GridEditor::expectBlockAt(Step next) {
    const bool isBlock = document_.grid().contains(next.at) && !document_.grid().isOpen(next.at);
    blockAhead_ = isBlock ? std::optional(next) : std::nullopt;
}

void GridEditor::setCell(const QString& text) {
    write(cursor_.position(), text.toStdString());
}

void GridEditor::typeRebus(const QString& text) {
    setCell(text);
    advanceAfterTyping();
}

void GridEditor::clearCell() {
    write(cursor_.position(), {});
}

void GridEditor::clearSelection() {
    if (cursor_.region().empty()) {
        clearCell();
        return;
    }
    document_.edit(tr("Clear the Selection"), [&](Puzzle& puzzle) {
        for (const Position at : selectedCells())
            writeCell(puzzle.grid, at, document_.layer(), {});
    });
}

void GridEditor::backspace() {
    if (!cursor_.region().empty()) {
        clearSelection();
        return;
    }
    const Cell& cell = document_.grid()[cursor_.position()];
    const bool locked = cell.given && document_.mode() == Mode::Solve;
    if (cell.isOpen() && (locked || cell.text(document_.layer()).empty()))
        cursor_.advance(-1);
    clearCell();
}

void GridEditor::space() {
    if (workspace_.preferences.get(setting::spaceTurns)) {
        cursor_.turn();
        return;
    }
    clearCell();
    cursor_.advance(1);
}

void GridEditor::toggleBlock() {
    if (document_.mode() != Mode::Edit)
        return;
    reshape(tr("Block"),
            [&](Puzzle& puzzle) { cwh::toggleBlock(puzzle.grid, cursor_.position(), symmetry()); });
}

void GridEditor::toggleVoid() {
    reshape(tr("Cut Out"),
            [&](Puzzle& puzzle) { cwh::toggleVoid(puzzle.grid, cursor_.position(), symmetry()); });
}

void GridEditor::toggleBar(Direction after) {
    reshape(tr("Bar"),
            [&](Puzzle& puzzle) { cwh::toggleBar(puzzle.grid, cursor_.position(), after, symmetry()); });
}

void GridEditor::toggleCircle() {
    const bool circled = !document_.grid()[cursor_.position()].style.circled;
    document_.edit(tr("Circle"), [&](Puzzle& puzzle) {
        for (const Position at : selectedCells())
            puzzle.grid[at].style.circled = circled;
    });
}

void GridEditor::toggleShade() {
    const bool shaded = !document_.grid()[cursor_.position()].style.shade;
    document_.edit(tr("Shade"), [&](Puzzle& puzzle) {
        for (const Position at : selectedCells())
            puzzle.grid[at].style.shade = shaded ? std::optional(CellStyle::defaultShade) : std::nullopt;
    });
}

void GridEditor::toggleGiven() {
    if (document_.grid()[cursor_.position()].answer.empty()) {
        emit workspace_.notices.warned(tr("Type the cell’s answer before marking it as given."));
        return;
    }
    document_.edit(tr("Given Letter"), [&](Puzzle& puzzle) {
        Cell& cell = puzzle.grid[cursor_.position()];
        cell.given = !cell.given;
        cell.guess.clear();
    });
}

bool GridEditor::placeWord(const std::string& word, const std::optional<Rebus>& rebus) {
    const auto answer = cursor_.answer();
    if (!answer) {
        emit workspace_.notices.warned(tr("Select an entry in the grid first."));
        return false;
    }
    try {
        document_.edit(tr("Place %1").arg(qt(word)), [&](Puzzle& puzzle) {
            writeWord(puzzle.grid, *answer, word, document_.layer(), rebus);
        });
        return true;
    } catch (const Clash& clash) {
        emit workspace_.notices.warned(
            tr("%1 clashes with the given %2, letter %3 of %4.")
                .arg(qt(gridForm(word, workspace_.language())), qt(document_.grid()[clash.at].answer),
                     QString::number(answer->offsetOf(clash.at) + 1), BoardWording::entry(*answer)));
    } catch (const Error& error) {
        emit workspace_.notices.warned(qt(error.what()));
    }
    return false;
}

void GridEditor::clearLetters() {
    document_.edit(tr("Clear Letters"), [&](Puzzle& puzzle) {
        for (const Position at : puzzle.grid.positions()) {
            writeCell(puzzle.grid, at, document_.layer(), {});
            puzzle.grid[at].marks = {};
        }
    });
}

void GridEditor::resize(int width, int height) {
    reshape(tr("Resize"), [&](Puzzle& puzzle) { puzzle.grid = puzzle.grid.resized(width, height); });
}

QString GridEditor::copy() const {
    QString text;
    for (const std::string& row : plainRows(document_.grid(), document_.layer()))
        text += qt(row) + '\n';
    return text;
}

void GridEditor::paste(const QString& text) {
    const QString pasted = text.trimmed();
    const std::string lines = normalisedText(pasted.toUtf8());
    if (pasteClueList(workspace_, lines))
        return;
    try {
        if (pasted.contains('\n') || pasted.contains('\r'))
            pasteGrid(parseTextGrid(lines));
        else if (pasted.size() <= 1)
            type(pasted);
        else
            placeWord(pasted.toStdString());
    } catch (const Error& error) {
        emit workspace_.notices.warned(tr("Cannot paste: %1").arg(qt(error.what())));
    }
}

/// New entries close the clue editor, so its text is taken first.
void GridEditor::reshape(const QString& description, const std::function<void(Puzzle&)>& change) {
    document_.drafts().commit();
    document_.edit(description, change);
}

void GridEditor::write(Position at, const std::string& text) {
    document_.edit(text.empty() ? tr("Clear") : tr("Typing"), [&](Puzzle& puzzle) {
        if (!puzzle.grid.isOpen(at) && document_.mode() == Mode::Edit)
            cwh::toggleBlock(puzzle.grid, at, symmetry());
        writeCell(puzzle.grid, at, document_.layer(), text);
        if (document_.mode() == Mode::Edit || text.empty() || puzzle.grid[at].given)
            return;
        puzzle.grid[at].marks.pencilled = workspace_.pencil;
        if (workspace_.preferences.get(setting::checkAsYouType))
            checkCells(puzzle.grid, {&at, 1});
    });
}

/// A vowel sign has a key of its own, but belongs in the cell of the letter before it.
bool GridEditor::attachToLastTyped(const std::string& letter) {
    if (!lastTyped_ || !document_.grid().isOpen(*lastTyped_))
        return false;
    const std::string joined = document_.grid()[*lastTyped_].text(document_.layer()) + letter;
    if (joined == letter || clustersOf(joined).size() > 1)
        return false;
    write(*lastTyped_, joined);
    return true;
}

void GridEditor::advanceAfterTyping() {
    const auto answer = cursor_.answer();
    if (answer && document_.mode() == Mode::Solve && workspace_.preferences.get(setting::skipFilled)) {
        const std::vector<Position> cells = answer->cells();
        const auto here = cells.begin() + cursor_.offset();
        const auto empty = std::find_if(here + 1, cells.end(), [&](Position at) {
            return document_.grid()[at].text(Layer::Guesses).empty();
        });
        if (empty != cells.end()) {
            cursor_.advance(static_cast<int>(empty - here));
            return;
        }
    }
    if (!cursor_.advance(1))
        expectBlockAt({cursor_.position().moved(cursor_.direction()), cursor_.direction()});
}

std::vector<Position> GridEditor::selectedCells() const {
    std::vector<Position> cells = cursor_.region();
    cells.push_back(cursor_.position());
    std::erase_if(cells, [this](Position at) { return !document_.grid().isOpen(at); });
    return cells;
}

void GridEditor::pasteGrid(const Grid& pasted) {
    document_.edit(tr("Paste"), [&](Puzzle& puzzle) {
        Grid& grid = puzzle.grid;
        const bool editing = document_.mode() == Mode::Edit;
        if (editing)
            grid = grid.resized(pasted.width(), pasted.height());
        else if (grid.width() != pasted.width() || grid.height() != pasted.height())
            fail("the text is {}×{} but the grid is {}×{}; only Edit mode changes the size", pasted.width(),
                 pasted.height(), grid.width(), grid.height());
        for (const Position at : grid.positions()) {
            if (editing && grid.isOpen(at) != pasted.isOpen(at))
                cwh::toggleBlock(grid, at, Symmetry::None);
            if (grid.isOpen(at))
                writeCell(grid, at, document_.layer(), pasted[at].answer);
        }
    });
}

} // namespace cwh
