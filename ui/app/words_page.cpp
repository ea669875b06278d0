#include "app/words_page.h"

#include "base/error.h"
#include "kit/widgets.h"
#include "model/build_session.h"
#include "model/build_wording.h"
#include "ui_words_page.h"

#include <QAction>
#include <QShortcut>

namespace cwh {
namespace {

class WordsPage : public NewPage {
    Q_DECLARE_TR_FUNCTIONS(WordsPage)

public:
    WordsPage(Workspace& workspace, QString& typedWords)
        : lexicon_(workspace.lexicon), typedWords_(typedWords), session_(workspace.jobs),
          styles_(makeChoices(this, {{"buildAmerican", tr("American")},
                                     {"buildBritish", tr("British")},
                                     {"buildCrissCross", tr("Criss-cross")}})) {
        form_.setupUi(this);
        form_.choices->insertWidget(0, makeSegments(styles_));
        form_.builtGrids->setColumns(2);
        form_.buildProgress->setMaximum(BuildSession::gridsInRound);
        form_.buildLanguage->setLanguage(workspace.language());
        form_.editor->setText(typedWords);
        setFocusProxy(form_.editor);
        connectInputs();
        connect(&session_, &BuildSession::cleared, form_.builtGrids, &QListWidget::clear);
        connect(&session_, &BuildSession::gridOffered, this, &WordsPage::showGrid);
        connect(&session_, &BuildSession::stateChanged, this, &WordsPage::showState);
        connect(form_.builtGrids, &QListWidget::currentRowChanged, this, &WordsPage::showChoice);
        connect(form_.builtGrids, &QListWidget::itemDoubleClicked, this, &NewPage::confirmed);
        replan();
    }

    bool hasChoice() const override { return chosenRow() && !session_.plan().isRefused(); }
    BuiltPuzzle chosen() const override { return session_.puzzle(chosenRow().value()); }

private:
    void connectInputs() {
        for (const QAction* choice : styles_)
            connect(choice, &QAction::triggered, this, &WordsPage::replan);
        for (const QSpinBox* side : {form_.buildColumns, form_.buildRows})
            connect(side, &QSpinBox::valueChanged, this, &WordsPage::replan);
        connect(form_.anySize, &QCheckBox::toggled, this, &WordsPage::replan);
        connect(form_.buildLanguage, &QComboBox::currentIndexChanged, this, &WordsPage::replan);
        connect(form_.editor, &AnswerEditor::textChanged, this, &WordsPage::replan);
        connect(&lexicon_, &Lexicon::changed, this, &WordsPage::replan);
        connect(form_.openAnswers, &QPushButton::clicked, form_.editor, &AnswerEditor::chooseFile);
        connect(form_.build, &QPushButton::clicked, this,
                [this] { session_.isRunning() ? session_.stop() : session_.start(); });
        connect(new QShortcut(Qt::CTRL | Qt::Key_Return, this), &QShortcut::activated, form_.build,
                &QPushButton::click);
    }

    std::optional<int> chosenRow() const {
        const int row = form_.builtGrids->currentRow();
        return row >= 0 && row < std::ssize(session_.grids()) ? std::optional(row) : std::nullopt;
    }

    BuildStyle chosenStyle() const {
        return static_cast<BuildStyle>(std::ranges::find_if(styles_, &QAction::isChecked) - styles_.begin());
    }

    void replan() {
        typedWords_ = form_.editor->text();
        BuildRequest request{.language = form_.buildLanguage->language(), .style = chosenStyle()};
        const bool isCrissCross = request.style == BuildStyle::CrissCross;
        if (!isCrissCross || !form_.anySize->isChecked())
            request.size = GridSize{form_.buildColumns->value(), form_.buildRows->value()};
        form_.anySize->setVisible(isCrissCross);
        form_.sizeBoxes->setVisible(request.size.has_value());
        awaitsWords_ = !isCrissCross && !lexicon_.in(request.language).isReady();
        if (!isCrissCross)
            request.words = lexicon_.in(request.language).fillWords();
        session_.setPlan(planOf(request));
        showChoice();
    }

    BuildPlan planOf(const BuildRequest& request) const {
        try {
            return planBuild(readAnswerList(typedWords_.toStdString()), request);
        } catch (const Error& error) {
            return {.request = request,
                    .problems = {{.effect = EntryProblem::Effect::Refusal, .text = error.what()}}};
        }
    }

    void showGrid(int index) {
        const BuildRequest& request = session_.plan().request;
        const BuiltPuzzle built = session_.puzzle(index);
        // In a criss-cross every word is the user's.
        const bool highlights = request.style != BuildStyle::CrissCross;
        form_.builtGrids->setTile(index,
                                  {built.puzzle.grid, highlights ? built.ownSlots : std::vector<Slot>()},
                                  BuildWording::figures(request, session_.grids()[index], built));
        if (chosenRow() == index)
            showChoice();
        showState();
    }

    void showChoice() {
        std::vector<EntryProblem> problems;
        if (const std::optional<int> row = chosenRow()) {
            problems = session_.puzzle(*row).unplaced;
            form_.preview->setPicture(form_.builtGrids->picture(*row));
        }
        // An empty page has done nothing wrong.
        if (!typedWords_.trimmed().isEmpty())
            problems.insert(problems.end(), session_.plan().problems.begin(), session_.plan().problems.end());
        std::ranges::stable_sort(problems, std::greater(), &EntryProblem::effect);
        form_.editor->showProblems(problems, session_.plan().request);
        emit choiceChanged();
    }

    QString stateText() const {
        const BuildPlan& plan = session_.plan();
        if (session_.isRunning())
            return tr("Building grid %1 of %2…")
                .arg(std::min(session_.searchesDone() + 1, BuildSession::gridsInRound))
                .arg(BuildSession::gridsInRound);
        if (!session_.failure().isEmpty())
            return "⚠ " + session_.failure();
        if (plan.isRefused() && !typedWords_.trimmed().isEmpty())
            return tr("First mend what is marked in red.");
        if (awaitsWords_)
            return tr("Opening your word lists…");
        return plan.answers.empty() ? QString()
                                    : tr("%n answers", nullptr, static_cast<int>(plan.answers.size()));
    }

    void showState() {
        const bool isRunning = session_.isRunning();
        const bool hasGrids = !session_.grids().empty();
        form_.build->setText(isRunning ? tr("&Stop") : hasGrids ? tr("&More Grids") : tr("&Build Grids"));
        form_.build->setEnabled(isRunning || (!awaitsWords_ && !session_.plan().isRefused()));
        setRole(form_.build, isRunning || hasGrids ? "" : "primary");
        form_.buildProgress->setVisible(isRunning);
        form_.buildProgress->setValue(session_.searchesDone());
        form_.buildNote->setText(stateText());
        form_.promise->setText(BuildWording::promise(session_.plan().request));
        form_.results->setCurrentWidget(hasGrids ? form_.offers : form_.promise);
        // The text has the room until there are grids to show.
        form_.body->setStretch(1, hasGrids ? 5 : 1);
    }

    Lexicon& lexicon_;
    QString& typedWords_;
    BuildSession session_;
    /// In the order of BuildStyle.
    QList<QAction*> styles_;
    bool awaitsWords_ = false;
    Ui::WordsPage form_{};
};

} // namespace

NewPage* makeWordsPage(Workspace& workspace, QString& typedWords) {
    return new WordsPage(workspace, typedWords);
}

} // namespace cwh
