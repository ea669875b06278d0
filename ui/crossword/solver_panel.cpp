#include "crossword/solver_panel.h"

#include "base/error.h"
#include "board/enumeration.h"
#include "crossword/definition_view.h"
#include "crossword/match_cover.h"
#include "crossword/match_list.h"
#include "crossword/match_marker.h"
#include "kit/widgets.h"
#include "model/board_wording.h"
#include "model/explanation_wording.h"
#include "model/grid_editor.h"
#include "services/qt_text.h"

#include <QApplication>
#include <QCheckBox>

namespace cwh {
namespace {

/// The letters that placing the row's word would write; none if it does not fit.
CellNotes previewOf(const Document& document, const Answer& answer, const MatchModel& matches, int row) {
    Grid grid = document.grid();
    try {
        writeWord(grid, answer, matches.wordAt(row), document.layer(), matches.rebusAt(row));
    } catch (const Error&) {
        return {};
    }
    CellNotes notes;
    for (const Position at : answer.cells())
        notes[at] = {.ghost = qt(grid[at].text(document.layer())), .covers = true};
    return notes;
}

} // namespace

SolverPanel::SolverPanel(Workspace& workspace)
    : workspace_(workspace), job_(workspace.jobs), matches_(new MatchModel(this)),
      prover_(workspace.jobs, *matches_), fields_(new SearchFields), echo_(makeParagraph({}, "muted")),
      note_(makeParagraph({}, "note")), showKillers_(new QCheckBox(tr("Show those too"))),
      cover_(new MatchCover), findings_(new QWidget), list_(new MatchList(matches_)), fold_(new QToolButton),
      definition_(new DefinitionView) {
    setObjectName("solverPanel");
    setRole(this, "card");
    echo_->setObjectName("echo");
    echo_->setIndent(4);
    note_->setObjectName("searchNote");
    showKillers_->setObjectName("showKillers");
    showKillers_->setFocusPolicy(Qt::TabFocus);
    fold_->setObjectName("fold");
    fold_->setCheckable(true);
    fold_->setFocusPolicy(Qt::TabFocus);
    fold_->setToolTip(tr("Rare names, odd forms and fragments, which autofill never uses"));
    setRole(fold_, "fold");
    layOut();
    new MatchMarker(*list_, *matches_, workspace.annotations);

    connect(fields_, &SearchFields::edited, this, &SolverPanel::search);
    connect(fields_, &SearchFields::stepped, this, &SolverPanel::step);
    connect(fields_, &SearchFields::entered, this, &SolverPanel::enter);
    connect(cover_, &MatchCover::lifted, this, &SolverPanel::showMatches);
    connect(showKillers_, &QCheckBox::toggled, this, &SolverPanel::search);
    connect(fold_, &QToolButton::clicked, this, [this](bool unfolded) {
        search();
        unfolding_ = unfolded;
    });
    connect(list_, &MatchList::viewMoved, this, &SolverPanel::proveRowsInView);
    connect(list_, &MatchList::pointed, this, &SolverPanel::preview);
    connect(list_, &MatchList::chosen, this, &SolverPanel::place);
    connect(&workspace.lexicon, &Lexicon::changed, this, &SolverPanel::search);
    connect(&workspace.words(), &PuzzleWords::styleChosen, this, &SolverPanel::search);
    connect(&workspace.cursor, &Cursor::moved, this, &SolverPanel::followCursor);
    connect(&workspace.document, &Document::changed, this, &SolverPanel::followEdit);
    // The same cells of another puzzle are another entry.
    connect(&workspace.document, &Document::replaced, this, [this] { entry_.reset(); });
    workspace.preferences.watch(setting::alwaysShowMatches, this, [this] { search(); });
    followCursor();
}

void SolverPanel::showMatches() {
    entryIsShown_ = true;
    fields_->reset();
    search();
}

void SolverPanel::clearPreview() {
    list_->unpoint();
}

void SolverPanel::showEvent(QShowEvent* /*event*/) {
    search();
}

void SolverPanel::hideEvent(QHideEvent* /*event*/) {
    prover_.reset();
    workspace_.annotations.clear(Annotations::Source::Preview);
}

void SolverPanel::layOut() {
    // Fixed shares, or pointing at a word with a long definition would move the list from under the mouse.
    QVBoxLayout* shares = makeColumn(findings_);
    shares->setSpacing(4);
    shares->addWidget(list_, 2);
    shares->addWidget(fold_, 0, Qt::AlignLeft);
    shares->addWidget(makeRule());
    shares->addWidget(definition_, 1);
    list_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 10, 10, 10);
    column->setSpacing(6);
    column->addWidget(fields_);
    column->addWidget(echo_);
    column->addWidget(note_);
    column->addWidget(showKillers_);
    column->addWidget(cover_, 1);
    column->addWidget(findings_, 1);
    for (QWidget* occasional : std::initializer_list<QWidget*>{note_, showKillers_, cover_, fold_})
        occasional->hide();
}

