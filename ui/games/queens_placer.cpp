#include "games/queens_placer.h"

#include "games/queens_words.h"
#include "kit/widgets.h"
#include "logic/queens_count.h"

#include <QBoxLayout>

#include <algorithm>

namespace cwh {
namespace {

constexpr int attacksDrawn = 500;

class MoveQueens : public QUndoCommand {
public:
    MoveQueens(Queens& position, Queens other)
        : QUndoCommand(QueensPlacer::tr("Move Queens")), position_(position), other_(std::move(other)) {}

    void undo() override { position_.swap(other_); }
    void redo() override { position_.swap(other_); }

private:
    Queens& position_;
    Queens other_;
};

} // namespace

QueensPlacer::QueensPlacer(JobRunner& jobs)
    : countJob_(jobs, tr("Counting the ways to finish")), completeJob_(jobs, tr("Completing the position")),
      verdict_(makeParagraph({}, "title")),
      complete_(makeButton(tr("Complete"), "completeQueens", "primary")) {
    verdict_->setObjectName("queensVerdict");
    QPushButton* clear = makeButton(tr("Clear"), "clearQueens");
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(complete_);
    buttons->addWidget(clear);
    QVBoxLayout* column = makeColumn(this);
    column->addLayout(buttons);
    column->addWidget(verdict_);
    column->addWidget(makeParagraph(tr("Click a square, or press Space, to place or remove a queen. "
                                       "Dots mark the squares under attack."),
                                    "muted"));
    column->addStretch();

    connect(complete_, &QPushButton::clicked, this, &QueensPlacer::complete);
    connect(clear, &QPushButton::clicked, this, [this] { setPosition(Queens(position_.size(), -1)); });
    connect(&history_, &QUndoStack::indexChanged, this, &QueensPlacer::judge);
}

QueensPlacer::~QueensPlacer() {
    // QUndoStack emits signals as its destructor clears it.
    history_.disconnect(this);
}

void QueensPlacer::setPosition(Queens queens) {
    if (queens != position_)
        history_.push(new MoveQueens(position_, std::move(queens)));
}

void QueensPlacer::toggle(QPoint square) {
    Queens queens = position_;
    queens[square.x()] = queens[square.x()] == square.y() ? -1 : square.y();
    setPosition(std::move(queens));
}

void QueensPlacer::activate(int size) {
    if (size != std::ssize(position_)) {
        position_.assign(size, -1);
        history_.clear();
    }
    active_ = true;
    judge();
}

void QueensPlacer::deactivate() {
    active_ = false;
    countJob_.cancel();
    completeJob_.cancel();
}

void QueensPlacer::judge() {
    countJob_.cancel();
    completeJob_.cancel();
    if (!active_)
        return;
    ChessScene scene{position_, attacks(position_, attacksDrawn)};
    const bool full = std::ranges::find(position_, -1) == position_.end();
    scene.solved = full && scene.attacks.empty();
    scene.showThreats = !full;
    complete_->setEnabled(!full && scene.attacks.empty() &&
                          std::ssize(position_) <= ChessGeometry::mostSquares);
    setRole(verdict_, scene.solved ? "good" : "title");
    if (!scene.attacks.empty()) {
        verdict_->setText(QueensWords::attack(scene.attacks.front()));
    } else if (full) {
        verdict_->setText(tr("✓ A solution: no queen attacks another."));
    } else {
        countExtensions();
    }
    emit sceneChanged(scene);
}

void QueensPlacer::countExtensions() {
    verdict_->setText(tr("No queen attacks another."));
    if (std::ssize(position_) > maxCountedQueens)
        return;
    countJob_.start(
        [position = position_](const JobContext& context) {
            return countCompletions(position, context.stopToken());
        },
        [this](std::optional<std::uint64_t> count) {
            if (!count)
                return;
            complete_->setEnabled(*count > 0);
            // The count may not fit in an int; the int is only used to choose the plural form.
            const auto plural = static_cast<int>(std::min<std::uint64_t>(*count, INT_MAX));
            const QString some = tr("%L1 solutions extend this position.", nullptr, plural).arg(*count);
            verdict_->setText(*count == 0 ? tr("No solution extends this position.") : some);
        });
}

void QueensPlacer::complete() {
    completeJob_.start(
        [position = position_](const JobContext& context) {
            std::optional<Queens> solution = completeQueens(position, context.stopToken());
            return std::pair(std::move(solution), context.stopToken().stop_requested());
        },
        [this](const std::pair<std::optional<Queens>, bool>& outcome) {
            const auto& [solution, stopped] = outcome;
            if (solution)
                setPosition(*solution);
            else if (!stopped)
                verdict_->setText(tr("No solution extends this position."));
        });
}

} // namespace cwh
