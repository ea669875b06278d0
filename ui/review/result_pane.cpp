#include "review/result_pane.h"

#include "kit/widgets.h"
#include "review/crossword_proof_board.h"
#include "review/scan_review.h"
#include "review/sudoku_proof_board.h"

#include <QAction>

namespace cwh {

ResultPane::ResultPane(ScanReview& review)
    : review_(review), crossword_(new CrosswordProofBoard(review)), sudoku_(new SudokuProofBoard(review)),
      tools_(buildTools()),
      sudokuNote_(makeParagraph(tr("Click a cell, then type its digit or Delete."), "muted")) {
    setRole(this, "card");
    auto* column = new QVBoxLayout(this);
    column->addWidget(tools_, 0, Qt::AlignHCenter);
    column->addWidget(sudokuNote_);
    column->addWidget(crossword_, 1);
    column->addWidget(sudoku_, 1);
    connect(crossword_, &ProofBoard::cellSelected, this, &ResultPane::cellSelected);
    connect(sudoku_, &ProofBoard::cellSelected, this, &ResultPane::cellSelected);
    connect(&review, &ScanReview::changed, this, &ResultPane::refresh);
    refresh();
}

void ResultPane::goTo(Position at) {
    board()->select(at);
    board()->setFocus();
}

void ResultPane::showEntry(const std::optional<Answer>& entry) {
    crossword_->showEntry(entry);
}

QWidget* ResultPane::buildTools() {
    const QList<QAction*> tools = makeChoices(this, {{"blockTool", tr("Block")},
                                                     {"circleTool", tr("Circle")},
                                                     {"barTool", tr("Bar")},
                                                     {"letterTool", tr("Letter")}});
    const QStringList tips{
        tr("Click a cell to make or clear a block"), tr("Click a cell to set or clear a circle"),
        tr("Click a cell's edge to set or clear a bar"), tr("Click a cell, then type its letter or Delete")};
    for (int index = 0; index < tools.size(); ++index) {
        tools[index]->setToolTip(tips[index]);
        connect(tools[index], &QAction::triggered, this,
                [this, index] { crossword_->setTool(static_cast<CrosswordProofBoard::Tool>(index)); });
    }
    return makeSegments(tools);
}

ProofBoard* ResultPane::board() const {
    return review_.subject() == Subject::SudokuGrid ? sudoku_ : crossword_;
}

void ResultPane::refresh() {
    const bool isSudoku = review_.subject() == Subject::SudokuGrid;
    tools_->setVisible(review_.subject() == Subject::Crossword);
    crossword_->setVisible(!isSudoku);
    sudokuNote_->setVisible(isSudoku);
    sudoku_->setVisible(isSudoku);
    setFocusProxy(board());
}

} // namespace cwh
