#pragma once

#include "cryptic/synonyms.h"

#include <deque>

namespace cwh::cryptic {

/// A node of a derivation, as the search holds it.
struct Step {
    Device device = Device::Literal;
    Merit rule = Merit::Literal;
    /// For an anagram that is not yet placed in an answer, its fodder.
    std::string letters;
    /// All the tokens that it uses.
    Span span;
    /// As in a Wordplay; the spare ones are null.
    std::array<const Step*, 3> parts{};
    Indicator indicator{};
    /// Words such as "with" between two parts, where the indicator is elsewhere.
    Indicator joiner{};
    /// The words that it reads, if it has no parts.
    Span source{};
    /// Null unless it is one.
    const Synonym* synonym = nullptr;
    /// The weighed merits of the step and its parts.
    float score = 0;
};

using Steps = std::vector<const Step*>;

/// Owns steps, which refer to each other by address.
class StepStore {
public:
    explicit StepStore(const ClueText& text) : text_(text) {}
    StepStore(const StepStore&) = delete;
    StepStore& operator=(const StepStore&) = delete;

    /// Sets the score. Null if that is too low for the step to be part of any likely parse.
    const Step* keep(Step step);
    std::size_t size() const { return steps_.size(); }

private:
    const ClueText& text_;
    std::deque<Step> steps_;
};

/// A hidden word is the whole answer or nothing.
bool canBePart(const Step& step);

/// Sorts the steps, the best first, and drops all but so many.
void keepBest(Steps& steps, std::size_t count);
/// The same, with only the best step for each span.
void keepBestOfSpans(Steps& steps, std::size_t count);

/// Adds the merits of the step and its parts.
void tallyStep(const Step& step, const ClueText& text, Tally<Merit>& merits);
void tallyIndicator(const Indicator& indicator, Tally<Merit>& merits);

/// The words that the step takes for indicators though the tables lack them.
std::vector<Span> guessedWords(const Step& step);

Wordplay wordplayOf(const Step& step, const ClueText& text);

} // namespace cwh::cryptic
