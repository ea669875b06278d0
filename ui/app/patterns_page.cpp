#include "app/patterns_page.h"

#include "kit/widgets.h"
#include "layout/block_patterns.h"
#include "ui_patterns_page.h"

#include <QActionGroup>
#include <QRandomGenerator>

namespace cwh {
namespace {

constexpr std::array usualSides{5, 8, 15, 21};
constexpr int smallestPatternSide = 4;
constexpr int largestPatternSide = 25;
constexpr int patternsOffered = 7;
/// A small grid has few patterns, and the same one may come up again.
constexpr int patternDraws = 4 * patternsOffered;
constexpr int patternsInRow = 4;

/// Calls `offer` with each distinct pattern as it is found. False if there were none.
bool drawPatterns(int side, GridStyle style, const FillWords& words, const std::stop_token& stop,
                  const std::function<void(const Grid&)>& offer) {
    std::vector<Grid> found{Grid(side, side)}; // The blank grid is already offered.
    for (int draw = 0; draw < patternDraws && std::ssize(found) <= patternsOffered; ++draw) {
        const auto pattern =
            generatePattern(side, style, words, QRandomGenerator::global()->generate64(), stop);
        if (!pattern)
            break;
        if (std::ranges::find(found, *pattern) == found.end())
            offer(found.emplace_back(*pattern));
    }
    return found.size() > 1;
}

class PatternsPage : public NewPage {
    Q_DECLARE_TR_FUNCTIONS(PatternsPage)

public:
    explicit PatternsPage(Workspace& workspace)
        : lexicon_(workspace.lexicon), job_(workspace.jobs),
          styles_(makeChoices(this, {{"american", tr("American")}, {"british", tr("British")}})) {
        form_.setupUi(this);
        form_.grids->setColumns(patternsInRow);
        addChoices();
        for (const QSpinBox* side : {form_.columns, form_.rows})
            connect(side, &QSpinBox::valueChanged, this, &PatternsPage::startOver);
        connect(form_.others, &QPushButton::clicked, this, &PatternsPage::startOver);
        connect(form_.grids, &QListWidget::itemDoubleClicked, this, &NewPage::confirmed);
        if (!lexicon_.in({}).isReady())
            connect(&lexicon_, &Lexicon::changed, this, &PatternsPage::startOver);
        startOver();
        setFocusProxy(form_.grids);
    }

    bool hasChoice() const override { return true; }
    BuiltPuzzle chosen() const override {
        return {{form_.grids->picture(std::max(0, form_.grids->currentRow())).grid}};
    }

private:
    void addChoices() {
        sizes_->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
        for (const int side : usualSides) {
            QAction* size = sizes_->addAction(QStringLiteral("%1×%1").arg(side));
            size->setObjectName(QStringLiteral("side%1").arg(side));
            size->setCheckable(true);
            size->setData(QSize(side, side));
            connect(size, &QAction::triggered, this, [this, side] {
                for (QSpinBox* box : {form_.columns, form_.rows}) {
                    const QSignalBlocker quiet(box);
                    box->setValue(side);
                }
                startOver();
            });
        }
        for (const QAction* style : styles_)
            connect(style, &QAction::triggered, this, &PatternsPage::startOver);
        form_.choices->insertWidget(0, makeSegments(sizes_->actions()));
        form_.choices->addWidget(makeSegments(styles_));
    }

    void startOver() {
        job_.cancel();
        const QSize size(form_.columns->value(), form_.rows->value());
        for (QAction* usual : sizes_->actions())
            usual->setChecked(usual->data() == size);
        form_.grids->clear();
        offer(Grid(size.width(), size.height()), tr("Blank %1×%2").arg(size.width()).arg(size.height()));

        const int side = size.width();
        const bool hasPatterns =
            side == size.height() && side >= smallestPatternSide && side <= largestPatternSide;
        form_.others->setEnabled(hasPatterns);
        form_.note->setText(hasPatterns ? tr("Looking for patterns that can be filled…")
                                        : tr("Square grids from %1 to %2 cells a side have patterns.")
                                              .arg(smallestPatternSide)
                                              .arg(largestPatternSide));
        if (hasPatterns && lexicon_.in({}).isReady())
            findPatterns(side);
    }

    void findPatterns(int side) {
        const GridStyle style = styles_.constFirst()->isChecked() ? GridStyle::American : GridStyle::British;
        job_.start(
            [this, side, style, words = lexicon_.in({}).fillWords()](const JobContext& context) {
                return drawPatterns(side, style, words, context.stopToken(), [&](const Grid& pattern) {
                    context.post([this, pattern] {
                        offer(pattern,
                              tr("%n entries", nullptr, static_cast<int>(SlotMap(pattern).all().size())));
                    });
                });
            },
            [this](bool any) {
                form_.note->setText(any ? tr("Each pattern can be filled from your word lists.")
                                        : tr("No fillable pattern was found."));
            },
            [this](const QString& message) { form_.note->setText("⚠ " + message); });
    }

    void offer(Grid grid, const QString& caption) {
        form_.grids->setTile(form_.grids->count(), {std::move(grid)}, caption);
    }

    Lexicon& lexicon_;
    Job job_;
    QList<QAction*> styles_;
    QActionGroup* sizes_ = new QActionGroup(this);
    Ui::PatternsPage form_{};
};

} // namespace

NewPage* makePatternsPage(Workspace& workspace) {
    return new PatternsPage(workspace);
}

} // namespace cwh
