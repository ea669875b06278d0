#pragma once

#include "model/flaw_wording.h"
#include "model/workspace.h"
#include "solving/grid_report.h"

#include <QWidget>

class QLabel;

namespace cwh {

class ActionList;
class BarChart;

/// The grid's statistics and construction warnings. While visible, it updates after each edit.
class StatisticsPanel : public QWidget {
    Q_OBJECT

public:
    explicit StatisticsPanel(Workspace& workspace);

signals:
    /// A click on a warning has moved the cursor.
    void navigated();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* makePage();
    void refresh();
    void present(const GridReport& report);
    void listWarnings(std::vector<Flaw> flaws);
    void goTo(const FlawRow& warning);

    Workspace& workspace_;
    Job job_;
    QLabel* entries_;
    QLabel* blocks_;
    QLabel* meanScore_;
    QLabel* lowestScore_;
    QLabel* allClear_;
    ActionList* warnings_;
    QLabel* lengthsTitle_;
    BarChart* lengths_;
    QLabel* lettersTitle_;
    BarChart* letters_;
};

} // namespace cwh
