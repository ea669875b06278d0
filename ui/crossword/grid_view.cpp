#include "crossword/grid_view.h"

#include "board/editing.h"
#include "board/references.h"
#include "crossword/editor_draft.h"
#include "model/cell_speech.h"
#include "services/qt_text.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QScopedValueRollback>
#include <QToolTip>

#include <algorithm>

namespace cwh {

GridView::GridView(Workspace& workspace, QWidget* parent)
    : CellBoard(parent), workspace_(workspace), editor_(workspace),
      viewport_(new GridViewport(*this, workspace.document.grid())), rebus_(new QLineEdit(this)) {
    setObjectName("grid");
    setAccessibleName(tr("Crossword grid"));
    setAttribute(Qt::WA_InputMethodEnabled);

    constexpr int longestRebus = 32;
    rebus_->setObjectName("rebus");
    rebus_->setAccessibleName(tr("Letters for this cell"));
    rebus_->setAlignment(Qt::AlignCenter);
    rebus_->setMaxLength(longestRebus);
    rebus_->hide();
    rebus_->installEventFilter(this);

    const auto writeAtCursor = [&workspace](Puzzle& puzzle, const QString& text) {
        writeCell(puzzle.grid, workspace.cursor.position(), workspace.document.layer(), text.toStdString());
    };
    new EditorDraft(workspace.document.drafts(), this, writeAtCursor);
    new EditorDraft(workspace.document.drafts(), rebus_, writeAtCursor, [this] {
        acceptRebus();
        closeRebus();
    });

    connect(&workspace.document, &Document::replaced, this, [this] { viewport_->setWholeGrid(false); });
    connect(&workspace.document, &Document::changed, this, &GridView::followDocument);
    connect(&workspace.cursor, &Cursor::moved, this, &GridView::followCursor);
    connect(&workspace.cursor, &Cursor::moved, this, [this] { editor_.endRun(); });
    connect(&workspace.cursor, &Cursor::regionChanged, this, &GridView::followRegion);
    connect(&workspace.annotations, &Annotations::changed, this, &GridView::refresh);
    connect(viewport_, &GridViewport::changed, this, &GridView::followViewport);
    connect(viewport_, &GridViewport::reframed, this, &GridView::followCursor);
}

void GridView::zoom(int steps) {
    const QPointF cursor = viewport_->geometry().rectOf(workspace_.cursor.position()).center();
    const QRectF area = viewport_->area();
    viewport_->zoom(steps, area.contains(cursor) ? cursor : area.center());
    if (area.contains(cursor))
        followCursor();
}

void GridView::editRebus() {
    const Position at = workspace_.cursor.position();
    if (!workspace_.document.grid().isOpen(at))
        return;
    followCursor();
    placeRebus();
    rebus_->setText(qt(workspace_.document.grid()[at].fullText(workspace_.document.layer())));
    rebus_->selectAll();
    rebus_->show();
    rebus_->setFocus();
}

QVariant GridView::inputMethodQuery(Qt::InputMethodQuery query) const {
    if (query == Qt::ImCursorRectangle)
        return cellRect(workspace_.cursor.position());
    return QWidget::inputMethodQuery(query);
}

QSize GridView::cellCount() const {
    return {workspace_.document.grid().width(), workspace_.document.grid().height()};
}

QPoint GridView::currentCell() const {
    return {workspace_.cursor.position().col, workspace_.cursor.position().row};
}

QString GridView::spokenCell(QPoint cell) const {
    const Position at{cell.y(), cell.x()};
    return CellSpeech::of(workspace_.document, at, workspace_.cursor.direction(),
                          workspace_.annotations.merged()[at]);
}

bool GridView::event(QEvent* event) {
    // Tab would move the focus before keyPressEvent() saw it.
    if (event->type() == QEvent::KeyPress && navigate(*static_cast<QKeyEvent*>(event)))
        return true;
    if (event->type() == QEvent::ToolTip) {
        showTip(*static_cast<QHelpEvent*>(event));
        return true;
    }
    return QWidget::event(event);
}

bool GridView::eventFilter(QObject* /*watched*/, QEvent* event) {
    // As in the clue editor, only Esc discards the text, and a menu leaves the editor open.
    if (event->type() == QEvent::FocusOut &&
        static_cast<QFocusEvent*>(event)->reason() != Qt::PopupFocusReason) {
        acceptRebus();
        rebus_->hide();
    }
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride)
        return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (key != Qt::Key_Return && key != Qt::Key_Enter && key != Qt::Key_Escape)
        return false;
    event->accept();
    if (event->type() == QEvent::KeyPress) {
        if (key != Qt::Key_Escape)
            editor_.typeRebus(rebus_->text());
        closeRebus();
    }
    return true;
}

