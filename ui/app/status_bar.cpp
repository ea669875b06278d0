#include "app/status_bar.h"

#include "kit/widgets.h"

#include <QHBoxLayout>
#include <QProgressBar>

namespace cwh {

StatusBar::StatusBar(JobRunner& jobs)
    : jobs_(jobs), summary_(makeLabel({}, "muted")), verdict_(makeLabel({})), activity_(new QWidget),
      title_(makeLabel({}, "muted")), progress_(new QProgressBar) {
    summary_->setObjectName("summary");
    verdict_->setObjectName("fillable");
    summary_->setMinimumWidth(1);
    progress_->setTextVisible(false);
    progress_->setFixedWidth(140);
    QPushButton* stop = makeButton(tr("Stop"), "stopJob");
    stop->setFocusPolicy(Qt::NoFocus);
    stop->setToolTip(tr("Stop (Esc)"));
    connect(stop, &QPushButton::clicked, &jobs, &JobRunner::stopActivities);

    auto* row = new QHBoxLayout(activity_);
    row->setContentsMargins(0, 0, 8, 0);
    row->addWidget(title_);
    row->addWidget(progress_);
    row->addWidget(stop);
    setSizeGripEnabled(false);
    addWidget(summary_, 1);
    addPermanentWidget(activity_);
    addPermanentWidget(verdict_);
    activity_->hide();
    setFixedHeight(fontMetrics().height() + 13);

    constexpr int graceMs = 120;
    delay_.setSingleShot(true);
    delay_.setInterval(graceMs);
    connect(&delay_, &QTimer::timeout, this, &StatusBar::showActivity);
    connect(&jobs, &JobRunner::activityChanged, this, [this] {
        if (activity_->isVisible())
            showActivity();
        else if (!delay_.isActive())
            delay_.start();
    });
    delay_.start();
}

void StatusBar::setSummary(const QString& text, bool celebrate) {
    summary_->setText(text);
    setRole(summary_, celebrate ? "good" : "muted");
}

void StatusBar::setVerdict(FillWatch::Verdict verdict, const QString& reason) {
    const auto say = [this](const QString& text, const char* role) {
        verdict_->setText(text);
        setRole(verdict_, role);
    };
    verdict_->setToolTip(reason);
    switch (verdict) {
    case FillWatch::Verdict::None: say({}, "muted"); break;
    case FillWatch::Verdict::Unknown: say(tr("Fillable? Not yet known"), "muted"); break;
    case FillWatch::Verdict::NeedsBlocks: say(tr("Fill will add blocks"), "muted"); break;
    case FillWatch::Verdict::Fillable: say("✓ " + tr("Fillable"), "good"); break;
    case FillWatch::Verdict::Unfillable: say("✕ " + tr("Not fillable: Fill shows why"), "bad"); break;
    }
}

void StatusBar::showActivity() {
    const auto activity = jobs_.activity();
    activity_->setVisible(activity.has_value());
    if (!activity)
        return;
    constexpr int steps = 1000;
    title_->setText(activity->title);
    progress_->setRange(0, activity->progress ? steps : 0);
    progress_->setValue(qRound(activity->progress.value_or(0) * steps));
}

} // namespace cwh
