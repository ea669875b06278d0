#pragma once

#include "fill/review.h"
#include "model/workspace.h"

namespace cwh {

/// Rates the finished entries of a puzzle in Edit mode as it changes, and marks banned words on the grid.
class FillReview : public QObject {
    Q_OBJECT

public:
    explicit FillReview(Workspace& workspace);

    /// The weakest first. Empty in Solve mode, where it would give answers away.
    std::vector<RatedEntry> entries() const;

signals:
    void changed();

private:
    void refresh();

    Workspace& workspace_;
};

} // namespace cwh