void GridView::paintEvent(QPaintEvent* event) {
    const Document& document = workspace_.document;
    GridScene scene{.grid = document.grid(),
                    .slotMap = document.slotMap(),
                    .layer = document.layer(),
                    .notes = workspace_.annotations.merged(),
                    .clues = clueMarks(),
                    .entry = workspace_.cursor.answer(),
                    .direction = workspace_.cursor.direction(),
                    .cursor = workspace_.cursor.position(),
                    .region = workspace_.cursor.region(),
                    .focused = hasFocus()};
    if (!composing_.isEmpty())
        scene.notes[*scene.cursor] = {.ghost = composing_, .covers = true};
    QPainter painter(this);
    painter.setClipRect(event->rect() & viewport_->area());
    paintGrid(painter, scene, viewport_->geometry(), Theme::current());
}

void GridView::mousePressEvent(QMouseEvent* event) {
    const QScopedValueRollback whileClicking(clicking_, true);
    const auto at = cellAt(event->position());
    dragging_ = false;
    if (!at)
        return;
    Cursor& cursor = workspace_.cursor;
    if (event->button() != Qt::LeftButton) {
        cursor.selectKeepingRegion(*at);
        return;
    }
    if (event->modifiers() & Qt::ShiftModifier) {
        cursor.stretchTo(*at);
        return;
    }
    if (*at == cursor.position() && cursor.region().empty())
        cursor.turn();
    cursor.select(*at);
    cursor.dropRegion();
    dragging_ = *at == cursor.position();
}

void GridView::mouseMoveEvent(QMouseEvent* event) {
    if (dragging_ && (event->buttons() & Qt::LeftButton))
        workspace_.cursor.stretchTo(viewport_->geometry().nearestCell(event->position()));
}

void GridView::contextMenuEvent(QContextMenuEvent* event) {
    const bool byMouse = event->reason() == QContextMenuEvent::Mouse;
    // The menu is for the cursor's entry, and a click on the margin or a solver's block has selected none.
    if (byMouse && cellAt(event->pos()) != workspace_.cursor.position())
        return;
    if (!byMouse)
        followCursor();
    emit menuRequested(byMouse ? event->globalPos()
                               : mapToGlobal(cellRect(workspace_.cursor.position()).bottomRight()));
}

void GridView::keyPressEvent(QKeyEvent* event) {
    // Ctrl with Alt is AltGr on Windows, and types a character.
    const auto commanding = event->modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    if (commanding && commanding != (Qt::ControlModifier | Qt::AltModifier)) {
        event->ignore();
        return;
    }
    switch (event->key()) {
    case Qt::Key_Space: editor_.space(); break;
    case Qt::Key_Backspace: editor_.backspace(); break;
    case Qt::Key_Delete: editor_.clearSelection(); break;
    case Qt::Key_Insert: editRebus(); break;
    default: event->setAccepted(editor_.type(event->text()));
    }
}

void GridView::inputMethodEvent(QInputMethodEvent* event) {
    composing_ = event->preeditString();
    editor_.type(event->commitString());
    update();
}

void GridView::refresh() {
    update();
    announce();
}

void GridView::followDocument() {
    editor_.endRun();
    const auto typed = workspace_.document.typedCell();
    if (!typed)
        clueMarks_.reset();
    if (std::exchange(laidOutCells_, cellCount()) != cellCount())
        viewport_->reframe();
    else if (typed == workspace_.cursor.position())
        followCursor();
    refresh();
}

