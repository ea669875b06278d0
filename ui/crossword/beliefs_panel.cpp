#include "crossword/beliefs_panel.h"

#include "board/editing.h"
#include "kit/action_list.h"
#include "kit/widgets.h"
#include "model/board_wording.h"
#include "services/qt_text.h"
#include "solving/hints.h"

#include <algorithm>

namespace cwh {
namespace {

constexpr float sureEnough = 0.9F;

} // namespace

BeliefsPanel::BeliefsPanel(Workspace& workspace)
    : workspace_(workspace), job_(workspace.jobs, tr("Solving the board")), headline_(makeParagraph()),
      doubts_(new ActionList("doubts", tr("Doubtful letters"))),
      accept_(makeButton(tr("Accept All"), "acceptLetters", "primary")),
      pencilIn_(makeButton(tr("Only the Sure"), "pencilIn")) {
    setWindowTitle(tr("Likeliest letters"));
    headline_->setObjectName("beliefsHeadline");
    accept_->setToolTip(tr("Pencil in every letter that is shown (Ctrl+Enter)"));
    pencilIn_->setToolTip(
        tr("Pencil in the letters that are at least %1% sure").arg(percentSure(sureEnough)));
    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {accept_, pencilIn_}) {
        button->setFocusPolicy(Qt::TabFocus);
        buttons->addWidget(button);
    }
    QVBoxLayout* column = makeColumn(this);
    column->setSpacing(4);
    column->addWidget(headline_);
    column->addWidget(makeParagraph(tr("Greener cells are more certain."), "muted"));
    column->addWidget(doubts_, 1);
    column->addLayout(buttons);
    connect(accept_, &QPushButton::clicked, this, &BeliefsPanel::accept);
    connect(pencilIn_, &QPushButton::clicked, this, [this] { pencilIn(sureEnough); });
    connect(&workspace.document, &Document::changed, this, &BeliefsPanel::solve);
    connect(&workspace.lexicon, &Lexicon::changed, this, &BeliefsPanel::solve);
    connect(&workspace.words(), &PuzzleWords::styleChosen, this, &BeliefsPanel::solve);
}

void BeliefsPanel::start() {
    region_ = workspace_.cursor.region();
    solve();
}

void BeliefsPanel::accept() {
    pencilIn(0);
    emit accepted();
}

void BeliefsPanel::showEvent(QShowEvent* /*event*/) {
    solve();
}

void BeliefsPanel::hideEvent(QHideEvent* /*event*/) {
    job_.cancel();
    offer({});
    doubts_->removeAll();
    workspace_.annotations.clear(Annotations::Source::Beliefs);
}

void BeliefsPanel::solve() {
    if (!isVisible())
        return;
    headline_->setText(tr("Analysing the clues…"));
    offer({});
    job_.start(
        [puzzle = workspace_.document.puzzle(),
         knowledge = workspace_.words().knowledge()](const JobContext& context) {
            return solveBoard(puzzle, knowledge, context.stopToken(),
                              [&](double done) { context.reportProgress(done); });
        },
        [this](const std::optional<Beliefs>& beliefs) { present(beliefs); },
        [this](const QString& message) {
            present(std::nullopt);
            headline_->setText("⚠ " + tr("The board could not be solved: %1").arg(message));
        });
}

void BeliefsPanel::present(const std::optional<Beliefs>& beliefs) {
    doubts_->removeAll();
    CellNotes notes;
    Beliefs letters;
    int sure = 0;
    for (const auto& [at, belief] : beliefs.value_or(Beliefs())) {
        if (!region_.empty() && !std::ranges::binary_search(region_, at))
            continue;
        const QString tip = tr("%1, %2% sure").arg(qt(belief.letter)).arg(percentSure(belief.confidence));
        if (belief.doubtful) {
            notes[at] = {.fault = true, .tip = tip};
            listDoubt(at, belief);
        } else if (workspace_.document.grid()[at].text(Layer::Guesses).empty() && !belief.letter.empty()) {
            notes[at] = {.ghost = qt(belief.letter), .confidence = belief.confidence, .tip = tip};
            letters[at] = belief;
            sure += belief.confidence >= sureEnough ? 1 : 0;
        }
    }
    workspace_.annotations.set(Annotations::Source::Beliefs, std::move(notes));
    const auto empty = static_cast<int>(letters.size());
    offer(std::move(letters));
    if (!beliefs)
        headline_->setText(tr("Stopped. Any edit restarts it."));
    else if (empty == 0)
        headline_->setText(tr("There are no empty cells."));
    else
        headline_->setText(tr("Sure of %1 of the %n empty cells.", nullptr, empty).arg(sure) + libraryNote());
}

QString BeliefsPanel::libraryNote() const {
    const auto clues = static_cast<int>(workspace_.words().knowledge().pastClues.size());
    return clues == 0 ? QString() : ' ' + tr("This draws on the %Ln clues in your library.", nullptr, clues);
}

void BeliefsPanel::offer(Beliefs letters) {
    likeliest_ = std::move(letters);
    accept_->setEnabled(hasLetters());
    pencilIn_->setEnabled(std::ranges::any_of(
        likeliest_, [](const auto& cell) { return cell.second.confidence >= sureEnough; }));
    emit lettersChanged();
}

void BeliefsPanel::listDoubt(Position at, const CellBelief& belief) {
    const SlotMap& entries = workspace_.document.slotMap();
    const auto across = entries.slotAt(at, Direction::Across);
    const auto slot = across ? across : entries.slotAt(at, Direction::Down);
    if (!slot)
        return;
    doubts_->add(tr("%1, letter %2: %3 is likelier than your %4")
                     .arg(BoardWording::entry(*slot), QString::number(slot->offsetOf(at) + 1),
                          qt(belief.letter), qt(workspace_.document.grid()[at].guess)),
                 [this, at] {
                     workspace_.cursor.select(at);
                     emit navigated();
                 });
}

void BeliefsPanel::pencilIn(float leastConfidence) {
    workspace_.document.edit(tr("Pencil In"), [&](Puzzle& puzzle) {
        for (const auto& [at, belief] : likeliest_) {
            if (belief.confidence < leastConfidence)
                continue;
            writeCell(puzzle.grid, at, Layer::Guesses, belief.letter);
            puzzle.grid[at].marks.pencilled = true;
        }
    });
    emit navigated();
}

} // namespace cwh
