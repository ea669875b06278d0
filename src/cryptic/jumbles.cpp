#include "cryptic/jumbles.h"

#include "cryptic/grammar.h"
#include "cryptic/pieces.h"

namespace cwh::cryptic {
namespace {

constexpr std::size_t shortestJumble = 3;
/// A shorter anagram turns up by chance too often to vouch for an indicator that the tables lack.
constexpr std::size_t shortestUnindicated = 5;
constexpr std::size_t mostMixtures = 1500;

/// Where letters are mixed anyway, "holding" and "after" mean no more than "and".
Indicator mixerAt(Span gap, const ClueText& text) {
    for (const Signal signal :
         {Signal::Before, Signal::Filler, Signal::Around, Signal::Inside, Signal::After})
        if (const Indicator found = text.indicator(signal, gap); found.certainty >= Certainty::Rare)
            return found;
    return {};
}

class JumbleFinder {
public:
    JumbleFinder(const ClueText& text, StepStore& store) : text_(text), store_(store) {}

    /// Each of `some` with one of `others`. Two parts with an anagram indicator between them are a jumble
    /// already.
    Steps mix(const Steps& some, const Steps& others) {
        Steps mixtures;
        for (const Step* one : some)
            for (const Step* other : others)
                if (!one->span.overlaps(other->span) &&
                    one->letters.size() + other->letters.size() <= Pieces::mostLetters)
                    mixPair(one->span.begin < other->span.begin ? std::pair(one, other)
                                                                : std::pair(other, one),
                            mixtures);
        keepBest(mixtures, mostMixtures);
        return mixtures;
    }

    void indicate(const Steps& fodder) {
        for (const Indicator& indicator : text_.indicators(Signal::Anagram)) {
            const std::size_t shortest =
                indicator.certainty == Certainty::Unknown ? shortestUnindicated : shortestJumble;
            for (const Step* part : fodder)
                if (touches(part->span, indicator.span) && part->letters.size() >= shortest)
                    add({Device::Anagram,
                         part->device == Device::Literal ? Merit::Anagram : Merit::MixedAnagram,
                         part->letters,
                         part->span.with(indicator.span),
                         {part},
                         indicator},
                        jumbles_);
        }
    }

    Steps jumbles() && { return std::move(jumbles_); }

private:
    void add(Step step, Steps& steps) {
        if (const Step* kept = store_.keep(std::move(step)))
            steps.push_back(kept);
    }

    void mixPair(std::pair<const Step*, const Step*> pair, Steps& mixtures) {
        const auto [left, right] = pair;
        const Span gap = gapBetween(left->span, right->span);
        const Span both = left->span.with(right->span);
        const Indicator mixer = mixerAt(gap, text_);
        const bool isOneRun =
            gap.empty() && left->device == Device::Literal && right->device == Device::Literal;
        if (mixer || (gap.empty() && !isOneRun))
            add({Device::Charade,
                 mixer ? Merit::JoinedCharade : Merit::Charade,
                 left->letters + right->letters,
                 both,
                 {left, right},
                 mixer},
                mixtures);
        const Indicator between = text_.indicator(Signal::Anagram, gap);
        // "A mixed with B"; with no such preposition, the indicator belongs to one side.
        if (between.certainty >= Certainty::Rare && gap.size() > 1 && text_[gap.end - 1].isStopWord)
            add({Device::Anagram,
                 Merit::MixedAnagram,
                 left->letters + right->letters,
                 both,
                 {left, right},
                 between},
                jumbles_);
    }

    const ClueText& text_;
    StepStore& store_;
    Steps jumbles_;
};

} // namespace

Steps jumblesOf(const Steps& words, const Steps& extras, const ClueText& text, StepStore& store) {
    Steps parts = words;
    parts.insert(parts.end(), extras.begin(), extras.end());
    JumbleFinder finder(text, store);
    const Steps pairs = finder.mix(words, parts);
    finder.indicate(words);
    finder.indicate(pairs);
    finder.indicate(finder.mix(pairs, parts));
    return std::move(finder).jumbles();
}

} // namespace cwh::cryptic
