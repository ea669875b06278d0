#include "logic/timeline.h"

#include <algorithm>

namespace cwh {

Timeline::Timeline(std::unique_ptr<Search> search) : current_(std::move(search)), bookmarks_{current_} {}

void Timeline::seek(std::uint64_t step, const Interrupt& interrupt) {
    const State bookmark = bookmarks_[std::min<std::uint64_t>(step / spacing_, bookmarks_.size() - 1)];
    const bool currentIsNearer = position() <= step && position() > bookmark->tally().steps;
    run(currentIsNearer ? *current_ : *bookmark, step, false, interrupt);
}

void Timeline::seekSolution(std::uint64_t limit, const Interrupt& interrupt) {
    run(*current_, limit, true, interrupt);
}

void Timeline::run(const Search& from, std::uint64_t limit, bool stopAtSolution, const Interrupt& interrupt) {
    constexpr std::uint64_t stepsBetweenLooks = 4096;
    std::unique_ptr<Search> search = from.clone();
    const Tally& tally = search->tally();
    while (tally.steps < limit && search->advance()) {
        if (tally.steps > horizon_)
            extendHorizon(*search);
        if (stopAtSolution && search->lastStep() == StepKind::Solved)
            break;
        if (tally.steps % stepsBetweenLooks == 0 && interrupt && interrupt())
            break;
    }
    if (tally.steps == horizon_)
        ended_ = !search->clone()->advance();
    current_ = std::move(search);
}

void Timeline::extendHorizon(const Search& search) {
    horizon_ = search.tally().steps;
    if (horizon_ != bookmarks_.size() * spacing_)
        return;
    bookmarks_.push_back(search.clone());
    if (bookmarks_.size() <= bookmarkLimit)
        return;
    const std::size_t kept = (bookmarks_.size() + 1) / 2;
    for (std::size_t index = 1; index < kept; ++index)
        bookmarks_[index] = bookmarks_[2 * index];
    bookmarks_.resize(kept);
    spacing_ *= 2;
}

} // namespace cwh
