#include "app/grid_gallery.h"

#include "kit/row_delegate.h"
#include "kit/theme.h"

#include <QPainter>

namespace cwh {
namespace {

class ThumbnailDelegate : public RowDelegate {
public:
    explicit ThumbnailDelegate(GridGallery* gallery) : RowDelegate(gallery), gallery_(*gallery) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return gallery_.tileSize();
    }

protected:
    void paintRow(QPainter& painter, const QStyleOptionViewItem& option,
                  const QModelIndex& index) const override {
        constexpr int margin = 8;
        const QString caption = index.data().toString();
        painter.setFont(scaled(option.font, 0.88));
        const int captionHeight = painter.fontMetrics().size(0, caption).height() + margin;
        const int width = option.rect.width() - 2 * margin;
        const int height = std::min(width, option.rect.height() - captionHeight - 2 * margin);
        const int top = option.rect.top() + (option.rect.height() - height - captionHeight) / 2;
        gallery_.picture(index.row()).paint(painter, {option.rect.left() + margin, top, width, height});
        painter.drawText(QRect(option.rect.left(), top + height, option.rect.width(), captionHeight),
                         Qt::AlignHCenter | Qt::AlignBottom, caption);
    }

private:
    const GridGallery& gallery_;
};

} // namespace

GridGallery::GridGallery(QWidget* parent) : QListWidget(parent) {
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setMouseTracking(true);
    setItemDelegate(new ThumbnailDelegate(this));
}

void GridGallery::setTile(int index, GridPicture picture, const QString& caption) {
    pictures_.resize(std::max(count(), index + 1));
    pictures_[index] = std::move(picture);
    if (index == count()) {
        addItem(caption);
        scrollToBottom();
    } else {
        item(index)->setText(caption);
    }
    if (currentRow() < 0)
        setCurrentRow(0);
    viewport()->update();
}

QSize GridGallery::tileSize() const {
    // A list view keeps room for its scroll bar, even while that is hidden.
    const QSize room = maximumViewportSize() - QSize(style()->pixelMetric(QStyle::PM_ScrollBarExtent) + 2, 2);
    return {room.width() / columns_, room.height() / 2};
}

} // namespace cwh
