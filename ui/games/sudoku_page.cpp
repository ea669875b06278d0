#include "games/sudoku_page.h"

#include "base/error.h"
#include "base/text.h"
#include "formats/file_content.h"
#include "formats/files.h"
#include "games/sudoku_board.h"
#include "kit/actions.h"
#include "logic/sudoku_generator.h"
#include "services/qt_text.h"

#include <QActionGroup>
#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QHBoxLayout>
#include <QRandomGenerator>

namespace cwh {
namespace {

/// A logical step has a sentence to read, so it plays slower than a backtracking step, which is one digit.
constexpr int readingSpeed = 0;
constexpr int glancingSpeed = 3;

constexpr qint64 sudokuFileLimitMb = 32;
constexpr qint64 sudokuFileLimit = sudokuFileLimitMb << 20;

std::optional<int> firstWrongCell(const Sudoku& grid, const Sudoku& solution) {
    for (int cell = 0; cell < sudokuCells; ++cell) {
        if (grid[cell] != 0 && grid[cell] != solution[cell])
            return cell;
    }
    return std::nullopt;
}

} // namespace

SudokuPage::SudokuPage(WindowServices& services)
    : LogicPage(services.jobs), services_(services), game_(services.preferences),
      generator_(services.jobs, tr("Making a sudoku")), actions_(makeActions()), board_(new SudokuBoard),
      card_(new SudokuCard(actions_, services.preferences)) {
    setFocusProxy(board_);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(10);
    row->addWidget(board_, 1);
    row->addWidget(card_);
    card_->setFixedWidth(cardWidth);

    connect(&game_, &SudokuGame::changed, this, &SudokuPage::showGame);
    connect(&playback(), &Playback::moved, this, &SudokuPage::showSearch);
    connect(card_, &SudokuCard::digitPressed, this, &SudokuPage::type);
    connect(board_, &SudokuBoard::digitTyped, this, &SudokuPage::type);
    connect(board_, &SudokuBoard::eraseAsked, this, &SudokuPage::erase);
    connect(board_, &SudokuBoard::hintAsked, this, &SudokuPage::hint);
    connect(board_, &SudokuBoard::cellChosen, this, &SudokuPage::uncoverGame);
    connect(board_, &SudokuBoard::pencilToggled, this,
            [this] { (actions_.pencil->isChecked() ? actions_.digits : actions_.pencil)->trigger(); });
    showGame();
}

void SudokuPage::copy() {
    QGuiApplication::clipboard()->setText(qt(sudokuText(board_->scene().grid)));
}

void SudokuPage::paste() {
    if (!passOn(picturesIn(QGuiApplication::clipboard()->mimeData())))
        read(tr("The clipboard"), normalisedText(QGuiApplication::clipboard()->text().toUtf8()));
}

QList<QAction*> SudokuPage::commands() {
    return {actions_.generate, actions_.typeIn,    actions_.open,        actions_.hint,
            actions_.solve,    actions_.reasoning, actions_.backtracking};
}

void SudokuPage::showEvent(QShowEvent* event) {
    LogicPage::showEvent(event);
    if (!game_.hasBegun() && !generator_.isRunning())
        generate(Level::Easy);
}

SudokuActions SudokuPage::makeActions() {
    const auto command = [this](const char* name, const QString& text, const QString& label, auto run) {
        QAction* action = dress(new QAction(this), {name, text, {}});
        action->setIconText(label);
        action->setToolTip(QString(text).remove('&'));
        connect(action, &QAction::triggered, this, run);
        connect(action, &QAction::triggered, this, [this] { board_->setFocus(); });
        return action;
    };
    auto* modes = new QActionGroup(this);
    const auto mode = [&](const char* name, const QString& text, const QString& label) {
        return modes->addAction(command(name, text, label, &SudokuPage::showGame));
    };
    const SudokuActions made{
        .generate = command("sudokuGenerate", tr("&Generate a Sudoku"), tr("New Puzzle"),
                            [this] { generate(card_->level()); }),
        .typeIn = command("sudokuTypeIn", tr("&Type In a Sudoku"), tr("Type In"), &SudokuPage::typeIn),
        .paste = command("sudokuPaste", tr("Paste a Sudoku"), tr("Paste"), &SudokuPage::paste),
        .open = command("sudokuOpen", tr("&Open a Sudoku…"), tr("Open…"), &SudokuPage::chooseAndOpen),
        .digits = mode("sudokuDigits", tr("Enter digits"), tr("Digits")),
        .pencil = mode("sudokuPencil", tr("Make pencil marks (P)"), tr("Pencil")),
        .givens = mode("sudokuGivens", tr("Change the givens"), tr("Givens")),
        .erase = command("erase", tr("Erase (Delete)"), tr("Erase"), &SudokuPage::erase),
        .hint = command("sudokuHint", tr("&Hint"), tr("Hint"), &SudokuPage::hint),
        .solve = command("sudokuSolve", tr("&Solve"), tr("Solve"), &SudokuPage::solve),
        .reasoning = command("sudokuReasoning", tr("Watch &Logical Steps"), tr("Logical Steps"),
                             &SudokuPage::watchReasoning),
        .backtracking = command("sudokuBacktracking", tr("Watch B&acktracking"), tr("Backtracking"),
                                &SudokuPage::watchBacktracking)};
    for (QAction* action : {made.digits, made.pencil, made.givens, made.reasoning, made.backtracking})
        action->setCheckable(true);
    made.digits->setChecked(true);
    return made;
}

void SudokuPage::generate(Level level) {
    const std::uint64_t seed = QRandomGenerator::global()->generate64();
    generator_.start(
        [level, seed](const JobContext& context) { return generateSudoku(level, seed, context.stopToken()); },
        [this](const std::optional<Sudoku>& puzzle) {
            if (puzzle)
                start(*puzzle);
        });
}

void SudokuPage::typeIn() {
    start({});
    actions_.givens->trigger();
}

void SudokuPage::chooseAndOpen() {
    const QStringList globs = QStringList{"*.txt", "*.sdk", "*.sdm"} + pictureGlobs();
    const QString path = QFileDialog::getOpenFileName(this, tr("Open a Sudoku"), {},
                                                      tr("Sudokus (%1);;All files (*)").arg(globs.join(' ')));
    if (path.isEmpty() || passOn(picturesAt({path})))
        return;
    try {
        read(QFileInfo(path).fileName(), FileContent(readFile(path, sudokuFileLimit)).text);
    } catch (const Error& error) {
        emit services_.notices.warned(error.what());
    }
}

void SudokuPage::read(const QString& source, const std::string& text) {
    try {
        if (std::ssize(text) > sudokuFileLimit)
            fail("it is larger than {} MB", sudokuFileLimitMb);
        const std::vector<Sudoku> puzzles = parseSudokus(text);
        if (puzzles.empty())
            fail("it is empty");
        start(puzzles.front());
        if (puzzles.size() > 1)
            emit services_.notices.informed(
                tr("This is the first of %Ln puzzles.", nullptr, static_cast<int>(puzzles.size())));
    } catch (const Error& error) {
        emit services_.notices.warned(tr("%1 has no valid sudoku: %2").arg(source, error.what()));
    }
}

bool SudokuPage::passOn(const PictureSources& pictures) {
    if (!pictures.empty())
        emit picturesGiven(pictures);
    return !pictures.empty();
}

void SudokuPage::start(const Sudoku& givens) {
    generator_.cancel();
    game_.start(givens);
    actions_.digits->setChecked(true);
    board_->select(static_cast<int>(std::ranges::find(givens, 0) - givens.begin()) % sudokuCells);
    showGame();
}

void SudokuPage::type(int digit) {
    if (uncoverGame())
        return;
    const CellDigit typed{board_->selectedCell(), digit};
    if (actions_.givens->isChecked()) {
        game_.setGiven(typed);
        board_->select((typed.cell + 1) % sudokuCells);
    } else if (digit == 0) {
        game_.erase(typed.cell);
    } else if (actions_.pencil->isChecked()) {
        game_.toggleMark(typed);
    } else {
        const bool wasSolved = game_.state().isSolved();
        game_.enter(typed);
        if (!wasSolved && game_.state().isSolved())
            emit services_.notices.informed(tr("You have solved the sudoku."));
    }
}

void SudokuPage::erase() {
    if (uncoverGame())
        return;
    if (actions_.givens->isChecked())
        game_.setGiven({board_->selectedCell(), 0});
    else
        game_.erase(board_->selectedCell());
}

void SudokuPage::hint() {
    if (const auto take = std::exchange(takeHint_, {}))
        take();
    if (actions_.givens->isChecked())
        actions_.digits->setChecked(true);
    showGame();
    const SudokuState& state = game_.state();
    const SudokuAnswer answer = solveSudoku(state.givens);
    if (answer.count != Solutions::One) {
        showVerdict(answer);
    } else if (const auto wrong = firstWrongCell(state.grid, answer.first)) {
        board_->select(*wrong);
        present(SudokuScenes::wrongEntry(state, *wrong), [this, cell = *wrong] { game_.erase(cell); });
    } else if (const auto step = nextStep(state.grid, state.candidates())) {
        if (step->placed || !step->removed.empty())
            board_->select(step->placed ? step->placed->cell : step->removed.front().cell);
        present(SudokuScenes::hint(state, *step), [this, move = *step] { game_.take(move); });
    }
}

void SudokuPage::solve() {
    const SudokuAnswer answer = solveSudoku(game_.state().givens);
    if (answer.count == Solutions::One)
        game_.fillIn(answer.first);
    showVerdict(answer);
}

void SudokuPage::watchReasoning() {
    const Sudoku& givens = game_.state().givens;
    if (!actions_.reasoning->isChecked())
        showGame();
    else if (const SudokuAnswer answer = solveSudoku(givens); answer.count != Solutions::One)
        showVerdict(answer);
    else
        watch(std::make_unique<SudokuReasoning>(givens), readingSpeed);
}

void SudokuPage::watchBacktracking() {
    const Sudoku& givens = game_.state().givens;
    if (!actions_.backtracking->isChecked())
        showGame();
    else if (clashingCells(givens).any())
        showVerdict({});
    else
        watch(std::make_unique<SudokuBacktracking>(givens), glancingSpeed);
}

void SudokuPage::watch(std::unique_ptr<Search> search, int speed) {
    playback().load(std::move(search));
    playback().setSpeed(speed);
    playback().play();
}

void SudokuPage::showGame() {
    playback().clear();
    const SudokuState& state = game_.state();
    present(actions_.givens->isChecked() ? SudokuScenes::typingGivens(state) : SudokuScenes::playing(state));
}

void SudokuPage::showSearch() {
    if (const auto* reasoning = playback().current<SudokuReasoning>())
        present(SudokuScenes::watching(game_.state().givens, *reasoning));
    else if (const auto* backtracking = playback().current<SudokuBacktracking>())
        present(SudokuScenes::watching(game_.state().givens, *backtracking));
}

void SudokuPage::showVerdict(const SudokuAnswer& answer) {
    playback().clear();
    present(SudokuScenes::verdict(game_.state(), answer));
}

void SudokuPage::present(SudokuScene scene, std::function<void()> takeHint) {
    takeHint_ = std::move(takeHint);
    actions_.hint->setIconText(takeHint_ ? tr("Next Hint") : tr("Hint"));
    actions_.reasoning->setChecked(playback().current<SudokuReasoning>() != nullptr);
    actions_.backtracking->setChecked(playback().current<SudokuBacktracking>() != nullptr);
    card_->say(scene.caption);
    const bool showsGame = playback().current() == nullptr && scene.grid == game_.state().grid;
    board_->present(std::move(scene), showsGame);
}

bool SudokuPage::uncoverGame() {
    const bool covered = !board_->showsSelection();
    if (covered)
        showGame();
    return covered;
}

} // namespace cwh
