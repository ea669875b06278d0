#pragma once

#include "review/scan_proof.h"

#include <QFrame>

namespace cwh {

class ActionList;
class ScanReview;

/// Lists the clues that were read, with their doubts, and offers the ways to add more.
class CluesPane : public QFrame {
    Q_OBJECT

public:
    explicit CluesPane(ScanReview& review);

    /// An index into the proof's clues.
    std::optional<int> current() const;
    void select(int index);

signals:
    void selected();
    /// The user has clicked the current clue, or pressed Enter on it.
    void chosen();
    void pictureWanted();
    void pasteWanted();

private:
    void refresh();

    ScanReview& review_;
    ActionList* list_;
    std::vector<ProofClue> listed_;
};

} // namespace cwh