void SolverPanel::followCursor() {
    const Document& document = workspace_.document;
    const auto answer = workspace_.cursor.answer();
    const std::string pattern = answer ? slotPattern(document.grid(), *answer, document.layer()) : "";
    const bool isAnother = std::exchange(entry_, answer) != answer;
    if (std::exchange(entryPattern_, pattern) == pattern && !isAnother)
        return;
    if (isAnother) {
        entryIsShown_ = false;
        fields_->reset();
        emit entryChanged();
    }
    workspace_.annotations.clear(Annotations::Source::Preview);
    fields_->followEntry(answer ? BoardWording::entry(*answer) : QString(),
                         workspace_.language().dotsCapitalI() ? qt(pattern) : qt(pattern).toLower());
    search();
}

void SolverPanel::followEdit() {
    followCursor();
    // An edit elsewhere leaves the pattern as it is, but may change the crossings and the fills.
    const Document& document = workspace_.document;
    if (place_ &&
        (place_->layer != document.layer() || place_->grid != document.grid() || clue() != searchedClue_))
        search();
}

bool SolverPanel::guardsEntry() const {
    return !entryIsShown_ && workspace_.guardsAnswers();
}

std::optional<SearchPlace> SolverPanel::searchPlace() const {
    if (!entry_ || !fields_->text().fitsEntry)
        return std::nullopt;
    const Document& document = workspace_.document;
    SearchPlace found = placeIn(document.grid(), *entry_, document.layer(), workspace_.words().active());
    if (showKillers_->isChecked())
        found.dropKillers = false;
    return found;
}

QString SolverPanel::clue() const {
    const SearchText text = fields_->text();
    // Typing ?????:bird passes through an entry's own pattern, which must not bring up its answer.
    if (!text.meaning.isEmpty() || !place_ || (text.isTyped && guardsEntry()))
        return text.meaning;
    return qt(withEnumeration(workspace_.document.puzzle().clue(place_->answer.head())));
}

void SolverPanel::search() {
    placeWhenFound_ = unfolding_ = false;
    job_.cancel();
    prover_.reset();
    place_ = searchPlace();
    searchedClue_ = clue();
    fields_->showClue(searchedClue_);
    if (!isVisible())
        return;
    const SearchText text = fields_->text();
    if (!workspace_.words().isReady())
        presentNothing(tr("Opening the dictionary…"));
    else if (text.pattern.isEmpty() && searchedClue_.isEmpty())
        presentNothing(tr("Select an entry, or type a pattern: ? is one letter, * is any number."));
    else
        startSearch(text);
}

void SolverPanel::startSearch(const SearchText& text) {
    const bool covered = !text.isTyped && guardsEntry();
    if (covered && cover_->isHidden()) {
        present({});
        setCovered(true);
    }
    job_.start(
        [pattern = text.pattern.isEmpty() ? "*" : text.pattern.toStdString(),
         language = workspace_.language(),
         request = SearchRequest{.knowledge = workspace_.words().knowledge(),
                                 .banned = workspace_.words().active().banned,
                                 .place = place_,
                                 .clue = searchedClue_.toStdString(),
                                 .origin = text.meaning.isEmpty() ? ClueOrigin::Puzzle : ClueOrigin::Lone,
                                 .unfolded = fold_->isChecked(),
                                 .onlyAnswers = text.isByMeaning,
                                 .seeksRebus = workspace_.document.mode() == Mode::Solve,
                                 .seeksPhrases = true}](const JobContext& context) mutable {
            request.pattern = parsePattern(pattern, language);
            return searchWords(request, context.stopToken());
        },
        [this, covered](SearchResult result) { covered ? presentCount(result) : present(std::move(result)); },
        [this](const QString& message) { presentError(message); });
}

