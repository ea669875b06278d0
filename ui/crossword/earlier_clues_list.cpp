#include "crossword/earlier_clues_list.h"

#include "kit/action_list.h"
#include "kit/widgets.h"
#include "model/recall_wording.h"
#include "services/qt_text.h"

#include <QVBoxLayout>

namespace cwh {

EarlierCluesList::EarlierCluesList()
    : title_(makeParagraph({}, "muted")), list_(new ActionList("earlierClues", tr("Earlier clues"))) {
    title_->setObjectName("earlierCluesTitle");
    title_->setIndent(4);
    title_->setText(RecallWording::heading({}));
    list_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    QVBoxLayout* column = makeColumn(this);
    column->setSpacing(4);
    column->addWidget(title_);
    column->addWidget(list_, 1);
}

void EarlierCluesList::list(const std::vector<EarlierClue>& clues) {
    // Left alone if it is the same, since a click on a clue is what may have caused this.
    if (std::exchange(listed_, clues) == clues)
        return;
    constexpr std::size_t mostListed = 100;
    title_->setText(RecallWording::heading(clues));
    list_->removeAll();
    for (const EarlierClue& earlier : std::span(clues).first(std::min(clues.size(), mostListed))) {
        const QString text = qt(earlier.clue.text);
        list_->add({.text = text, .remark = RecallWording::when(earlier)},
                   [this, text] { emit chosen(text); });
    }
}

} // namespace cwh