void GridView::followCursor() {
    refresh();
    if (clicking_)
        return;
    const Position at = workspace_.cursor.position();
    viewport_->reveal(at, at);
    if (const auto slot = workspace_.cursor.slot())
        viewport_->reveal(slot->start, slot->cell(slot->length - 1));
}

void GridView::followRegion() {
    refresh();
    const Position corner = workspace_.cursor.corner();
    if (!clicking_ && corner != workspace_.cursor.position())
        viewport_->reveal(corner, corner);
}

void GridView::followViewport() {
    update();
    if (rebus_->isVisible())
        placeRebus();
}

std::optional<Position> GridView::cellAt(QPointF point) const {
    return QRectF(viewport_->area()).contains(point) ? viewport_->geometry().cellAt(point) : std::nullopt;
}

const ClueMarks& GridView::clueMarks() {
    const Puzzle& puzzle = workspace_.document.puzzle();
    const SlotMap& map = workspace_.document.slotMap();
    if (!clueMarks_) {
        clueMarks_ = {.breaks = wordBreaks(puzzle, map), .printed = printedClues(puzzle, map)};
        markedEntry_.reset();
    }
    const auto answer = workspace_.cursor.answer();
    const auto entry = answer ? std::optional(answer->head()) : std::nullopt;
    if (std::exchange(markedEntry_, entry) != entry)
        clueMarks_->related = entry ? relatedSlots(puzzle, map, *entry) : std::vector<Slot>();
    return *clueMarks_;
}

/// Over its cell, but never out of view, since it has the keyboard.
void GridView::placeRebus() {
    const QRect cell = cellRect(workspace_.cursor.position());
    const QRect area = viewport_->area();
    QRect box(0, 0, std::max(120, cell.width()), std::max(rebus_->sizeHint().height(), cell.height()));
    box.moveCenter(cell.center());
    box.moveTo(std::max(0, std::min(box.left(), area.width() - box.width())),
               std::max(0, std::min(box.top(), area.height() - box.height())));
    rebus_->setGeometry(box);
}

void GridView::showTip(const QHelpEvent& event) {
    const auto at = cellAt(event.pos());
    if (at)
        QToolTip::showText(event.globalPos(), workspace_.annotations.merged()[*at].tip, this, cellRect(*at));
}

void GridView::arrow(Direction direction, int step, const QKeyEvent& key) {
    Cursor& cursor = workspace_.cursor;
    if (key.modifiers() & Qt::ShiftModifier) {
        cursor.stretchBy(direction, step);
    } else {
        cursor.dropRegion();
        cursor.steer(direction, step);
    }
}

bool GridView::navigate(const QKeyEvent& key) {
    if (rebus_->isVisible() || (key.modifiers() & (Qt::ControlModifier | Qt::AltModifier)))
        return false;
    Cursor& cursor = workspace_.cursor;
    const auto answer = cursor.answer();
    switch (key.key()) {
    case Qt::Key_Left: arrow(Direction::Across, -1, key); break;
    case Qt::Key_Right: arrow(Direction::Across, 1, key); break;
    case Qt::Key_Up: arrow(Direction::Down, -1, key); break;
    case Qt::Key_Down: arrow(Direction::Down, 1, key); break;
    case Qt::Key_Return:
    case Qt::Key_Enter: cursor.turn(); break;
    case Qt::Key_Tab:
    case Qt::Key_Backtab: {
        const bool back = key.key() == Qt::Key_Backtab || (key.modifiers() & Qt::ShiftModifier);
        cursor.goToEntry(back ? -1 : 1, workspace_.preferences.get(setting::tabSkipsFull));
        break;
    }
    case Qt::Key_Home:
    case Qt::Key_End:
        if (answer)
            cursor.advance((key.key() == Qt::Key_Home ? 0 : answer->length() - 1) - cursor.offset());
        break;
    default: return false;
    }
    return true;
}

/// Unlike Enter, this leaves the cursor on the cell.
void GridView::acceptRebus() {
    if (!rebus_->isModified())
        return;
    rebus_->setModified(false);
    editor_.setCell(rebus_->text());
}

void GridView::closeRebus() {
    rebus_->setModified(false);
    setFocus();
    rebus_->hide();
}

} // namespace cwh
