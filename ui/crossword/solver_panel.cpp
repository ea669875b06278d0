#include "crossword/solver_panel.h"

#include "base/error.h"
#include "board/enumeration.h"
#include "crossword/definition_view.h"
#include "crossword/match_list.h"
#include "kit/icons.h"
#include "kit/theme.h"
#include "kit/widgets.h"
#include "model/grid_editor.h"
#include "services/qt_text.h"

#include <QCheckBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QVBoxLayout>

namespace cwh {
namespace {

/// The letters that placing the word would write; none if it does not fit.
CellNotes previewOf(const Document& document, const Answer& answer, const std::string& word) {
    Grid grid = document.grid();
    try {
        addWord(grid, answer, word, document.layer(), Overwrite::Yes);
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
      prover_(workspace.jobs, *matches_), pattern_(new QLineEdit), meaning_(new QLineEdit),
      echo_(makeParagraph({}, "muted")), showKillers_(new QCheckBox(tr("Show those too"))),
      list_(new MatchList(matches_)), fold_(new QToolButton), definition_(new DefinitionView) {
    setObjectName("solverPanel");
    setRole(this, "card");
    pattern_->setObjectName("pattern");
    pattern_->setAccessibleName(tr("Pattern"));
    pattern_->setPlaceholderText(tr("?ello   b*ana   /listen"));
    pattern_->setFont(scaled(font(), 1.2));
    pattern_->addAction(themedIcon("search"), QLineEdit::LeadingPosition);
    pattern_->installEventFilter(this);
    meaning_->setObjectName("meaning");
    meaning_->setAccessibleName(tr("Meaning"));
    meaning_->setToolTip(tr("Rank the matches by a clue or meaning (Ctrl+M)"));
    meaning_->addAction(themedIcon("meaning"), QLineEdit::LeadingPosition);
    meaning_->installEventFilter(this);
    echo_->setObjectName("echo");
    echo_->setIndent(4);
    showKillers_->setObjectName("showKillers");
    showKillers_->setFocusPolicy(Qt::TabFocus);
    showKillers_->hide();
    fold_->setObjectName("fold");
    fold_->setCheckable(true);
    fold_->setFocusPolicy(Qt::TabFocus);
    fold_->setToolTip(tr("Rare names, odd forms and fragments, which autofill never uses"));
    fold_->hide();
    setRole(fold_, "fold");

    layOut();

    connect(pattern_, &QLineEdit::textEdited, this, &SolverPanel::search);
    connect(meaning_, &QLineEdit::textEdited, this, &SolverPanel::search);
    connect(showKillers_, &QCheckBox::toggled, this, &SolverPanel::search);
    connect(fold_, &QToolButton::clicked, this, [this](bool unfolded) {
        search();
        unfolding_ = unfolded;
    });
    connect(list_, &MatchList::viewMoved, this, &SolverPanel::proveRowsInView);
    connect(list_, &MatchList::pointed, this, &SolverPanel::preview);
    connect(list_, &MatchList::chosen, this, &SolverPanel::place);
    connect(&workspace.lexicon, &Lexicon::changed, this, &SolverPanel::search);
    connect(&workspace.cursor, &Cursor::moved, this, &SolverPanel::followCursor);
    connect(&workspace.document, &Document::changed, this, &SolverPanel::followEdit);
    followCursor();
}

void SolverPanel::focusPattern() {
    pattern_->setFocus();
    pattern_->selectAll();
}

void SolverPanel::focusMeaning() {
    meaning_->setFocus();
    meaning_->selectAll();
}

void SolverPanel::searchFor(const QString& pattern) {
    pattern_->setText(pattern);
    meaning_->clear();
    search();
}

bool SolverPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress)
        return false;
    constexpr int page = 10;
    switch (static_cast<QKeyEvent*>(event)->key()) {
    case Qt::Key_Down: list_->step(1); return true;
    case Qt::Key_Up: list_->step(-1); return true;
    case Qt::Key_PageDown: list_->step(page); return true;
    case Qt::Key_PageUp: list_->step(-page); return true;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        placeWhenFound_ = job_.isRunning();
        if (!placeWhenFound_)
            place(std::max(0, list_->pointedRow()));
        return true;
    default: return false;
    }
}

void SolverPanel::resizeEvent(QResizeEvent* /*event*/) {
    // The matches need the room more than the definition does.
    definition_->setMaximumHeight(std::max(definition_->minimumSizeHint().height(), height() / 5));
}

void SolverPanel::showEvent(QShowEvent* /*event*/) {
    search();
}

void SolverPanel::hideEvent(QHideEvent* /*event*/) {
    prover_.reset();
    workspace_.annotations.clear(Annotations::Source::Preview);
}

void SolverPanel::layOut() {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 10, 10, 8);
    column->setSpacing(6);
    column->addWidget(pattern_);
    column->addWidget(meaning_);
    column->addWidget(echo_);
    column->addWidget(showKillers_);
    column->addWidget(list_, 1);
    column->addWidget(fold_, 0, Qt::AlignLeft);
    column->addWidget(makeRule());
    column->addWidget(definition_);
}

void SolverPanel::followCursor() {
    const Document& document = workspace_.document;
    const auto answer = workspace_.cursor.answer();
    const std::pair now(answer,
                        answer ? slotPattern(document.grid(), *answer, document.layer()) : std::string());
    if (now.first != followed_.first)
        meaning_->clear();
    if (std::exchange(followed_, now) == now)
        return;
    workspace_.annotations.clear(Annotations::Source::Preview);
    pattern_->setText(workspace_.language().dotsCapitalI() ? qt(now.second) : qt(now.second).toLower());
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

std::optional<SearchPlace> SolverPanel::searchPlace() const {
    const auto& [answer, pattern] = followed_;
    if (!answer || pattern_->text().compare(qt(pattern), Qt::CaseInsensitive) != 0)
        return std::nullopt;
    const Document& document = workspace_.document;
    SearchPlace found = placeIn(document.grid(), *answer, document.layer(), workspace_.words().active());
    if (showKillers_->isChecked())
        found.dropKillers = false;
    return found;
}

QString SolverPanel::clue() const {
    if (QString typed = meaning_->text().trimmed(); !typed.isEmpty() || !place_)
        return typed;
    return qt(withEnumeration(workspace_.document.puzzle().clue(place_->answer.head())));
}

void SolverPanel::search() {
    placeWhenFound_ = unfolding_ = false;
    job_.cancel();
    prover_.reset();
    place_ = searchPlace();
    searchedClue_ = clue();
    meaning_->setPlaceholderText(searchedClue_.isEmpty() ? tr("A clue or meaning") : searchedClue_);
    const bool hasPattern = !pattern_->text().trimmed().isEmpty();
    if (!isVisible())
        return;
    if (!workspace_.words().isReady())
        presentNothing(tr("Opening the dictionary…"));
    else if (!hasPattern && searchedClue_.isEmpty())
        presentNothing(tr("Select an entry, or type a pattern: ? is one letter, * is any number."));
    else
        startSearch(hasPattern ? pattern_->text().toStdString() : "*");
}

void SolverPanel::startSearch(const std::string& pattern) {
    job_.start(
        [pattern, language = workspace_.language(),
         request = SearchRequest{.knowledge = workspace_.words().knowledge(),
                                 .banned = workspace_.words().active().banned,
                                 .place = place_,
                                 .clue = searchedClue_.toStdString(),
                                 .unfolded = fold_->isChecked()}](const JobContext&) mutable {
            request.pattern = parsePattern(pattern, language);
            return searchWords(request);
        },
        [this](SearchResult result) { present(std::move(result)); },
        [this](const QString& message) { presentError(message); });
}

void SolverPanel::presentNothing(const QString& reason) {
    present({});
    echo_->setText(reason);
}

/// Keeps the previous matches, since a pattern is often malformed only while it is being typed.
void SolverPanel::presentError(const QString& message) {
    echo_->setText("⚠ " + message);
    setRole(echo_, "bad");
    showKillers_->hide();
}

void SolverPanel::present(SearchResult result) {
    const bool editing = place_ && place_->layer == Layer::Answers;
    showKillers_->setVisible(editing && result.killers > 0);
    showFold(result.longShots);
    const int firstLongShot = result.firstLongShot;
    matches_->show(std::move(result), workspace_.document.mode() == Mode::Edit);
    echo_->setText(matches_->summary());
    setRole(echo_, "muted");
    if (std::exchange(unfolding_, false))
        list_->showFrom(firstLongShot);
    definition_->invite(matches_->rowCount() > 0);
    if (editing && isVisible() && !isFull(place_->grid, place_->answer, Layer::Answers)) {
        prover_.reset(place_);
        proveRowsInView();
    }
    if (std::exchange(placeWhenFound_, false))
        place(0);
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
    workspace_.annotations.set(
        Annotations::Source::Preview,
        row >= 0 && answer ? previewOf(workspace_.document, *answer, matches_->wordAt(row)) : CellNotes());
    if (row < 0 && matches_->rowCount() != 1) {
        definition_->clear();
        return;
    }
    definition_->define(matches_->spellingAt(std::max(row, 0)), matches_->reasonAt(std::max(row, 0)),
                        workspace_.words().knowledge().definitions);
}

void SolverPanel::place(int row) {
    if (row < matches_->rowCount() && GridEditor(workspace_).placeWord(matches_->wordAt(row)))
        emit placed();
}

} // namespace cwh
