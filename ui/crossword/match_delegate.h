#pragma once

#include "kit/row_delegate.h"

namespace cwh {

/// Paints a word, a remark, a tick or cross for whether the grid fills around it, and its merit bar.
class MatchDelegate : public RowDelegate {
public:
    using RowDelegate::RowDelegate;

protected:
    void paintRow(QPainter& painter, const QStyleOptionViewItem& option,
                  const QModelIndex& index) const override;
};

} // namespace cwh
