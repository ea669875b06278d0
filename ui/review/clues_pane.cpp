#include "review/clues_pane.h"

#include "kit/action_list.h"
#include "kit/widgets.h"
#include "review/scan_review.h"
#include "review/scan_wording.h"
#include "services/qt_text.h"

#include <QScrollBar>

#include <algorithm>

namespace cwh {
namespace {

/// Only a fault is red, since a photograph may have many clues that were hard to read, and most are right.
ActionList::Row listRowOf(const ProofClue& clue, bool pageHasClues) {
    constexpr QChar digitWideSpace(0x2007);
    constexpr int labelLength = 3;
    const QString label = ScanWording::shortName(clue).rightJustified(labelLength, digitWideSpace) + ' ';
    if (clue.trouble == ClueTrouble::None || !pageHasClues)
        return {qt(clue.text), label};
    if (clue.trouble == ClueTrouble::HardToRead)
        return {qt(clue.text) + "\u00A0⚠", label};
    return {(qt(clue.text) + " ⚠\u00A0" + ScanWording::trouble(clue)).trimmed(), label, {}, true};
}

} // namespace

CluesPane::CluesPane(ScanReview& review) : review_(review), list_(new ActionList("proofClues", tr("Clues"))) {
    setRole(this, "card");
    QPushButton* add = makeButton(tr("Add &Picture…"), "addCluePicture", "compact");
    QPushButton* paste = makeButton(tr("Paste"), "pasteClues", "compact");
    add->setToolTip(tr("Read more clues from another picture, which you can also drop here"));
    paste->setToolTip(tr("Paste a list of clues, or a picture of them (Ctrl+V)"));
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(add);
    buttons->addWidget(paste);
    auto* column = new QVBoxLayout(this);
    column->addWidget(list_, 1);
    column->addLayout(buttons);

    connect(add, &QPushButton::clicked, this, &CluesPane::pictureWanted);
    connect(paste, &QPushButton::clicked, this, &CluesPane::pasteWanted);
    connect(list_, &QListWidget::currentRowChanged, this, &CluesPane::selected);
    connect(&review, &ScanReview::changed, this, &CluesPane::refresh);
    refresh();
}

std::optional<int> CluesPane::current() const {
    return list_->currentRow() < 0 ? std::nullopt : std::optional(list_->currentRow());
}

void CluesPane::select(int index) {
    list_->setCurrentRow(index);
}

void CluesPane::refresh() {
    const std::vector<ProofClue> clues = review_.proof() ? review_.proof()->clues : std::vector<ProofClue>();
    if (std::exchange(listed_, clues) == clues)
        return;
    const int row = std::clamp(list_->currentRow(), 0, std::max(0, static_cast<int>(clues.size()) - 1));
    const int scrolled = list_->verticalScrollBar()->value();
    const QSignalBlocker quiet(list_);
    list_->removeAll();
    const bool hasClues = review_.proof() && review_.proof()->hasClues();
    for (const ProofClue& clue : clues)
        list_->add(listRowOf(clue, hasClues), [this] { emit chosen(); });
    list_->setCurrentRow(row);
    list_->doItemsLayout();
    list_->verticalScrollBar()->setValue(scrolled);
}

} // namespace cwh
