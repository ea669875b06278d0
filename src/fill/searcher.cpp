#include "fill/searcher.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace cwh {
namespace {

/// log2 to within 0.1: accurate enough for ranking, and the same on every platform.
float roughLog(float value) {
    return static_cast<float>(std::bit_cast<std::int32_t>(value) - std::bit_cast<std::int32_t>(1.0F)) *
           0x1p-23F;
}

} // namespace

Searcher::Searcher(const Vocabulary& vocabulary, Style style, std::uint64_t seed)
    : vocabulary_(vocabulary), style_(style), random_(seed), state_(vocabulary) {}

void Searcher::load(const Problem& problem) {
    problem_ = &problem;
    depth_ = 0;
    descending_ = true;
    started_ = refuted_ = false;
    costLimit_.reset();
    stemFinder_ = nullptr;
    squareFailures_.assign(problem.squares.size(), 1);
    lastLetter_.assign(problem.squares.size(), 0);
    entryFailures_.assign(problem.entries.size(), 1);
    entryWork_.resize(problem.entries.size());
    troubled_.reset(problem.entryCount());
}

void Searcher::avoidNearDuplicates(StemFinder& finder, StemFinder::Stems outside) {
    stemFinder_ = &finder;
    outsideStems_ = std::move(outside);
}

Searcher::Outcome Searcher::run(std::int64_t failures, const Interrupt& interrupt) {
    constexpr int stepsBetweenLooks = 32;
    if (!std::exchange(started_, true)) {
        refuted_ = !accepts(state_.load(*problem_));
        if (refuted_)
            state_.traceCauses(blame_);
        openSquares_.clear();
        for (int square = 0; square < std::ssize(problem_->squares); ++square)
            if (state_.places(square)[0].entry != Problem::none && !isSingle(state_.letters(square)))
                openSquares_.push_back(square);
    }
    const std::int64_t limit = failures_ + failures;
    for (int step = 1; !refuted_; ++step) {
        if (descending_ && !decide())
            return Outcome::Solved;
        descending_ = tryNextLetter();
        if (!descending_)
            backjump();
        if (!refuted_ && (failures_ >= limit || (step % stepsBetweenLooks == 0 && interrupt())))
            return Outcome::Paused;
    }
    return Outcome::Refuted;
}

void Searcher::restart() {
    for (const int square : openSquares_) {
        const auto& [first, second] = state_.places(square);
        const bool keep =
            isSingle(state_.letters(square)) && !troubled_.has(first.entry) && !troubled_.has(second.entry);
        lastLetter_[square] = keep ? state_.letters(square) : 0;
    }
    troubled_.reset(problem_->entryCount());
    constexpr float memory = 0.9F;
    for (std::vector<float>* counts : {&squareFailures_, &entryFailures_})
        for (float& count : *counts)
            count = 1 + (count - 1) * memory;
    while (state_.depth() > 0)
        state_.pop();
    depth_ = 0;
    descending_ = true;
}

Solution Searcher::solution() const {
    Solution words(problem_->entryCount());
    for (int entry = 0; entry < problem_->entryCount(); ++entry)
        words[entry] = state_.bestWord(entry);
    return words;
}

std::vector<int> Searcher::conflict() const {
    std::vector<int> entries;
    for (int entry = 0; entry < problem_->entryCount(); ++entry)
        if (blame_.has(entry))
            entries.push_back(entry);
    return entries;
}

/// False if every square is decided.
bool Searcher::decide() {
    const int square = chooseSquare();
    if (square == Problem::none)
        return false;
    if (depth_ == std::ssize(decisions_))
        decisions_.emplace_back();
    Decision& decision = decisions_[depth_++];
    decision.square = square;
    decision.blame.reset(problem_->entryCount());
    orderLetters(decision);
    return true;
}

/// Estimates a square's work as the number of word pairs that agree on it: the product of its entries' domain
/// sizes, discounted by its number of letters. Past failures bias the choice towards hard areas.
int Searcher::chooseSquare() {
    constexpr float pullOfFailures = 0.75F;
    constexpr float reliefOfLetters = 0.5F;
    constexpr float uncheckedWork = 30;
    for (int entry = 0; entry < problem_->entryCount(); ++entry)
        entryWork_[entry] = roughLog(static_cast<float>(state_.size(entry))) -
                            pullOfFailures * roughLog(entryFailures_[entry]);
    int best = Problem::none;
    float least = std::numeric_limits<float>::max();
    for (const int square : openSquares_) {
        const SymbolSet letters = state_.letters(square);
        if (isSingle(letters))
            continue;
        const auto& [first, second] = state_.places(square);
        const float work = entryWork_[first.entry] +
                           (second.entry == Problem::none ? uncheckedWork : entryWork_[second.entry]) -
                           reliefOfLetters * roughLog(static_cast<float>(std::popcount(letters))) -
                           pullOfFailures * roughLog(squareFailures_[square]);
        if (work < least) {
            least = work;
            best = square;
        }
    }
    return best;
}

