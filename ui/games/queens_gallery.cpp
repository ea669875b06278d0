#include "games/queens_gallery.h"

#include "games/chess_painter.h"
#include "kit/row_delegate.h"

#include <QPainter>

namespace cwh {
namespace {

class ThumbnailDelegate : public RowDelegate {
public:
    ThumbnailDelegate(const SolutionsModel* solutions, QListView* gallery)
        : RowDelegate(gallery), solutions_(solutions), gallery_(gallery) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return gallery_->gridSize();
    }

protected:
    void paintRow(QPainter& painter, const QStyleOptionViewItem& option,
                  const QModelIndex& index) const override {
        constexpr int margin = 10;
        const Queens& queens = solutions_->solutionAt(index.row());
        const QRect inner = option.rect.adjusted(margin, margin, -margin, -margin / 2);
        const QRect board = inner.adjusted(0, 0, 0, -option.fontMetrics.height() - margin / 2);
        paintChessboard(painter, {queens}, {static_cast<int>(queens.size()), board, false}, Theme::current());
        painter.setPen(Theme::current().muted);
        painter.drawText(inner, Qt::AlignHCenter | Qt::AlignBottom, QLocale().toString(index.row() + 1));
    }

private:
    const SolutionsModel* solutions_;
    const QListView* gallery_;
};

} // namespace

QueensGallery::QueensGallery(SolutionsModel* solutions) {
    setObjectName("gallery");
    setAccessibleName(tr("Solutions"));
    setModel(solutions);
    setItemDelegate(new ThumbnailDelegate(solutions, this));
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setVerticalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    viewport()->setAttribute(Qt::WA_Hover);
}

void QueensGallery::resizeEvent(QResizeEvent* event) {
    constexpr int leastTile = 160;
    const int room = viewport()->width() - 1;
    const int tile = room / std::max(1, room / leastTile);
    setGridSize({tile, tile + fontMetrics().height()});
    QListView::resizeEvent(event);
}

} // namespace cwh
