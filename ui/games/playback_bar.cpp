#include "games/playback_bar.h"

#include "kit/actions.h"
#include "kit/icons.h"
#include "kit/widgets.h"

#include <QGridLayout>
#include <QSlider>

namespace cwh {
namespace {

/// A slider's range is an int, and a search can have far more steps.
constexpr std::uint64_t mostNotches = 1'000'000;

/// A running search has no known length, so the scrubber leaves room ahead and grows in occasional jumps.
std::uint64_t spanOf(const Timeline& timeline) {
    if (timeline.hasEnded())
        return timeline.horizon();
    std::uint64_t span = 100;
    while (span <= timeline.horizon())
        span *= 10;
    return span;
}

} // namespace

PlaybackBar::PlaybackBar(QMenu* menu)
    : scrubber_(new QSlider(Qt::Horizontal)), speed_(new QSlider(Qt::Horizontal)),
      speedText_(makeLabel({}, "muted")), position_(makeLabel({}, "muted")),
      counters_(makeLabel({}, "muted")) {
    setRole(this, "card");
    scrubber_->setObjectName("scrubber");
    scrubber_->setAccessibleName(tr("Step"));
    speed_->setObjectName("speed");
    speed_->setAccessibleName(tr("Speed"));
    speed_->setRange(0, Playback::flatOut);
    speed_->setPageStep(2);
    position_->setObjectName("position");
    counters_->setObjectName("counters");
    addActions(menu);
    layOut();
    connect(scrubber_, &QSlider::valueChanged, this, &PlaybackBar::scrubTo);
    connect(speed_, &QSlider::valueChanged, this, [this](int speed) { playback_->setSpeed(speed); });
    refresh();
}

void PlaybackBar::attach(Playback* playback) {
    if (playback_) {
        playback_->pause();
        playback_->disconnect(this);
    }
    playback_ = playback;
    if (playback_) {
        connect(playback_, &Playback::moved, this, &PlaybackBar::refresh);
        connect(playback_, &Playback::motionChanged, this, &PlaybackBar::refresh);
    }
    refresh();
}

void PlaybackBar::addActions(QMenu* menu) {
    rewind_ = addCommand(menu, {"rewind", tr("&Rewind"), tr("Alt+Home")}, [this] { playback_->seek(0); });
    back_ = addCommand(menu, {"stepBack", tr("Step &Back"), tr("Alt+Left")}, [this] { playback_->step(-1); });
    play_ = addCommand(menu, {"play", tr("&Play or Pause"), Qt::Key_F5},
                       [this] { playback_->isPlaying() ? playback_->pause() : playback_->play(); });
    forward_ = addCommand(menu, {"stepForward", tr("Step &Forward"), tr("Alt+Right")},
                          [this] { playback_->step(1); });
    solution_ = addCommand(menu, {"nextSolution", tr("Jump to the &Next Solution"), tr("Alt+End")},
                           [this] { playback_->jumpToSolution(); });
}

void PlaybackBar::layOut() {
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(2);
    for (QAction* action : {rewind_, back_, play_, forward_, solution_}) {
        QToolButton* button = makeToolButton(action);
        button->setIconSize(action == play_ ? QSize(30, 30) : QSize(22, 22));
        button->setAutoRepeat(action == back_ || action == forward_);
        buttons->addWidget(button);
    }
    speed_->setFixedWidth(150);
    position_->setMinimumWidth(1);
    counters_->setMinimumWidth(1);

    auto* table = new QGridLayout(this);
    table->setContentsMargins(10, 7, 14, 7);
    table->setHorizontalSpacing(18);
    table->setVerticalSpacing(2);
    table->addLayout(buttons, 0, 0, 2, 1);
    table->addWidget(scrubber_, 0, 1, 1, 2);
    table->addWidget(position_, 1, 1);
    table->addWidget(counters_, 1, 2, Qt::AlignRight);
    table->addWidget(speed_, 0, 3);
    table->addWidget(speedText_, 1, 3, Qt::AlignHCenter);
    table->setColumnStretch(2, 1);
}

void PlaybackBar::scrubTo(int notch) {
    playback_->seek(std::llround(static_cast<double>(span_) * notch / std::max(1, scrubber_->maximum())));
}

void PlaybackBar::refresh() {
    const Timeline* timeline = playback_ ? playback_->timeline() : nullptr;
    const Tally tally = timeline ? timeline->current().tally() : Tally{};
    for (QAction* action : {rewind_, back_})
        action->setEnabled(tally.steps > 0);
    for (QAction* action : {forward_, solution_})
        action->setEnabled(timeline && !timeline->atEnd());
    play_->setEnabled(timeline);
    play_->setIcon(themedIcon(timeline && playback_->isPlaying() ? "pause" : "play"));

    const QSignalBlocker quietScrubber(scrubber_);
    const QSignalBlocker quietSpeed(speed_);
    scrubber_->setEnabled(timeline);
    if (!scrubber_->isSliderDown()) {
        span_ = timeline ? spanOf(*timeline) : 0;
        const auto notches = static_cast<int>(std::min(span_, mostNotches));
        scrubber_->setRange(0, notches);
        scrubber_->setPageStep(std::max(1, notches / 10));
        scrubber_->setValue(
            span_ == 0 ? 0 : qRound(static_cast<double>(tally.steps) / static_cast<double>(span_) * notches));
    }
    const int speed = playback_ ? playback_->speed() : 0;
    speed_->setEnabled(playback_);
    speed_->setValue(speed);
    const QString rate = tr("%Ln steps a second", nullptr, 1 << speed);
    speedText_->setText(speed == Playback::flatOut ? tr("Full speed") : rate);

    const QString step =
        (timeline && timeline->atEnd() ? tr("Step %L1 (last)") : tr("Step %L1")).arg(tally.steps);
    position_->setText(timeline ? step : tr("Choose a search to watch"));
    counters_->setText(tr("Placements %L1   Rejections %L2   Solutions %L3")
                           .arg(tally.placements)
                           .arg(tally.rejections)
                           .arg(tally.solutions));
}

} // namespace cwh
