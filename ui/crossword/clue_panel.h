#pragma once

#include "model/clue_drafter.h"

#include <QFrame>

class QCheckBox;
class QLabel;
class QPushButton;

namespace cwh {

class ActionList;
class ClueTable;
class EarlierCluesList;
class ClueTableModel;

/// Where a setter writes the clues: their table, with suggestions for the current answer.
class CluePanel : public QFrame {
    Q_OBJECT

public:
    explicit CluePanel(Workspace& workspace);

    /// Opens the current answer's clue for typing.
    void editClue();
    void draftMissing();

signals:
    /// The focus should return to the grid.
    void finished();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void layOut();
    void refresh();
    void chooseEnumerations(bool wanted);
    void findSuggestions();
    void offer(const std::vector<std::string>& clues);

    Workspace& workspace_;
    ClueDrafter drafter_;
    Job suggesting_;
    ClueTableModel* clues_;
    ClueTable* table_;
    QLabel* tally_;
    QCheckBox* enumerated_;
    QPushButton* draft_;
    QLabel* suggestionsTitle_;
    ActionList* suggestions_;
    EarlierCluesList* earlier_;
    QStringList offered_;
};

} // namespace cwh
