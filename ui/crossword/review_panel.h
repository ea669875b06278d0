#pragma once

#include "model/entry_alternatives.h"
#include "model/fill_review.h"

#include <QWidget>

class QLabel;

namespace cwh {

class ActionList;

/// Lists the grid's weakest entries, and the alternatives to the one at the cursor.
class ReviewPanel : public QWidget {
    Q_OBJECT

public:
    ReviewPanel(Workspace& workspace, FillSession& session);

signals:
    /// The grid should have the focus again.
    void navigated();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void listEntries();
    void summarise();
    void markCursorsEntry();
    void listAlternatives();
    QString alternativesHeading() const;

    Workspace& workspace_;
    FillReview review_;
    EntryAlternatives alternatives_;
    std::vector<RatedEntry> listed_;
    QLabel* headline_;
    QLabel* warning_;
    ActionList* entries_;
    QLabel* heading_;
    ActionList* choices_;
};

} // namespace cwh
