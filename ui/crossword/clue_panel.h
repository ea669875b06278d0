#pragma once

#include "model/clue_drafter.h"

#include <QFrame>

class QCheckBox;
class QLabel;
class QPushButton;
class QToolButton;

namespace cwh {

class ActionList;
class ClueTable;
class EarlierCluesList;
class ClueTableModel;
class ParseNote;
class WordplayIdeasView;

/// Where a setter writes the clues: their table, with suggestions or wordplay for the current answer.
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
    bool offersWordplay() const;
    void switchOffers();
    void showOffers();
    void followWordplay();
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
    QToolButton* offerSwitch_;
    ParseNote* parse_;
    WordplayIdeasView* ideas_;
    QStringList offered_;
    /// Absent until the setter chooses, for this puzzle.
    std::optional<bool> wantsWordplay_;
};

} // namespace cwh
