#pragma once

#include <QStyledItemDelegate>

namespace cwh {

/// The base of delegates that paint their own rows, giving them all one background.
class RowDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const final;

protected:
    virtual void paintRow(QPainter& painter, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const = 0;
};

} // namespace cwh
