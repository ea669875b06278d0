#include "kit/row_delegate.h"

#include "kit/theme.h"

#include <QPainter>

namespace cwh {

void RowDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                        const QModelIndex& index) const {
    const Theme& theme = Theme::current();
    const bool selected = option.state & QStyle::State_Selected;
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setClipRect(option.rect);
    if (selected || (option.state & QStyle::State_MouseOver)) {
        painter->setPen(option.state & QStyle::State_HasFocus ? QPen(theme.accent) : QPen(Qt::NoPen));
        painter->setBrush(selected ? theme.accentWash : theme.raised);
        painter->drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    }
    painter->setFont(option.font);
    painter->setPen(theme.text);
    paintRow(*painter, option, index);
    painter->restore();
}

} // namespace cwh