void SolverPanel::setCovered(bool covered) {
    // A widget that hides with the focus would pass it to whatever comes next.
    if ((covered ? findings_ : cover_)->isAncestorOf(QApplication::focusWidget()))
        fields_->focusPattern();
    (covered ? findings_ : cover_)->hide();
    (covered ? cover_ : findings_)->show();
    echo_->setVisible(!covered);
}

void SolverPanel::presentNothing(const QString& reason) {
    present({});
    echo_->setText(reason);
}

/// Keeps the previous matches, since a pattern is often malformed only while it is being typed.
void SolverPanel::presentError(const QString& message) {
    setCovered(false);
    echo_->setText("⚠ " + message);
    setRole(echo_, "bad");
    showKillers_->hide();
}

void SolverPanel::presentCount(const SearchResult& result) {
    cover_->showCount(result.fitting(), !result.candidates.empty());
    showNote(ExplanationWording::searchNote(result, true));
}

void SolverPanel::present(SearchResult result) {
    const bool editing = place_ && place_->layer == Layer::Answers;
    setCovered(false);
    showKillers_->setVisible(editing && result.killers > 0);
    showFold(result.longShots);
    showNote(ExplanationWording::searchNote(result, false));
    const int firstLongShot = result.firstLongShot;
    matches_->show(std::move(result), workspace_.document.mode() == Mode::Edit);
    echo_->setText(matches_->summary());
    setRole(echo_, "muted");
    list_->setVisible(matches_->rowCount() > 0);
    if (std::exchange(unfolding_, false)) {
        findings_->layout()->activate();
        list_->showFrom(firstLongShot);
    }
    if (matches_->rowCount() == 0)
        definition_->clear();
    else if (matches_->rowCount() == 1)
        define(0);
    else
        define(0, tr("Point at a word for its meaning. Press Enter or double-click to place it."));
    if (editing && isVisible() && !isFull(place_->grid, place_->answer, Layer::Answers)) {
        prover_.reset(place_);
        proveRowsInView();
    }
    if (std::exchange(placeWhenFound_, false))
        place(0);
}

void SolverPanel::showNote(const QString& text) {
    note_->setText(text);
    note_->setVisible(!text.isEmpty());
}

void SolverPanel::showFold(int longShots) {
    const QString text = fold_->isChecked() ? tr("▾ Hide %L1 obscure") : tr("▸ %L1 more (obscure)");
    fold_->setText(text.arg(longShots));
    fold_->setVisible(longShots > 0);
}

void SolverPanel::proveRowsInView() {
    prover_.prove(list_->firstRowInView(), list_->rowsInView());
}

void SolverPanel::preview() {
    const int row = list_->pointedRow();
    const auto answer = workspace_.cursor.answer();
    workspace_.annotations.set(Annotations::Source::Preview,
                               row >= 0 && answer ? previewOf(workspace_.document, *answer, *matches_, row)
                                                  : CellNotes());
    // The definition outlasts the pointing, so that the mouse can reach its synonyms.
    if (row >= 0)
        define(row);
}

void SolverPanel::define(int row, const QString& advice) {
    const Knowledge knowledge = workspace_.words().knowledge();
    definition_->define(matches_->spellingAt(row), matches_->reasonAt(row), advice, knowledge.definitions,
                        knowledge.pastClues);
}

void SolverPanel::step(int rows) {
    if (cover_->isHidden())
        list_->step(rows);
    else if (rows > 0)
        cover_->setFocus(Qt::TabFocusReason);
}

void SolverPanel::enter() {
    if (!fields_->text().isTyped && guardsEntry())
        cover_->setFocus(Qt::TabFocusReason);
    else if (job_.isRunning())
        placeWhenFound_ = true;
    else
        place(std::max(0, list_->pointedRow()));
}

void SolverPanel::place(int row) {
    if (row < matches_->rowCount() &&
        GridEditor(workspace_).placeWord(matches_->wordAt(row), matches_->rebusAt(row)))
        emit placed();
}

} // namespace cwh
