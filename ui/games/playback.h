#pragma once

#include "logic/timeline.h"
#include "services/job_runner.h"

#include <QElapsedTimer>
#include <QTimer>

namespace cwh {

/// Plays a search like a film. The steps run in a job; views draw current() whenever it has moved().
class Playback : public QObject {
    Q_OBJECT

public:
    /// Speed 0 is a step a second, and each notch doubles it, but for the last.
    static constexpr int flatOut = 14;

    explicit Playback(JobRunner& jobs);

    /// Paused, before the first step.
    void load(std::unique_ptr<Search> search);
    void clear();

    /// Null while nothing is loaded.
    const Timeline* timeline() const { return timeline_ ? &*timeline_ : nullptr; }
    /// Null unless the loaded search is of this kind. It lasts until the next moved().
    template <typename Kind = Search>
    const Kind* current() const {
        return timeline_ ? dynamic_cast<const Kind*>(&timeline_->current()) : nullptr;
    }

    bool isPlaying() const { return motion_ != Motion::Paused; }
    int speed() const { return speed_; }
    void setSpeed(int speed);

    /// From the start again, if the search is over.
    void play();
    void pause();
    /// These three pause first.
    void step(int steps);
    void seek(std::uint64_t step);
    void jumpToSolution();

signals:
    /// Another step shows, or another search.
    void moved();
    /// Playing, or the speed.
    void motionChanged();

private:
    enum class Motion : std::uint8_t { Paused, Playing, ToSolution };

    void setMotion(Motion motion);
    void tick();
    void travel(std::function<void(Timeline&, const std::stop_token&)> move);

    Job job_;
    std::optional<Timeline> timeline_;
    /// Where the last seek was sent, so that quick clicks add up.
    std::uint64_t aim_ = 0;
    Motion motion_ = Motion::Paused;
    int speed_ = 2;
    QTimer frames_;
    QElapsedTimer sinceFrame_;
    double stepsOwed_ = 0;
};

} // namespace cwh
