#include "crossword/match_list.h"

#include "crossword/match_delegate.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>

namespace cwh {

MatchList::MatchList(MatchModel* matches) {
    setObjectName("matches");
    setAccessibleName(tr("Matching words"));
    setModel(matches);
    setItemDelegate(new MatchDelegate(this));
    setShowGrid(false);
    setMouseTracking(true);
    setTabKeyNavigation(false);
    setSelectionMode(SingleSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    horizontalHeader()->hide();
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 11);
    setMinimumHeight(verticalHeader()->defaultSectionSize());

    connect(this, &QTableView::doubleClicked, this,
            [this](const QModelIndex& index) { emit chosen(index.row()); });
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &MatchList::viewMoved);
    connect(matches, &MatchModel::modelReset, this, [this] {
        // Room that the rows do not need goes to the list's neighbours.
        constexpr int mostRowsOnScreen = 200;
        setMaximumHeight(std::clamp(model()->rowCount(), 1, mostRowsOnScreen) *
                             verticalHeader()->defaultSectionSize() +
                         2 * frameWidth());
        scrollToTop();
        hovered_ = -1;
        emit pointed();
    });
}

int MatchList::pointedRow() const {
    if (hovered_ >= 0)
        return hovered_;
    return selectionModel()->hasSelection() ? currentIndex().row() : -1;
}

void MatchList::step(int rows) {
    const int from = selectionModel()->hasSelection() ? currentIndex().row() : -1;
    if (const int count = model()->rowCount(); count > 0)
        setCurrentIndex(model()->index(std::clamp(from + rows, 0, count - 1), 0));
}

void MatchList::unpoint() {
    clearSelection();
    hover(-1);
}

void MatchList::showFrom(int row) {
    // After a reset, the scroll bar still has the old rows' range.
    updateGeometries();
    scrollTo(model()->index(row, 0), PositionAtTop);
}

int MatchList::rowsInView() const {
    return viewport()->height() / verticalHeader()->defaultSectionSize() + 1;
}

bool MatchList::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::MouseMove)
        hover(indexAt(static_cast<QMouseEvent*>(event)->position().toPoint()).row());
    else if (event->type() == QEvent::Leave)
        hover(-1);
    else if (event->type() == QEvent::Resize)
        emit viewMoved();
    return QTableView::viewportEvent(event);
}

void MatchList::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        emit chosen(std::max(0, pointedRow()));
    else if (event->text().isEmpty() || !event->text().front().isPrint())
        QTableView::keyPressEvent(event); // Not letters: keyboard search of a million rows would stall.
}

void MatchList::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    QTableView::selectionChanged(selected, deselected);
    hovered_ = -1;
    emit pointed();
}

void MatchList::hover(int row) {
    if (std::exchange(hovered_, row) != row)
        emit pointed();
}

} // namespace cwh
