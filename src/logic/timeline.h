#pragma once

#include "logic/search.h"

#include <functional>
#include <vector>

namespace cwh {

/// Steps a search forwards and backwards in bounded memory. It keeps evenly spaced bookmarks, dropping every
/// other one when there are too many, and reaches any step by replaying from the bookmark before it. Copies
/// share their states, which are immutable.
class Timeline {
public:
    static constexpr std::size_t bookmarkLimit = 2048;
    /// Polled during a long seek; returning true stops it at the current step.
    using Interrupt = std::function<bool()>;

    explicit Timeline(std::unique_ptr<Search> search);

    const Search& current() const { return *current_; }
    std::uint64_t position() const { return current_->tally().steps; }
    /// The furthest step reached so far.
    std::uint64_t horizon() const { return horizon_; }
    /// Whether the horizon is known to be the last step.
    bool hasEnded() const { return ended_; }
    /// Whether the search is known to have no step after the current one.
    bool atEnd() const { return ended_ && position() == horizon_; }
    std::size_t bookmarkCount() const { return bookmarks_.size(); }

    /// Goes to a step, or to the last one if there are fewer.
    void seek(std::uint64_t step, const Interrupt& interrupt = {});
    /// Advances to the next solution, but not past `limit`.
    void seekSolution(std::uint64_t limit, const Interrupt& interrupt = {});

private:
    using State = std::shared_ptr<const Search>;

    void run(const Search& from, std::uint64_t limit, bool stopAtSolution, const Interrupt& interrupt);
    void extendHorizon(const Search& search);

    State current_;
    /// The nth is at step n × spacing_.
    std::vector<State> bookmarks_;
    std::uint64_t spacing_ = 64;
    std::uint64_t horizon_ = 0;
    bool ended_ = false;
};

} // namespace cwh
