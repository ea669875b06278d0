#pragma once

#include <QStyledItemDelegate>

namespace cwh {

/// Base class for delegates that paint their own rows; it gives them a common background.
class RowDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const final;

protected:
    virtual void paintRow(QPainter& painter, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const = 0;
};

} // namespace cwh
