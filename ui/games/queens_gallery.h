#pragma once

#include "games/solutions_model.h"

#include <QListView>

namespace cwh {

/// Solutions as small boards, more of which are found as it scrolls.
class QueensGallery : public QListView {
    Q_OBJECT

public:
    explicit QueensGallery(SolutionsModel* solutions);

protected:
    void resizeEvent(QResizeEvent* event) override;
};

} // namespace cwh
