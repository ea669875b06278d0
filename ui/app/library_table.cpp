#include "app/library_table.h"

#include "kit/icons.h"
#include "kit/theme.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace cwh {
namespace {

constexpr int thumbnailSide = 46;
constexpr int cellPadding = 6;
constexpr auto selectOnlyRow = QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows;

void paintShape(QPainter& painter, const LibraryItem& item, const QRect& room) {
    if (item.width <= 0 || item.shape.size() != qsizetype{item.width} * item.height)
        return;
    const Theme& theme = Theme::current();
    // Two greys of the dark theme cannot be told apart at this size.
    const QColor open = &theme == &Theme::dark() ? theme.muted : theme.cell;
    QImage image(item.width, item.height, QImage::Format_ARGB32_Premultiplied);
    for (int index = 0; index < item.shape.size(); ++index) {
        const char kind = item.shape[index];
        const QColor colour = kind == '.' ? open : (kind == '#' ? theme.block : QColor(Qt::transparent));
        image.setPixelColor(index % item.width, index / item.width, colour);
    }
    const int longer = std::max(item.width, item.height);
    const int cell = (room.width() - 1) / longer;
    QRect frame({}, cell > 0 ? cell * image.size()
                             : image.size().scaled(room.size(), Qt::KeepAspectRatio).expandedTo({1, 1}));
    frame.moveCenter(room.center());
    painter.setRenderHint(QPainter::SmoothPixmapTransform, cell == 0);
    painter.drawImage(frame, image);
    painter.setPen(theme.line);
    constexpr int smallestRuledCell = 4;
    if (cell < smallestRuledCell) {
        painter.drawRect(frame.adjusted(-1, -1, 0, 0));
        return;
    }
    painter.setPen(mixed(open, theme.block, 0.4F));
    for (int index = 0; index < item.shape.size(); ++index)
        if (item.shape[index] != ' ')
            painter.drawRect(frame.x() + index % item.width * cell, frame.y() + index / item.width * cell,
                             cell, cell);
}

void paintElided(QPainter& painter, const QRect& room, int alignment, const QString& text) {
    painter.drawText(room, alignment | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, room.width()));
}

class LibraryDelegate : public QStyledItemDelegate {
public:
    LibraryDelegate(const LibraryModel& model, QWidget* view) : QStyledItemDelegate(view), model_(model) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {0, std::max(thumbnailSide, 2 * option.fontMetrics.height()) + cellPadding};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Theme& theme = Theme::current();
        const LibraryRow& row = model_.at(index.row());
        const QRect room = option.rect.adjusted(cellPadding, 0, -cellPadding, 0);
        painter->save();
        if (option.state & QStyle::State_Selected)
            painter->fillRect(option.rect, theme.accentWash);
        if (index.column() == LibraryModel::Title) {
            if (option.widget->hasFocus() && index.row() == view().currentIndex().row())
                painter->fillRect(QRect(option.rect.topLeft(), QSize(2, option.rect.height())), theme.accent);
            paintTitle(*painter, room, index);
        } else if (index.column() == LibraryModel::Progress && row.stage() == LibraryRow::Stage::InProgress) {
            paintShare(*painter, room, index);
        } else {
            painter->setPen(index.column() == LibraryModel::Progress ? theme.good : theme.muted);
            paintElided(*painter, room, Qt::AlignVCenter, index.data().toString());
        }
        painter->restore();
    }

private:
    const QAbstractItemView& view() const { return *static_cast<QAbstractItemView*>(parent()); }

    void paintTitle(QPainter& painter, QRect room, const QModelIndex& index) const {
        const Theme& theme = Theme::current();
        const LibraryRow& row = model_.at(index.row());
        const QRect picture(room.x(), room.y() + (room.height() - thumbnailSide) / 2, thumbnailSide,
                            thumbnailSide);
        painter.setOpacity(row.isMissing ? 0.35 : 1);
        if (row.kind == ItemKind::Collection)
            collectionIcon_.paint(&painter, picture.adjusted(8, 8, -8, -8));
        else
            paintShape(painter, row, picture);
        painter.setOpacity(1);

        room.setLeft(picture.right() + 2 * cellPadding);
        const QString detail = index.data(LibraryModel::detailRole).toString();
        const int half = detail.isEmpty() ? 0 : room.height() / 2;
        painter.setPen(row.isMissing ? theme.muted : theme.text);
        paintElided(painter, room.adjusted(0, 0, 0, -half), half > 0 ? Qt::AlignBottom : Qt::AlignVCenter,
                    row.name());
        painter.setFont(scaled(painter.font(), 0.9));
        painter.setPen(row.isMissing ? theme.bad : theme.muted);
        paintElided(painter, room.adjusted(0, half + 1, 0, 0), Qt::AlignTop, detail);
    }

    void paintShare(QPainter& painter, const QRect& room, const QModelIndex& index) const {
        const Theme& theme = Theme::current();
        const SolveState& state = model_.at(index.row()).progress;
        painter.setPen(theme.text);
        paintElided(painter, room.adjusted(0, 0, 0, -room.height() / 2), Qt::AlignBottom,
                    index.data().toString());
        QRectF bar(room.x(), room.center().y() + 5, room.width() - cellPadding, 5);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.border);
        painter.drawRoundedRect(bar, 2.5, 2.5);
        bar.setWidth(
            std::max(bar.height(), bar.width() * state.filled / std::max(state.filled, state.cells)));
        painter.setBrush(theme.accent);
        painter.drawRoundedRect(bar, 2.5, 2.5);
    }

    const LibraryModel& model_;
    QIcon collectionIcon_ = themedIcon("library");
};

} // namespace