void Searcher::orderLetters(Decision& decision) {
    const SymbolSet letters = state_.letters(decision.square);
    LetterWeights promise;
    promise.fill(1);
    for (const Propagator::Place place : state_.places(decision.square)) {
        if (place.entry == Problem::none)
            continue;
        LetterWeights sums{};
        state_.weigh(place, laneWeights(problem_->entries[place.entry].length()), sums);
        forEachSymbol(letters, [&](Symbol letter) { promise[letter] *= sums[letter]; });
    }
    decision.letters.clear();
    forEachSymbol(letters, [&](Symbol letter) {
        const bool repeats = (lastLetter_[decision.square] >> letter) & 1;
        promise[letter] = repeats ? std::numeric_limits<float>::max()
                                  : roughLog(promise[letter]) + style_.noise * random_.fraction();
        decision.letters.push_back(letter);
    });
    std::ranges::sort(decision.letters, {},
                      [&](Symbol letter) { return std::pair(promise[letter], letter); });
}

const float* Searcher::laneWeights(int length) {
    std::vector<float>& weights = laneWeights_[length];
    if (weights.empty()) {
        const LengthIndex& index = *vocabulary_.shelf(length).index;
        for (int lane = 0; lane < index.blocks * blockLanes; ++lane) {
            const int middle = std::min(lane * laneBits + laneBits / 2, (lane * laneBits + index.count) / 2);
            weights.push_back(std::exp(
                -style_.taste * vocabulary_.shortfall(index.scores[std::min(middle, index.count - 1)])));
        }
    }
    return weights.data();
}

bool Searcher::tryNextLetter() {
    Decision& decision = decisions_[depth_ - 1];
    const SymbolSet letter = SymbolSet{1} << decision.letters.back();
    decision.letters.pop_back();
    if (accepts(state_.push(decision.square, letter)))
        return true;
    ++failures_;
    return false;
}

/// Whether the search may continue from this state. If not, blame_ holds the entries responsible.
bool Searcher::accepts(bool consistent) {
    blame_.reset(problem_->entryCount());
    if (!consistent) {
        blame_.add(state_.failedEntry());
        learnFromFailure();
        return false;
    }
    if (costLimit_ && costsTooMuch()) {
        for (int entry = 0; entry < problem_->entryCount(); ++entry)
            blame_.add(entry);
        return false;
    }
    return !stemFinder_ || !findNearDuplicate();
}

bool Searcher::findNearDuplicate() {
    const std::vector<int>& settled = state_.settled();
    settledStems_.resize(state_.firstNewlySettled());
    while (settledStems_.size() < settled.size()) {
        const int entry = settled[settledStems_.size()];
        const StemFinder::Stems& stems = stemFinder_->stemsOf(vocabulary_.list(), wordOf(entry));
        const auto relative = std::ranges::find_if(settledStems_, [&](const StemFinder::Stems* other) {
            return StemFinder::overlap(stems, *other);
        });
        if (relative != settledStems_.end())
            blame_.add(settled[relative - settledStems_.begin()]);
        if (relative != settledStems_.end() || StemFinder::overlap(stems, outsideStems_)) {
            blame_.add(entry);
            return true;
        }
        settledStems_.push_back(&stems);
    }
    return false;
}

bool Searcher::costsTooMuch() const {
    int least = 0;
    for (int entry = 0; entry < problem_->entryCount(); ++entry)
        least += vocabulary_.cost(problem_->entries[entry].length(), state_.bestScore(entry));
    return least > *costLimit_;
}

void Searcher::learnFromFailure() {
    entryFailures_[state_.failedEntry()] += 1;
    if (state_.failedSquare() != Problem::none)
        squareFailures_[state_.failedSquare()] += 1;
}

/// Unwinds from a failure to the latest decision that contributed to it and has a letter left to try.
void Searcher::backjump() {
    for (; depth_ > 0; --depth_) {
        Decision& decision = decisions_[depth_ - 1];
        state_.traceCauses(blame_);
        state_.pop();
        const auto& [first, second] = state_.places(decision.square);
        if (!blame_.has(first.entry) && !blame_.has(second.entry))
            continue;
        lastLetter_[decision.square] = 0;
        decision.blame.add(blame_);
        if (!decision.letters.empty()) {
            troubled_.add(blame_);
            return;
        }
        blame_ = decision.blame;
    }
    state_.traceCauses(blame_);
    refuted_ = true;
}

WordId Searcher::wordOf(int entry) const {
    return wordId(problem_->entries[entry].length(), state_.bestWord(entry));
}

} // namespace cwh
