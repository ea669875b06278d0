#pragma once

#include "kit/row_delegate.h"

class QAbstractItemView;

namespace cwh {

/// Paints an ActionList's rows. A styled item is measured without its padding, and so loses its last words at
/// some widths; here one layout both measures and paints.
class ActionRowDelegate : public RowDelegate {
public:
    explicit ActionRowDelegate(QAbstractItemView* view);

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

protected:
    void paintRow(QPainter& painter, const QStyleOptionViewItem& option,
                  const QModelIndex& index) const override;

private:
    const QAbstractItemView* view_;
};

} // namespace cwh
