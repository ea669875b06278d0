#pragma once

#include "model/flaw_wording.h"
#include "model/workspace.h"
#include "solving/board_verdict.h"

#include <QWidget>

class QLabel;

namespace cwh {

class ActionList;

/// The board check. While visible, it marks errors on the grid and updates after each edit. In Edit mode it
/// also lists what an editor would query.
class CheckPanel : public QWidget {
    Q_OBJECT

public:
    explicit CheckPanel(Workspace& workspace);

signals:
    void navigated();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void check();
    void present(const BoardVerdict& found, std::vector<Flaw> flaws);
    /// Returns the number of rows added.
    int listFlaws(std::vector<Flaw> flaws, const CellNotes& marks);
    void goTo(const Fault& fault);

    Workspace& workspace_;
    Job job_;
    QLabel* verdict_;
    ActionList* faults_;
};

} // namespace cwh
