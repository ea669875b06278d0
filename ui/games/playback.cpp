#include "games/playback.h"

#include <QDeadlineTimer>

#include <cmath>

namespace cwh {
namespace {

constexpr int frameMs = 16;
constexpr std::uint64_t noLimit = std::numeric_limits<std::uint64_t>::max();

/// Interrupts a run of steps in time to draw its progress.
Timeline::Interrupt atNextFrame() {
    return [deadline = QDeadlineTimer(2 * frameMs - 4)] { return deadline.hasExpired(); };
}

} // namespace

Playback::Playback(JobRunner& jobs) : job_(jobs) {
    frames_.setInterval(frameMs);
    connect(&frames_, &QTimer::timeout, this, &Playback::tick);
}

void Playback::load(std::unique_ptr<Search> search) {
    pause();
    timeline_.emplace(std::move(search));
    emit moved();
}

void Playback::clear() {
    pause();
    if (std::exchange(timeline_, std::nullopt))
        emit moved();
}

void Playback::setSpeed(int speed) {
    speed_ = std::clamp(speed, 0, flatOut);
    emit motionChanged();
}

void Playback::play() {
    if (!timeline_)
        return;
    if (timeline_->atEnd())
        seek(0);
    stepsOwed_ = 1;
    setMotion(Motion::Playing);
}

void Playback::pause() {
    job_.cancel();
    setMotion(Motion::Paused);
}

void Playback::step(int steps) {
    if (!timeline_)
        return;
    const std::uint64_t from = job_.isRunning() && !isPlaying() ? aim_ : timeline_->position();
    seek(std::max<std::int64_t>(0, static_cast<std::int64_t>(from) + steps));
}

void Playback::seek(std::uint64_t step) {
    if (!timeline_)
        return;
    pause();
    aim_ = step;
    travel([step](Timeline& timeline, const std::stop_token& stop) {
        timeline.seek(step, [&] { return stop.stop_requested(); });
    });
}

void Playback::jumpToSolution() {
    if (!timeline_)
        return;
    pause();
    setMotion(Motion::ToSolution);
    tick();
}

void Playback::setMotion(Motion motion) {
    if (std::exchange(motion_, motion) == motion)
        return;
    sinceFrame_.start();
    if (isPlaying())
        frames_.start();
    else
        frames_.stop();
    emit motionChanged();
}

void Playback::tick() {
    if (job_.isRunning() || !timeline_)
        return;
    if (motion_ == Motion::ToSolution) {
        travel([](Timeline& timeline, const std::stop_token&) {
            timeline.seekSolution(noLimit, atNextFrame());
        });
        return;
    }
    stepsOwed_ += std::ldexp(static_cast<double>(sinceFrame_.restart()) / 1000, speed_);
    const double steps = std::floor(stepsOwed_);
    stepsOwed_ -= steps;
    const std::uint64_t target =
        speed_ == flatOut ? noLimit : timeline_->position() + static_cast<std::uint64_t>(steps);
    if (target > timeline_->position())
        travel(
            [target](Timeline& timeline, const std::stop_token&) { timeline.seek(target, atNextFrame()); });
}

void Playback::travel(std::function<void(Timeline&, const std::stop_token&)> move) {
    job_.start(
        [timeline = *timeline_, move = std::move(move)](const JobContext& context) mutable {
            move(timeline, context.stopToken());
            return std::move(timeline);
        },
        [this](Timeline timeline) {
            timeline_ = std::move(timeline);
            const bool found = motion_ == Motion::ToSolution && current()->lastStep() == StepKind::Solved;
            if (found || timeline_->atEnd())
                setMotion(Motion::Paused);
            emit moved();
        },
        [this](const QString& message) {
            setMotion(Motion::Paused);
            job_.report(message);
        });
}

} // namespace cwh
