#pragma once

#include "model/workspace.h"
#include "solving/clue_drafts.h"

namespace cwh {

/// Drafts the missing clues in the background, as one undo step, and says how it went.
class ClueDrafter : public QObject {
    Q_OBJECT

public:
    explicit ClueDrafter(Workspace& workspace);

    void start();

private:
    void apply(const ClueStock& stock, bool wasStopped);
    static QString namesOf(const Grid& grid, const std::vector<Answer>& answers);

    Workspace& workspace_;
    Job job_;
};

} // namespace cwh
