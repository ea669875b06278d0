#include "games/queens_watcher.h"

#include "games/queens_words.h"
#include "kit/widgets.h"

#include <QAction>
#include <QBoxLayout>
#include <QLocale>

namespace cwh {
namespace {

/// Steps after which the comparison gives up and says "over".
constexpr std::uint64_t comparisonLimit = 10'000'000;

struct Effort {
    std::optional<std::uint64_t> toFirst;
    std::optional<std::uint64_t> toEnd;
};

Effort effortOf(Search& search, const std::stop_token& stop) {
    Effort effort;
    while (search.tally().steps < comparisonLimit && !stop.stop_requested()) {
        if (!search.advance()) {
            effort.toEnd = search.tally().steps;
            break;
        }
        if (!effort.toFirst && search.tally().solutions > 0)
            effort.toFirst = search.tally().steps;
    }
    return effort;
}

QString effortRow(const QString& method, const Effort& effort) {
    const QString beyond = QueensWatcher::tr("over %1 M").arg(comparisonLimit / 1'000'000);
    const QString unfound = effort.toEnd ? QueensWatcher::tr("none") : beyond;
    return QStringLiteral("<tr><td>%1</td><td align=right>%2</td><td align=right>%3</td></tr>")
        .arg(method, effort.toFirst ? QLocale().toString(qulonglong{*effort.toFirst}) : unfound,
             effort.toEnd ? QLocale().toString(qulonglong{*effort.toEnd}) : beyond);
}

} // namespace

QueensWatcher::QueensWatcher(JobRunner& jobs, Playback& playback)
    : playback_(playback), compareJob_(jobs), sentence_(makeParagraph()),
      comparison_(makeParagraph({}, "muted")) {
    const QList<QAction*> methods =
        makeChoices(this, {{"backtracking", tr("Backtracking")}, {"permuting", tr("Permutations")}});
    backtracking_ = methods.front();
    sentence_->setObjectName("queensStep");
    comparison_->setObjectName("comparison");
    comparison_->setTextFormat(Qt::RichText);

    QVBoxLayout* column = makeColumn(this);
    column->addWidget(makeSegments(methods));
    column->addWidget(sentence_);
    column->addStretch();
    column->addWidget(comparison_);
    connect(backtracking_, &QAction::toggled, this, &QueensWatcher::load);
    connect(&playback, &Playback::moved, this, &QueensWatcher::showStep);
}

void QueensWatcher::activate(int size) {
    size_ = size;
    load();
    compare();
}

void QueensWatcher::deactivate() {
    compareJob_.cancel();
    playback_.clear();
}

void QueensWatcher::load() {
    if (size_ <= maxCountedQueens) {
        playback_.load(backtracking_->isChecked() ? backtrackingQueens(size_) : permutationQueens(size_));
        return;
    }
    playback_.clear();
    sentence_->setText(tr("Searches can be watched for up to %1 queens.").arg(maxCountedQueens));
    emit sceneChanged({Queens(size_, -1)});
}

void QueensWatcher::compare() {
    comparison_->clear();
    compareJob_.cancel();
    if (size_ > maxCountedQueens)
        return;
    compareJob_.start(
        [size = size_](const JobContext& context) {
            return std::pair(effortOf(*backtrackingQueens(size), context.stopToken()),
                             effortOf(*permutationQueens(size), context.stopToken()));
        },
        [this](const std::pair<Effort, Effort>& efforts) {
            comparison_->setText(
                QStringLiteral(
                    "<table width=100% cellspacing=2><tr><th align=left>%1</th><th align=right>%2</th>"
                    "<th align=right>%3</th></tr>%4%5</table>")
                    .arg(tr("Steps to find"), tr("the first"), tr("all"),
                         effortRow(tr("Backtracking"), efforts.first),
                         effortRow(tr("Permutations"), efforts.second)));
        });
}

void QueensWatcher::showStep() {
    const auto* search = playback_.current<QueensSearch>();
    if (!search)
        return;
    ChessScene scene{.queens = search->board(),
                     .showThreats = backtracking_->isChecked() && search->lastStep() != StepKind::Reject &&
                                    search->lastStep() != StepKind::Solved,
                     .solved = search->lastStep() == StepKind::Solved};
    if (const auto reason = search->reason())
        scene.attacks = {*reason};
    if (backtracking_->isChecked() && search->lastStep() == StepKind::Place)
        scene.newest = static_cast<int>(std::ranges::find(scene.queens, -1) - scene.queens.begin()) - 1;
    sentence_->setText(QueensWords::step(*search));
    emit sceneChanged(scene);
}

} // namespace cwh
