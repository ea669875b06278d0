#pragma once

#include "board/grid.h"

#include <QWidget>

#include <set>

class QGridLayout;
class QLabel;
class QPushButton;

namespace cwh {

class ClueCorrector;
class CluesPane;
class PicturePane;
class ResultPane;
class ScanReview;

/// The review step: the picture beside the result, under a summary of the doubts.
class ReviewPage : public QWidget {
    Q_OBJECT

public:
    /// The page must not outlast the review's being open.
    explicit ReviewPage(ScanReview& review);

    /// Gives the review any clue that is being typed.
    void commit();

signals:
    void accepted();
    void cancelled();
    /// The user says that the picture holds only clues, for the open puzzle.
    void cluesOffered();
    void pictureWanted();
    void pasteWanted();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Somewhere that a doubt can be. Places sort in the order in which the doubts are visited.
    struct Place {
        enum class Part : std::uint8_t { Start, Corners, Cell, Clue };
        Part part = Part::Start;
        Position cell;
        int clue = 0;
        auto operator<=>(const Place&) const = default; // NOLINT(modernize-use-nullptr): false alarm
    };

    QWidget* buildHeader();
    QLayout* buildPanes();
    void connectPanes();
    void refresh();
    void showSummary();
    void followCell(Position at);
    void followClue();
    std::set<Place> doubts() const;
    /// False if no doubt comes after the place where the user is.
    bool goToLaterDoubt();
    void goToNextDoubt();

    ScanReview& review_;
    PicturePane* picture_;
    ResultPane* result_;
    CluesPane* clues_;
    ClueCorrector* corrector_;
    QLabel* title_;
    QLabel* summary_;
    QPushButton* next_;
    QPushButton* useClues_;
    QPushButton* accept_;
    QGridLayout* panes_ = nullptr;
    Place place_;
};

} // namespace cwh
