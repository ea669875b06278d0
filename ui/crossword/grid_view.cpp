#include "crossword/grid_view.h"

#include "board/editing.h"
#include "board/references.h"
#include "crossword/editor_draft.h"
#include "crossword/grid_painter.h"
#include "model/cell_speech.h"
#include "services/qt_text.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QToolTip>

#include <algorithm>

namespace cwh {

GridView::GridView(Workspace& workspace, QWidget* parent)
    : CellBoard(parent), workspace_(workspace), editor_(workspace), rebus_(new QLineEdit(this)) {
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

    connect(&workspace.document, &Document::changed, this, &GridView::refresh);
    connect(&workspace.cursor, &Cursor::moved, this, &GridView::refresh);
    connect(&workspace.cursor, &Cursor::regionChanged, this, &GridView::refresh);
    connect(&workspace.annotations, &Annotations::changed, this, &GridView::refresh);
    connect(&workspace.document, &Document::changed, this, [this] { editor_.endRun(); });
    connect(&workspace.cursor, &Cursor::moved, this, [this] { editor_.endRun(); });
}

void GridView::editRebus() {
    const Position at = workspace_.cursor.position();
    if (!workspace_.document.grid().isOpen(at))
        return;
    const QRect cell = cellRect(at);
    QRect box(0, 0, std::max(120, cell.width()), std::max(rebus_->sizeHint().height(), cell.height()));
    box.moveCenter(cell.center());
    box.moveLeft(std::max(0, std::min(box.left(), width() - box.width())));
    rebus_->setGeometry(box);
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

void GridView::paintEvent(QPaintEvent* /*event*/) {
    const Document& document = workspace_.document;
    GridScene scene{.grid = document.grid(),
                    .slotMap = document.slotMap(),
                    .layer = document.layer(),
                    .notes = workspace_.annotations.merged(),
                    .breaks = wordBreaks(document.puzzle(), document.slotMap()),
                    .printed = printedClues(document.puzzle(), document.slotMap()),
                    .entry = workspace_.cursor.answer(),
                    .direction = workspace_.cursor.direction(),
                    .cursor = workspace_.cursor.position(),
                    .region = workspace_.cursor.region(),
                    .focused = hasFocus()};
    if (scene.entry)
        scene.related = relatedSlots(document.puzzle(), document.slotMap(), scene.entry->head());
    if (!composing_.isEmpty())
        scene.notes[*scene.cursor] = {.ghost = composing_, .covers = true};
    QPainter painter(this);
    paintGrid(painter, scene, geometryNow(), Theme::current());
}

void GridView::mousePressEvent(QMouseEvent* event) {
    const auto at = geometryNow().cellAt(event->position());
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
    const GridGeometry cells = geometryNow();
    const QPointF offset = (event->position() - cells.bounds().topLeft()) / cells.side();
    if (dragging_)
        workspace_.cursor.stretchTo({static_cast<int>(offset.y()), static_cast<int>(offset.x())});
}

void GridView::contextMenuEvent(QContextMenuEvent* event) {
    const bool byMouse = event->reason() == QContextMenuEvent::Mouse;
    // The menu is for the cursor's entry, and a click on the margin or a solver's block has selected none.
    if (byMouse && geometryNow().cellAt(event->pos()) != workspace_.cursor.position())
        return;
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

GridGeometry GridView::geometryNow() const {
    constexpr double margin = 4;
    return {workspace_.document.grid(), QRectF(rect()).adjusted(margin, margin, -margin, -margin),
            1 / devicePixelRatioF()};
}

void GridView::showTip(const QHelpEvent& event) {
    const auto at = geometryNow().cellAt(event.pos());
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
