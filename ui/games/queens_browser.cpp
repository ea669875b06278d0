#include "games/queens_browser.h"

#include "kit/icons.h"
#include "kit/widgets.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QSpinBox>

namespace cwh {

QueensBrowser::QueensBrowser(JobRunner& jobs)
    : largeJob_(jobs), solutions_(new SolutionsModel(jobs, this)), controls_(new QWidget),
      number_(new QSpinBox), unique_(new QCheckBox(tr("Unique up to symmetry"))),
      gallery_(new QCheckBox(tr("Show as a gallery"))), caption_(makeParagraph({}, "title")) {
    number_->setObjectName("solutionNumber");
    number_->setAccessibleName(tr("Go to solution"));
    number_->setRange(1, std::numeric_limits<int>::max());
    number_->setKeyboardTracking(false);
    number_->setButtonSymbols(QSpinBox::NoButtons);
    number_->setAlignment(Qt::AlignCenter);
    unique_->setObjectName("uniqueOnly");
    gallery_->setObjectName("asGallery");
    caption_->setObjectName("solutionCaption");

    auto* moves = new QHBoxLayout;
    moves->addWidget(addMove("rewind", tr("First solution"), [] { return 1; }));
    moves->addWidget(addMove("stepBack", tr("Previous solution"),
                             [this] { return std::max<std::uint64_t>(shown_, 2) - 1; }));
    moves->addWidget(number_, 1);
    moves->addWidget(addMove("stepForward", tr("Next solution"), [this] { return shown_ + 1; }));
    QVBoxLayout* controls = makeColumn(controls_);
    controls->addLayout(moves);
    controls->addWidget(unique_);
    controls->addWidget(gallery_);
    QVBoxLayout* column = makeColumn(this);
    column->addWidget(caption_);
    column->addWidget(controls_);
    column->addStretch();

    connect(number_, &QSpinBox::valueChanged, solutions_, &SolutionsModel::find);
    connect(unique_, &QCheckBox::toggled, this, [this] { activate(size_); });
    connect(gallery_, &QCheckBox::toggled, this, &QueensBrowser::galleryToggled);
    connect(solutions_, &SolutionsModel::found, this, &QueensBrowser::present);
    connect(solutions_, &SolutionsModel::totalKnown, this, &QueensBrowser::describe);
}

bool QueensBrowser::wantsGallery() const {
    return gallery_->isChecked() && size_ <= maxCountedQueens;
}

void QueensBrowser::open(int number) {
    solutions_->find(number);
    gallery_->setChecked(false);
}

void QueensBrowser::activate(int size) {
    size_ = size;
    largeJob_.cancel();
    solutions_->reset(size, unique_->isChecked());
    controls_->setEnabled(size <= maxCountedQueens);
    present(0, {});
    if (size <= maxCountedQueens) {
        solutions_->find(1);
        solutions_->fetchMore({});
    } else {
        largeJob_.start([size](const JobContext&) { return oneSolution(size).value_or(Queens()); },
                        [this](const Queens& queens) { present(1, queens); });
    }
}

void QueensBrowser::deactivate() {
    largeJob_.cancel();
    solutions_->reset(0, false);
}

QToolButton* QueensBrowser::addMove(const char* name, const QString& text,
                                    const std::function<std::uint64_t()>& target) {
    auto* action = new QAction(themedIcon(name), text, this);
    action->setObjectName(QStringLiteral("browse-") + name);
    connect(action, &QAction::triggered, this, [this, target] { solutions_->find(target()); });
    return makeToolButton(action);
}

void QueensBrowser::present(std::uint64_t number, const Queens& queens) {
    shown_ = number;
    const QSignalBlocker quiet(number_);
    number_->setValue(static_cast<int>(number));
    describe();
    emit sceneChanged({queens.empty() ? Queens(size_, -1) : queens});
}

void QueensBrowser::describe() {
    const auto total = solutions_->total();
    if (total == 0)
        caption_->setText(tr("There is no solution for %n queens.", nullptr, size_));
    else if (shown_ == 0)
        caption_->setText(tr("Looking for the first solution…"));
    else if (size_ > maxCountedQueens)
        caption_->setText(
            tr("One solution. Browsing and counting work for up to %1 queens.").arg(maxCountedQueens));
    else
        caption_->setText(total ? tr("Solution %L1 of %L2").arg(shown_).arg(*total)
                                : tr("Solution %L1").arg(shown_));
}

} // namespace cwh
