#include "review/clue_corrector.h"

#include "kit/picture_view.h"
#include "kit/widgets.h"
#include "review/scan_review.h"
#include "review/scan_wording.h"
#include "services/qt_text.h"

#include <QKeyEvent>
#include <QLineEdit>

#include <algorithm>

namespace cwh {
namespace {

constexpr int snippetLines = 6;

QRectF rectOfSnippet(const Snippet& snippet) {
    return {QPointF(snippet.box.left, snippet.box.top), QPointF(snippet.box.right, snippet.box.bottom)};
}

/// The median width and height. At least one clue must have a snippet.
QSizeF usualSnippetSize(const std::vector<ProofClue>& clues) {
    std::vector<double> widths;
    std::vector<double> heights;
    for (const ProofClue& clue : clues) {
        if (clue.snippet) {
            widths.push_back(rectOfSnippet(*clue.snippet).width());
            heights.push_back(rectOfSnippet(*clue.snippet).height());
        }
    }
    std::ranges::sort(widths);
    std::ranges::sort(heights);
    return {widths[widths.size() / 2], heights[heights.size() / 2]};
}

/// A clue that was not found is probably printed next to its nearest neighbour in the list, or as a part of
/// it.
std::optional<Snippet> snippetBeside(const std::vector<ProofClue>& clues, int index) {
    const auto distanceTo = [&](const ProofClue& other) {
        const bool isUseful = other.snippet && other.direction == clues[index].direction;
        return std::pair(!isUseful, std::abs(&other - &clues[index]));
    };
    const auto nearest = std::ranges::min_element(clues, {}, distanceTo);
    std::optional<Snippet> beside = nearest->snippet;
    if (!beside || !clues[index].entry)
        return std::nullopt;
    const double reach = usualSnippetSize(clues).height() * 1.5;
    if (nearest - clues.begin() < index)
        beside->box.bottom += reach;
    else
        beside->box.top -= reach;
    return beside;
}

} // namespace

ClueCorrector::ClueCorrector(ScanReview& review)
    : review_(review), snippet_(new PictureView("snippet", tr("The clue as it is printed"))),
      name_(makeLabel({}, "chip")), trouble_(makeParagraph({}, "bad")), text_(new QLineEdit) {
    setRole(this, "card");
    setFocusProxy(text_);
    name_->setObjectName("proofClueName");
    text_->setObjectName("proofClueText");
    text_->setPlaceholderText(tr("Type the clue"));
    text_->installEventFilter(this);
    snippet_->setFixedHeight(snippetLines * fontMetrics().height());

    auto* grid = new QGridLayout(this);
    grid->addWidget(name_, 0, 0, Qt::AlignLeft | Qt::AlignTop);
    grid->addWidget(trouble_, 1, 0, Qt::AlignTop);
    grid->addWidget(snippet_, 0, 1, 2, 1);
    grid->addWidget(text_, 2, 0, 1, 2);
    grid->setColumnMinimumWidth(0, fontMetrics().horizontalAdvance(tr("888 Across")) * 3 / 2);
    grid->setColumnStretch(1, 1);
    grid->setRowStretch(1, 1);
}

void ClueCorrector::showClue(std::optional<int> index) {
    const std::optional<ProofClue> before = std::exchange(clue_, std::nullopt);
    if (!index)
        return;
    clue_ = review_.proof()->clues.at(*index);
    name_->setText(ScanWording::name(*clue_));
    trouble_->setText(ScanWording::trouble(*clue_));
    text_->setAccessibleName(tr("Clue for %1").arg(name_->text()));
    text_->setReadOnly(!clue_->entry);
    if (!text_->isModified() || !before || before->entry != clue_->entry)
        text_->setText(qt(clue_->text));
    showSnippet(*index);
}

void ClueCorrector::commit() {
    if (!clue_ || !clue_->entry || !text_->isModified())
        return;
    text_->setModified(false);
    review_.typeClue(*clue_, text_->text());
}

bool ClueCorrector::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::FocusOut)
        commit();
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (!clue_ || (key != Qt::Key_Return && key != Qt::Key_Enter && key != Qt::Key_Escape))
        return false;
    if (key == Qt::Key_Escape) {
        text_->setText(qt(clue_->text));
        emit abandoned();
    } else {
        confirm();
    }
    return true;
}

void ClueCorrector::showSnippet(int index) {
    const std::optional<Snippet> shown =
        clue_->snippet ? clue_->snippet : snippetBeside(review_.proof()->clues, index);
    snippet_->setPicture(shown ? review_.pageOf(*shown) : QImage());
    snippet_->setVisible(shown.has_value());
    if (!shown)
        return;
    const QRectF box = rectOfSnippet(*shown);
    // A clue may have been cut short, so the rest of its column and a little of the next lines show too.
    const QSizeF usual = usualSnippetSize(review_.proof()->clues);
    const double margin = std::max(usual.height() / 3, usual.width() / 12);
    snippet_->showArea((box | QRectF(box.topLeft(), usual)).adjusted(-margin, -margin, margin, margin));
    QPainterPath marked;
    if (clue_->snippet)
        marked.addRect(box);
    snippet_->highlight(marked);
}

void ClueCorrector::confirm() {
    if (clue_->trouble == ClueTrouble::HardToRead)
        text_->setModified(true);
    commit();
    emit confirmed();
}

} // namespace cwh
