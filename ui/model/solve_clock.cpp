#include "model/solve_clock.h"

namespace cwh {

SolveClock::SolveClock(Document& document) : document_(document) {
    ticks_.setTimerType(Qt::PreciseTimer);
    ticks_.setInterval(std::chrono::seconds(1));
    connect(&ticks_, &QTimer::timeout, this, [this] {
        document_.setSeconds(std::min(document_.seconds(), std::numeric_limits<int>::max() - 1) + 1);
    });
    connect(&document, &Document::timerChanged, this, &SolveClock::changed);
    connect(&document, &Document::replaced, this, [this] { setPaused(true); });
    connect(&document, &Document::changed, this, &SolveClock::update);
    connect(&document, &Document::edited, this, &SolveClock::followEdit);
}

QString SolveClock::textOf(int seconds) {
    return seconds < 3600
               ? QString::asprintf("%d:%02d", seconds / 60, seconds % 60)
               : QString::asprintf("%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

void SolveClock::setPaused(bool paused) {
    paused_ = paused;
    update();
}

void SolveClock::setHeld(bool held) {
    held_ = held;
    update();
}

void SolveClock::reset() {
    document_.setSeconds(0);
    setPaused(true);
}

void SolveClock::followEdit() {
    if (document_.mode() == Mode::Solve)
        setPaused(false);
}

void SolveClock::update() {
    if (paused_ || held_ || document_.mode() != Mode::Solve) {
        ticks_.stop();
    } else if (!isRunning()) {
        ticks_.start();
    }
    emit changed();
}

} // namespace cwh
