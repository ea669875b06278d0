#pragma once

#include "kit/row_delegate.h"

namespace cwh {

/// A word, a remark on it, a tick or a cross for where it leads, and a bar for its merit.
class MatchDelegate : public RowDelegate {
public:
    using RowDelegate::RowDelegate;

protected:
    void paintRow(QPainter& painter, const QStyleOptionViewItem& option,
                  const QModelIndex& index) const override;
};

} // namespace cwh
