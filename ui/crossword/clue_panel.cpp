#include "crossword/clue_panel.h"

#include "base/spelling.h"
#include "board/tradition.h"
#include "crossword/clue_table.h"
#include "crossword/earlier_clues_list.h"
#include "crossword/parse_note.h"
#include "crossword/wordplay_ideas_view.h"
#include "kit/action_list.h"
#include "kit/widgets.h"
#include "services/qt_text.h"
#include "solving/enumerating.h"

#include <QCheckBox>
#include <QShortcut>

namespace cwh {
namespace {

/// One for each digit key.
constexpr int mostSuggestions = 9;

} // namespace

CluePanel::CluePanel(Workspace& workspace)
    : workspace_(workspace), drafter_(workspace), suggesting_(workspace.jobs),
      clues_(new ClueTableModel(workspace, this)), table_(new ClueTable(workspace, *clues_)),
      tally_(makeParagraph({}, "heading")), enumerated_(new QCheckBox(tr("Word lengths"))),
      draft_(makeButton(tr("Draft Missing"), "draftMissing")), suggestionsTitle_(makeParagraph({}, "muted")),
      suggestions_(new ActionList("clueSuggestions", tr("Suggested clues"))), earlier_(new EarlierCluesList),
      offerSwitch_(new QToolButton), parse_(new ParseNote(workspace)),
      ideas_(new WordplayIdeasView(workspace)) {
    setObjectName("cluePanel");
    setRole(this, "card");
    tally_->setObjectName("clueTally");
    suggestionsTitle_->setObjectName("suggestionsTitle");
    enumerated_->setObjectName("wordLengths");
    enumerated_->setToolTip(tr("End each clue with the lengths of its answer's words, such as (3,6)"));
    draft_->setToolTip(tr("Give every answer without a clue its best suggestion"));
    offerSwitch_->setObjectName("offerSwitch");
    offerSwitch_->setAccessibleName(tr("Switch between suggestions and wordplay"));
    setRole(offerSwitch_, "fold");
    for (QWidget* control : QList<QWidget*>{enumerated_, draft_, offerSwitch_})
        control->setFocusPolicy(Qt::TabFocus);
    layOut();

    for (int index = 0; index < mostSuggestions; ++index)
        new QShortcut(Qt::ALT | static_cast<Qt::Key>(Qt::Key_1 + index), this, this, [this, index] {
            if (index < offered_.size() && !offersWordplay() && !suggesting_.isRunning())
                table_->useClue(offered_[index]);
        });
    new QShortcut(tr("Alt+W"), this, this, [this] { switchOffers(); });
    connect(offerSwitch_, &QToolButton::clicked, this, &CluePanel::switchOffers);
    connect(&workspace.document, &Document::replaced, this, [this] { wantsWordplay_.reset(); });
    connect(&workspace.words(), &PuzzleWords::styleChosen, this, [this] {
        wantsWordplay_.reset();
        showOffers();
    });
    connect(table_, &ClueTable::typed, this, &CluePanel::followWordplay);
    connect(table_, &ClueTable::finished, this, &CluePanel::finished);
    connect(earlier_, &EarlierCluesList::chosen, table_, &ClueTable::useClue);
    connect(draft_, &QPushButton::clicked, this, &CluePanel::draftMissing);
    connect(enumerated_, &QCheckBox::clicked, this, &CluePanel::chooseEnumerations);
    connect(clues_, &ClueTableModel::refreshed, this, &CluePanel::refresh);
    connect(table_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &CluePanel::findSuggestions);
}

void CluePanel::editClue() {
    table_->editClue();
}

void CluePanel::draftMissing() {
    drafter_.start();
    editClue();
}

void CluePanel::showEvent(QShowEvent* /*event*/) {
    clues_->setActive(true);
}

void CluePanel::hideEvent(QHideEvent* /*event*/) {
    if (isHidden())
        clues_->setActive(false);
}

void CluePanel::layOut() {
    constexpr int narrowest = 540;
    setMinimumWidth(narrowest);
    auto* head = new QHBoxLayout;
    head->setSpacing(12);
    head->addWidget(tally_, 1);
    head->addWidget(enumerated_);
    head->addWidget(draft_);
    tally_->setIndent(4);
    suggestionsTitle_->setIndent(4);
    // Sizes come from the stretch alone, so that the table does not jump from answer to answer.
    for (QWidget* list : QList<QWidget*>{table_, suggestions_, ideas_})
        list->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    auto* titles = new QHBoxLayout;
    titles->addWidget(suggestionsTitle_, 1);
    titles->addWidget(parse_, 1);
    titles->addWidget(offerSwitch_, 0, Qt::AlignTop);
    auto* lists = new QHBoxLayout;
    lists->addWidget(suggestions_, 1);
    lists->addWidget(ideas_, 2);
    lists->addWidget(earlier_, 1);
    auto* offers = new QVBoxLayout;
    offers->addLayout(titles);
    offers->addLayout(lists, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 8, 8, 6);
    column->setSpacing(4);
    column->addLayout(head);
    column->addWidget(table_, 3);
    column->addWidget(makeRule());
    column->addLayout(offers, 1);
}

void CluePanel::refresh() {
    if (isHidden())
        return;
    const int missing = clues_->missingCount();
    QStringList figures{tr("%1 of %n clues", nullptr, clues_->rowCount()).arg(clues_->rowCount() - missing)};
    if (const int drafts = clues_->draftCount(); drafts > 0)
        figures << tr("%n drafts", nullptr, drafts);
    tally_->setText(figures.join(" · "));
    enumerated_->setChecked(wantsEnumerations(workspace_.document.puzzle()));
    draft_->setVisible(isEnglish(workspace_.language()));
    draft_->setEnabled(missing > 0);
    findSuggestions();
}

void CluePanel::chooseEnumerations(bool wanted) {
    workspace_.document.drafts().commit();
    workspace_.document.edit(tr("Word Lengths"), [&](Puzzle& puzzle) {
        setEnumerated(puzzle, wanted, workspace_.words().knowledge());
    });
    editClue();
}

bool CluePanel::offersWordplay() const {
    return isEnglish(workspace_.language()) && wantsWordplay_.value_or(workspace_.words().isCryptic());
}

void CluePanel::switchOffers() {
    wantsWordplay_ = !offersWordplay();
    showOffers();
}

void CluePanel::showOffers() {
    const bool isWordplay = offersWordplay();
    offerSwitch_->setVisible(isEnglish(workspace_.language()));
    offerSwitch_->setText(isWordplay ? tr("‹ Suggestions") : tr("Wordplay ›"));
    offerSwitch_->setToolTip(isWordplay ? tr("Plain clues for the answer (Alt+W)")
                                        : tr("Ideas for a cryptic clue, and how yours parses (Alt+W)"));
    for (QWidget* plain : QList<QWidget*>{suggestionsTitle_, suggestions_})
        plain->setVisible(!isWordplay);
    for (QWidget* cryptic : QList<QWidget*>{parse_, ideas_})
        cryptic->setVisible(isWordplay);
    followWordplay();
}

void CluePanel::followWordplay() {
    const QString shown =
        table_->currentIndex().siblingAtColumn(ClueTableModel::AnswerColumn).data().toString();
    const std::string spelling = offersWordplay() && !shown.contains('?') ? shown.toStdString() : "";
    ideas_->offerFor(spelling);
    parse_->follow(table_->currentClue(), gridForm(spelling));
}

void CluePanel::findSuggestions() {
    showOffers();
    const int row = table_->currentIndex().row();
    earlier_->setVisible(!workspace_.words().knowledge().pastClues.empty());
    if (row < 0) {
        suggesting_.cancel();
        offer({});
        earlier_->list({});
        return;
    }
    suggesting_.start(
        [puzzle = workspace_.document.puzzle(), answer = clues_->answerAt(row),
         knowledge = workspace_.words().knowledge()](const JobContext&) {
            return std::pair(suggestClues(puzzle, answer, knowledge),
                             earlierClues(writtenAnswer(puzzle.grid, answer.steps()), knowledge.pastClues));
        },
        [this](const auto& found) {
            offer(found.first);
            earlier_->list(found.second);
        });
}

void CluePanel::offer(const std::vector<std::string>& clues) {
    QStringList texts;
    for (std::size_t index = 0; index < clues.size() && index < mostSuggestions; ++index)
        texts << qt(clues[index]);
    // Left alone if it is the same, since a click on a suggestion is what may have caused this.
    if (std::exchange(offered_, texts) != texts) {
        suggestions_->removeAll();
        for (const QString& text : texts)
            suggestions_->add(QStringLiteral("%1   %2").arg(QString::number(suggestions_->count() + 1), text),
                              [this, text] { table_->useClue(text); });
    }
    const QString answer =
        table_->currentIndex().siblingAtColumn(ClueTableModel::AnswerColumn).data().toString();
    if (!texts.isEmpty())
        suggestionsTitle_->setText(
            tr("Suggestions for %1: click one, or press Alt and its number").arg(answer));
    else if (!isEnglish(workspace_.language()))
        suggestionsTitle_->setText(tr("There are suggestions only for puzzles in English."));
    else if (answer.isEmpty() || answer.contains('?'))
        suggestionsTitle_->setText(tr("A finished answer gets suggestions here."));
    else
        suggestionsTitle_->setText(tr("No suggestions for %1.").arg(answer));
}

} // namespace cwh
