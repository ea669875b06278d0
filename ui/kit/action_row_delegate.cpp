#include "kit/action_row_delegate.h"

#include "kit/action_list.h"
#include "kit/theme.h"

#include <QPainter>
#include <QTextLayout>
#include <QtMath>

namespace cwh {
namespace {

constexpr QMargins rowPadding(8, 5, 6, 5);

int figureWidth(const QStyleOptionViewItem& option, const QModelIndex& index) {
    const QString figure = index.data(ActionList::FigureRole).toString();
    const QFontMetrics& metrics = option.fontMetrics;
    return figure.isEmpty()
               ? 0
               : std::max(metrics.horizontalAdvance("100"), metrics.horizontalAdvance(figure)) + 6;
}

/// Wraps a row's text and remark to the row's width, and returns their height.
int wrapRow(QTextLayout& layout, const QStyleOptionViewItem& option, const QModelIndex& index, int rowWidth) {
    const QString text = index.data().toString();
    const QString remark = index.data(ActionList::RemarkRole).toString();
    QTextCharFormat pale;
    pale.setForeground(Theme::current().muted);
    QTextOption wrapping;
    wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setText(remark.isEmpty() ? text : text + "  " + remark);
    layout.setFont(option.font);
    layout.setTextOption(wrapping);
    layout.setFormats(
        {{static_cast<int>(text.size()), static_cast<int>(layout.text().size() - text.size()), pale}});
    const int width = rowWidth - rowPadding.left() - rowPadding.right() - figureWidth(option, index);
    double height = 0;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        line.setPosition({0, height});
        height += line.height();
    }
    layout.endLayout();
    return qCeil(height);
}

} // namespace

ActionRowDelegate::ActionRowDelegate(QAbstractItemView* view) : RowDelegate(view), view_(view) {}

QSize ActionRowDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const {
    QTextLayout layout;
    const int width = view_->viewport()->width();
    return {width, wrapRow(layout, option, index, width) + rowPadding.top() + rowPadding.bottom()};
}

void ActionRowDelegate::paintRow(QPainter& painter, const QStyleOptionViewItem& option,
                                 const QModelIndex& index) const {
    const QRect room = option.rect.marginsRemoved(rowPadding);
    if (index.data(ActionList::WarningRole).toBool())
        painter.setPen(Theme::current().bad);
    QTextLayout layout;
    wrapRow(layout, option, index, option.rect.width());
    layout.draw(&painter, room.topLeft() + QPoint(figureWidth(option, index), 0));
    painter.setFont(scaled(option.font, 1, QFont::DemiBold));
    painter.drawText(room, Qt::AlignLeft | Qt::AlignTop, index.data(ActionList::FigureRole).toString());
}

} // namespace cwh
