#pragma once

#include "model/workspace.h"
#include "review/scan_review.h"

#include <QPointer>

namespace cwh {

class ReviewPage;

/// Takes a picture through its review and, once it is accepted, hands the puzzle on.
class PictureActions : public QObject {
    Q_OBJECT

public:
    /// `mayLeave` asks about the open puzzle's unsaved work.
    PictureActions(Workspace& workspace, QWidget* window, std::function<bool()> mayLeave);
    ~PictureActions() override;

    ScanReview& review() { return review_; }
    /// What the next picture is expected to show.
    void expect(Subject subject) { expected_ = subject; }
    /// False if there are none.
    bool open(const PictureSources& pictures);
    /// Asks before corrections would be lost; false if the user keeps them.
    bool mayDiscard();

signals:
    /// The window must show this page in place of its tabs, until it is null.
    void pageChanged(QWidget* page);
    /// The open puzzle has just been read from this picture.
    void crosswordAccepted(const QImage& picture, const GridFrame& frame);
    void sudokuAccepted(const Sudoku& givens);

private:
    void showPage();
    void removePage();
    void report(const QString& message);
    void chooseCluePicture();
    void paste();
    void accept();
    void acceptCrossword();
    void acceptClues();

    Workspace& workspace_;
    QWidget* window_;
    std::function<bool()> mayLeave_;
    ScanReview review_;
    Subject expected_ = Subject::Crossword;
    QPointer<ReviewPage> page_;
};

} // namespace cwh