LibraryTable::LibraryTable(LibraryModel& model) : model_(model) {
    setObjectName("libraryTable");
    setAccessibleName(tr("Puzzles and collections"));
    setModel(&model);
    setItemDelegate(new LibraryDelegate(model, this));
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setSelectionMode(ExtendedSelection);

    QHeaderView& columns = *header();
    columns.setStretchLastSection(false);
    columns.setSectionsMovable(false);
    columns.setSectionsClickable(true);
    columns.setSortIndicatorShown(true);
    columns.setSectionResizeMode(QHeaderView::Fixed);
    columns.setSectionResizeMode(LibraryModel::Title, QHeaderView::Stretch);
    const QStringList widest{"",         QString(22, 'n'), "2000-00-00", "100 × 100",
                             "✓ Solved", "00:00:00",       "2000-00-00"};
    for (int column = LibraryModel::Author; column < LibraryModel::ColumnCount; ++column)
        columns.resizeSection(column,
                              std::max(columns.sectionSizeHint(column),
                                       fontMetrics().horizontalAdvance(widest[column]) + 3 * cellPadding));
    columns.setSortIndicator(LibraryModel::Played, Qt::DescendingOrder);
    connect(&columns, &QHeaderView::sortIndicatorChanged, this, [this](int column, Qt::SortOrder order) {
        model_.sort(column, order);
        selectFirst();
    });
    connect(&model, &LibraryModel::modelAboutToBeReset, this, &LibraryTable::noteSelection);
    connect(&model, &LibraryModel::modelReset, this, &LibraryTable::restoreSelection);
}

std::vector<LibraryRow> LibraryTable::selectedRows() const {
    std::vector<LibraryRow> rows;
    for (const QItemSelectionRange& range : selectionModel()->selection())
        for (int row = range.top(); row <= range.bottom(); ++row)
            rows.push_back(model_.at(row));
    return rows;
}

void LibraryTable::selectFirst() {
    selectionModel()->setCurrentIndex(model_.index(0, 0), selectOnlyRow);
    scrollToTop();
}

void LibraryTable::sortAgainBy(int column) {
    auto order = static_cast<Qt::SortOrder>(
        model_.headerData(column, Qt::Horizontal, Qt::InitialSortOrderRole).toInt());
    if (header()->sortIndicatorSection() == column && header()->sortIndicatorOrder() == order)
        order = order == Qt::AscendingOrder ? Qt::DescendingOrder : Qt::AscendingOrder;
    header()->setSortIndicator(column, order);
}

void LibraryTable::setPlaceholder(const QString& text) {
    placeholder_ = text;
    viewport()->update();
}

void LibraryTable::paintEvent(QPaintEvent* event) {
    QTreeView::paintEvent(event);
    if (model_.rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(Theme::current().muted);
    painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, placeholder_);
}

void LibraryTable::noteSelection() {
    selectedPaths_.clear();
    for (const LibraryRow& row : selectedRows())
        selectedPaths_.insert(row.path);
    currentRow_ = std::max(0, currentIndex().row());
}

void LibraryTable::restoreSelection() {
    const int rows = model_.rowCount();
    QItemSelection selection;
    for (int row = 0; row < rows; ++row) {
        const int first = row;
        while (row < rows && selectedPaths_.contains(model_.at(row).path))
            ++row;
        if (row > first)
            selection.select(model_.index(first, 0), model_.index(row - 1, LibraryModel::ColumnCount - 1));
    }
    if (selection.isEmpty()) {
        selectionModel()->setCurrentIndex(model_.index(std::min(currentRow_, rows - 1), 0), selectOnlyRow);
        return;
    }
    selectionModel()->setCurrentIndex(selection.constFirst().topLeft(), QItemSelectionModel::NoUpdate);
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
}

} // namespace cwh
