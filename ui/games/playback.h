#pragma once

#include "logic/timeline.h"
#include "services/job_runner.h"

#include <QElapsedTimer>
#include <QTimer>

namespace cwh {

/// Plays, pauses and seeks in a search. The steps run in a job; views redraw current() on moved().
class Playback : public QObject {
    Q_OBJECT

public:
    /// Speed 0 is one step a second and each notch doubles it, except this last one, which is unlimited.
    static constexpr int flatOut = 14;

    explicit Playback(JobRunner& jobs);

    /// Starts paused, before the first step.
    void load(std::unique_ptr<Search> search);
    void clear();

    /// Null while nothing is loaded.
    const Timeline* timeline() const { return timeline_ ? &*timeline_ : nullptr; }
    /// Null unless the loaded search is of this kind. Valid until the next moved().
    template <typename Kind = Search>
    const Kind* current() const {
        return timeline_ ? dynamic_cast<const Kind*>(&timeline_->current()) : nullptr;
    }

    bool isPlaying() const { return motion_ != Motion::Paused; }
    int speed() const { return speed_; }
    void setSpeed(int speed);

    /// Restarts from the beginning if the search has ended.
    void play();
    void pause();
    /// These three pause first.
    void step(int steps);
    void seek(std::uint64_t step);
    void jumpToSolution();

signals:
    /// The current step or the search has changed.
    void moved();
    /// The playing state or the speed has changed.
    void motionChanged();

private:
    enum class Motion : std::uint8_t { Paused, Playing, ToSolution };

    void setMotion(Motion motion);
    void tick();
    void travel(std::function<void(Timeline&, const std::stop_token&)> move);

    Job job_;
    std::optional<Timeline> timeline_;
    /// The target of the last seek, so that quick clicks add up.
    std::uint64_t aim_ = 0;
    Motion motion_ = Motion::Paused;
    int speed_ = 2;
    QTimer frames_;
    QElapsedTimer sinceFrame_;
    double stepsOwed_ = 0;
};

} // namespace cwh
