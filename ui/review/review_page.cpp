#include "review/review_page.h"

#include "kit/widgets.h"
#include "review/clue_corrector.h"
#include "review/clues_pane.h"
#include "review/picture_pane.h"
#include "review/result_pane.h"
#include "review/scan_review.h"
#include "review/scan_wording.h"

#include <QAbstractSpinBox>
#include <QKeyEvent>
#include <QShortcut>

namespace cwh {
namespace {

constexpr int paneGap = 10;
// The panes' shares of the width.
constexpr int boardShare = 10;
constexpr int cluesShare = 7;

} // namespace

ReviewPage::ReviewPage(ScanReview& review)
    : review_(review), picture_(new PicturePane(review)), result_(new ResultPane(review)),
      clues_(new CluesPane(review)), corrector_(new ClueCorrector(review)), title_(makeLabel({}, "title")),
      summary_(makeParagraph()), next_(makeButton(tr("Next Doubt"), "nextDoubt")),
      useClues_(makeButton(tr("&Use the Clues"), "useClues")),
      accept_(makeButton(tr("Accept"), "acceptScan", "primary")) {
    setObjectName("reviewPage");
    QVBoxLayout* column = makeColumn(this);
    column->setSpacing(0);
    column->addWidget(buildHeader());
    column->addLayout(buildPanes(), 1);
    connectPanes();
    new QShortcut(Qt::Key_F3, this, this, &ReviewPage::goToNextDoubt);
    new QShortcut(QKeySequence::Paste, this, this, &ReviewPage::pasteWanted);
    new QShortcut(QKeySequence::Undo, this, &review, &ScanReview::undo);
    // Connected after the panes, so that they have caught up.
    connect(&review, &ScanReview::changed, this, &ReviewPage::refresh);
    refresh();
}

void ReviewPage::commit() {
    corrector_->commit();
}

void ReviewPage::keyPressEvent(QKeyEvent* event) {
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    auto* button = qobject_cast<QAbstractButton*>(focusWidget());
    if (event->key() == Qt::Key_Escape && review_.isReading())
        review_.stopReading();
    else if (event->key() == Qt::Key_Escape)
        emit cancelled();
    else if (isEnter && qobject_cast<QAbstractSpinBox*>(focusWidget()))
        setFocus();
    else if (isEnter)
        (button ? button : accept_)->click();
    else
        event->ignore();
}

QWidget* ReviewPage::buildHeader() {
    QPushButton* cancel = makeButton(tr("Cancel"), "cancelScan");
    title_->setObjectName("scanResult");
    summary_->setObjectName("scanDoubts");
    next_->setToolTip(tr("Go to the next doubt (F3)"));
    accept_->setToolTip(tr("Accept (Enter)"));
    connect(next_, &QPushButton::clicked, this, &ReviewPage::goToNextDoubt);
    connect(useClues_, &QPushButton::clicked, this, &ReviewPage::cluesOffered);
    connect(cancel, &QPushButton::clicked, this, &ReviewPage::cancelled);
    connect(accept_, &QPushButton::clicked, this, &ReviewPage::accepted);

    auto* header = new QFrame;
    setRole(header, "header");
    auto* row = new QHBoxLayout(header);
    row->setContentsMargins(2 * paneGap, 5, paneGap, 6);
    row->addWidget(title_);
    row->addSpacing(paneGap);
    row->addWidget(summary_, 1);
    for (QPushButton* button : {next_, useClues_, cancel, accept_})
        row->addWidget(button);
    return header;
}

QLayout* ReviewPage::buildPanes() {
    panes_ = new QGridLayout;
    panes_->setContentsMargins(paneGap, paneGap, paneGap, paneGap);
    panes_->setSpacing(paneGap);
    panes_->addWidget(picture_, 0, 0);
    panes_->addWidget(result_, 0, 1);
    panes_->addWidget(clues_, 0, 2, 2, 1);
    panes_->addWidget(corrector_, 1, 0, 1, 2);
    panes_->setRowStretch(0, 1);
    return panes_;
}

void ReviewPage::connectPanes() {
    connect(result_, &ResultPane::cellSelected, this, &ReviewPage::followCell);
    connect(clues_, &CluesPane::selected, this, &ReviewPage::followClue);
    connect(clues_, &CluesPane::chosen, this, [this] {
        followClue();
        corrector_->setFocus();
    });
    connect(clues_, &CluesPane::pictureWanted, this, &ReviewPage::pictureWanted);
    connect(clues_, &CluesPane::pasteWanted, this, &ReviewPage::pasteWanted);
    connect(corrector_, &ClueCorrector::abandoned, this, [this] { setFocus(); });
    connect(corrector_, &ClueCorrector::confirmed, this, [this] {
        place_ = {.part = Place::Part::Clue, .clue = clues_->current().value_or(0)};
        if (!goToLaterDoubt())
            setFocus();
    });
}

void ReviewPage::refresh() {
    const std::optional<ScanProof>& proof = review_.proof();
    const bool hasEntries = proof && !proof->clues.empty();
    result_->setVisible(proof.has_value());
    clues_->setVisible(hasEntries);
    corrector_->setVisible(hasEntries);
    panes_->setColumnStretch(0, boardShare);
    panes_->setColumnStretch(1, proof ? boardShare : 0);
    panes_->setColumnStretch(2, hasEntries ? cluesShare : 0);
    setFocusProxy(proof ? static_cast<QWidget*>(result_) : picture_);
    if (!focusWidget() || !focusWidget()->isVisible())
        setFocus();
    corrector_->showClue(clues_->current());
    if (place_.part == Place::Part::Clue)
        followClue();
    next_->setVisible(!doubts().empty());
    useClues_->setVisible(!proof && review_.subject() == Subject::Crossword);
    accept_->setVisible(proof.has_value());
    accept_->setEnabled(!review_.isReading());
    showSummary();
}

void ReviewPage::showSummary() {
    const std::optional<ScanProof>& proof = review_.proof();
    if (!proof) {
        title_->setText(tr("No grid was found"));
        summary_->setText(ScanWording::adviceWithNoGrid(review_.subject()));
        setRole(summary_, "");
        return;
    }
    const QString doubts = ScanWording::doubts(*proof, review_.subject());
    title_->setText(ScanWording::result(*proof, review_.subject()));
    summary_->setText(doubts.isEmpty() ? "✓ " + tr("Nothing is in doubt.") : "⚠ " + doubts);
    setRole(summary_, doubts.isEmpty() ? "good" : "bad");
}

void ReviewPage::followCell(Position at) {
    place_ = {.part = Place::Part::Cell, .cell = at};
    result_->showEntry(std::nullopt);
    picture_->highlight({&at, 1});
}

void ReviewPage::followClue() {
    const std::optional<int> index = clues_->current();
    const std::optional<Answer> entry = index ? review_.proof()->clues.at(*index).entry : std::nullopt;
    place_ = {.part = Place::Part::Clue, .clue = index.value_or(0)};
    corrector_->showClue(index);
    result_->showEntry(entry);
    picture_->highlight(entry ? entry->cells() : std::vector<Position>());
}

std::set<ReviewPage::Place> ReviewPage::doubts() const {
    const std::optional<ScanProof>& proof = review_.proof();
    std::set<Place> places;
    if (!proof)
        return places;
    if (proof->frameInDoubt)
        places.insert({.part = Place::Part::Corners});
    for (const Position at : proof->doubtfulCells)
        places.insert({.part = Place::Part::Cell, .cell = at});
    if (proof->hasClues())
        for (int index = 0; index < std::ssize(proof->clues); ++index)
            if (proof->clues[index].trouble != ClueTrouble::None)
                places.insert({.part = Place::Part::Clue, .clue = index});
    return places;
}

bool ReviewPage::goToLaterDoubt() {
    commit();
    const std::set<Place> places = doubts();
    const auto later = places.upper_bound(place_);
    if (later == places.end())
        return false;
    place_ = *later;
    if (later->part == Place::Part::Corners) {
        picture_->setFocus();
    } else if (later->part == Place::Part::Cell) {
        result_->goTo(later->cell);
    } else {
        clues_->select(later->clue);
        followClue();
        corrector_->setFocus();
    }
    return true;
}

void ReviewPage::goToNextDoubt() {
    if (goToLaterDoubt())
        return;
    place_ = {};
    goToLaterDoubt();
}

} // namespace cwh
