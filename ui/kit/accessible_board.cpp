#include "kit/accessible_board.h"

#include "kit/cell_board.h"

#include <QAccessibleWidget>
#include <QPointer>

#include <map>

namespace cwh {
namespace {

class AccessibleCell : public QAccessibleInterface,
                       public QAccessibleTableCellInterface,
                       public QAccessibleActionInterface {
public:
    AccessibleCell(CellBoard* board, QPoint cell) : board_(board), cell_(cell) {}

    bool isValid() const override { return board_ && QRect({}, board_->cellCount()).contains(cell_); }
    QObject* object() const override { return nullptr; }
    QAccessibleInterface* parent() const override { return QAccessible::queryAccessibleInterface(board_); }
    QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }
    QAccessible::Role role() const override { return QAccessible::Cell; }
    void setText(QAccessible::Text /*kind*/, const QString& /*text*/) override {}

    QString text(QAccessible::Text kind) const override {
        return kind == QAccessible::Name && isValid() ? board_->spokenCell(cell_) : QString();
    }

    QRect rect() const override {
        return isValid() ? board_->cellBounds(cell_).translated(board_->mapToGlobal(QPoint())) : QRect();
    }

    QAccessible::State state() const override {
        QAccessible::State now;
        now.focusable = now.selectable = true;
        now.offscreen = isValid() && !board_->rect().intersects(board_->cellBounds(cell_));
        now.selected = isSelected();
        now.focused = isSelected() && board_->hasFocus();
        return now;
    }

    void* interface_cast(QAccessible::InterfaceType type) override {
        if (type == QAccessible::ActionInterface)
            return static_cast<QAccessibleActionInterface*>(this);
        return type == QAccessible::TableCellInterface ? static_cast<QAccessibleTableCellInterface*>(this)
                                                       : nullptr;
    }

    bool isSelected() const override { return isValid() && board_->currentCell() == cell_; }
    int columnIndex() const override { return cell_.x(); }
    int rowIndex() const override { return cell_.y(); }
    int columnExtent() const override { return 1; }
    int rowExtent() const override { return 1; }
    QList<QAccessibleInterface*> columnHeaderCells() const override { return {}; }
    QList<QAccessibleInterface*> rowHeaderCells() const override { return {}; }
    QAccessibleInterface* table() const override { return parent(); }

    QStringList actionNames() const override { return {setFocusAction()}; }
    QStringList keyBindingsForAction(const QString& /*name*/) const override { return {}; }

    void doAction(const QString& name) override {
        if (name != setFocusAction() || !isValid())
            return;
        board_->goToCell(cell_);
        board_->setFocus();
    }

private:
    QPointer<CellBoard> board_;
    QPoint cell_;
};

class AccessibleBoard : public QAccessibleWidget, public QAccessibleTableInterface {
public:
    explicit AccessibleBoard(CellBoard* board)
        : QAccessibleWidget(board, QAccessible::Table), board_(board) {}

    ~AccessibleBoard() override {
        for (const auto& [place, id] : cells_)
            QAccessible::deleteAccessibleInterface(id);
    }

    // Child widgets, such as an editor, are indexed after the cells.
    int childCount() const override { return area() + QAccessibleWidget::childCount(); }

    QAccessibleInterface* child(int index) const override {
        if (index < 0)
            return nullptr;
        return index < area() ? cellAt(index / columnCount(), index % columnCount())
                              : QAccessibleWidget::child(index - area());
    }

    int indexOfChild(const QAccessibleInterface* child) const override {
        if (const auto* cell = dynamic_cast<const AccessibleCell*>(child))
            return cell->isValid() ? cell->rowIndex() * columnCount() + cell->columnIndex() : -1;
        const int index = QAccessibleWidget::indexOfChild(child);
        return index < 0 ? index : area() + index;
    }

    QAccessibleInterface* focusChild() const override {
        return board_->hasFocus() ? current() : QAccessibleWidget::focusChild();
    }

    void* interface_cast(QAccessible::InterfaceType type) override {
        return type == QAccessible::TableInterface ? static_cast<QAccessibleTableInterface*>(this)
                                                   : QAccessibleWidget::interface_cast(type);
    }

    QAccessibleInterface* cellAt(int row, int column) const override {
        if (!QRect({}, board_->cellCount()).contains(column, row))
            return nullptr;
        QAccessible::Id& id = cells_[{row, column}];
        if (id == 0)
            id = QAccessible::registerAccessibleInterface(new AccessibleCell(board_, {column, row}));
        return QAccessible::accessibleInterface(id);
    }

    int columnCount() const override { return board_->cellCount().width(); }
    int rowCount() const override { return board_->cellCount().height(); }
    int selectedCellCount() const override { return current() ? 1 : 0; }
    QList<QAccessibleInterface*> selectedCells() const override {
        return QList<QAccessibleInterface*>(selectedCellCount(), current());
    }

    // A board has no captions, and no whole row or column is ever selected.
    QAccessibleInterface* caption() const override { return nullptr; }
    QAccessibleInterface* summary() const override { return nullptr; }
    QString columnDescription(int /*column*/) const override { return {}; }
    QString rowDescription(int /*row*/) const override { return {}; }
    int selectedColumnCount() const override { return 0; }
    int selectedRowCount() const override { return 0; }
    QList<int> selectedColumns() const override { return {}; }
    QList<int> selectedRows() const override { return {}; }
    bool isColumnSelected(int /*column*/) const override { return false; }
    bool isRowSelected(int /*row*/) const override { return false; }
    bool selectRow(int /*row*/) override { return false; }
    bool selectColumn(int /*column*/) override { return false; }
    bool unselectRow(int /*row*/) override { return false; }
    bool unselectColumn(int /*column*/) override { return false; }
    void modelChange(QAccessibleTableModelChangeEvent* /*event*/) override {}

private:
    int area() const { return rowCount() * columnCount(); }
    QAccessibleInterface* current() const {
        return cellAt(board_->currentCell().y(), board_->currentCell().x());
    }

    CellBoard* board_;
    /// Keyed by row and column; created on demand.
    mutable std::map<std::pair<int, int>, QAccessible::Id> cells_;
};

} // namespace

QAccessibleInterface* makeAccessibleBoard(const QString& /*className*/, QObject* object) {
    auto* board = qobject_cast<CellBoard*>(object);
    return board ? new AccessibleBoard(board) : nullptr;
}

} // namespace cwh
