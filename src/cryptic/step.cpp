#include "cryptic/step.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace cwh::cryptic {
namespace {

/// Each letter that a step explains is evidence for it, so a longer step may score less.
constexpr float leastStepScore = -9;
constexpr float scoreAllowedPerLetter = 2;

template <typename Count>
void countIndicator(const Indicator& indicator, Merit ifUnknown, Count count) {
    if (!indicator)
        return;
    count(Merit::Fillers, indicator.fillers());
    if (indicator.certainty == Certainty::Unknown)
        return count(ifUnknown, 1 + (indicator.words.size() - 1) / 2.0);
    count(Merit::IndicatorWords, indicator.words.size() - 1);
    count(Merit::RareIndicator, indicator.certainty == Certainty::Rare);
    count(Merit::InflectedIndicator, indicator.certainty == Certainty::Inflected);
}

bool isPick(Device device) {
    return device >= Device::FirstLetters && device <= Device::AlternateLetters;
}

/// Calls `count` with each merit of the step itself, and its value.
template <typename Count>
void countOwnMerits(const Step& step, const ClueText& text, Count count) {
    count(step.rule, 1);
    countIndicator(step.indicator,
                   step.device == Device::Anagram ? Merit::UnknownAnagramIndicator : Merit::UnknownIndicator,
                   count);
    countIndicator(step.joiner, Merit::UnknownIndicator, count);
    const auto [first, second, third] = step.parts;
    if (step.device == Device::Literal) {
        count(Merit::LiteralLetters, step.source.size() == 1 && step.letters.size() > 2);
        count(Merit::LiteralStopWord, step.source.size() == 1 && text[step.source.begin].isStopWord);
    } else if (step.device == Device::Anagram) {
        count(Merit::Shuffles, std::log(step.letters.size()));
    } else if (isPick(step.device)) {
        count(Merit::PickedWords, text.wordCount(first->span) - 1);
        count(Merit::IndirectPick, first->rule == Merit::Synonym);
    } else if (step.synonym) {
        constexpr float doubtfulOdds = -6;
        count(Merit::SynonymOdds, step.synonym->odds);
        count(Merit::DoubtfulOdds, std::min(step.synonym->odds - doubtfulOdds, 0.0F));
        count(Merit::ComposedSynonym, step.synonym->isComposed);
        count(Merit::SynonymWords, step.span.size() - 1);
    } else if (second && step.indicator) {
        count(Merit::DistantIndicator, !step.indicator.span.overlaps(first->span.with(second->span)));
    }
}

bool isGuess(const Step& step) {
    return step.indicator.certainty == Certainty::Unknown;
}

} // namespace

const Step* StepStore::keep(Step step) {
    step.score = 0;
    countOwnMerits(step, text_, [&](Merit merit, auto value) {
        step.score += meritWeights[merit] * static_cast<float>(value);
    });
    for (const Step* part : step.parts)
        step.score += part ? part->score : 0;
    if (step.score < leastStepScore - scoreAllowedPerLetter * static_cast<float>(step.letters.size()))
        return nullptr;
    return &steps_.emplace_back(std::move(step));
}

bool canBePart(const Step& step) {
    return step.device != Device::Hidden && (step.device != Device::Reversal || canBePart(*step.parts[0]));
}

void keepBest(Steps& steps, std::size_t count) {
    std::ranges::stable_sort(steps, std::greater(), &Step::score);
    steps.resize(std::min(steps.size(), count));
}

void keepBestOfSpans(Steps& steps, std::size_t count) {
    if (steps.size() < 2)
        return;
    std::array<TokenSet, ClueText::mostTokens> endsByBegin{};
    keepBest(steps, steps.size());
    std::erase_if(steps, [&](const Step* step) {
        TokenSet& ends = endsByBegin[step->span.begin];
        const TokenSet end = TokenSet{1} << step->span.end;
        return (std::exchange(ends, ends | end) & end) != 0;
    });
    steps.resize(std::min(steps.size(), count));
}

void tallyStep(const Step& step, const ClueText& text, Tally<Merit>& merits) {
    countOwnMerits(step, text, [&](Merit merit, auto value) { merits[merit] += static_cast<float>(value); });
    for (const Step* part : step.parts)
        if (part)
            tallyStep(*part, text, merits);
}

void tallyIndicator(const Indicator& indicator, Tally<Merit>& merits) {
    countIndicator(indicator, Merit::UnknownIndicator,
                   [&](Merit merit, auto value) { merits[merit] += static_cast<float>(value); });
}

std::vector<Span> guessedWords(const Step& step) {
    std::vector<Span> words;
    if (isGuess(step))
        words.push_back(step.indicator.words);
    for (const Step* part : step.parts)
        if (part)
            std::ranges::copy(guessedWords(*part), std::back_inserter(words));
    return words;
}

Wordplay wordplayOf(const Step& step, const ClueText& text) {
    Wordplay play{step.device, step.letters, text.range(step.source)};
    // The words that only join a charade's parts are link words.
    if (!isGuess(step) && step.rule != Merit::JoinedCharade)
        play.indicator = text.range(step.indicator.words);
    for (const Step* part : step.parts) {
        if (!part)
            continue;
        Wordplay inner = wordplayOf(*part, text);
        const bool listsParts = play.device == Device::Charade || play.device == Device::Anagram;
        if (listsParts && inner.device == Device::Charade && inner.indicator.empty())
            std::ranges::move(inner.parts, std::back_inserter(play.parts));
        else
            play.parts.push_back(std::move(inner));
    }
    return play;
}

} // namespace cwh::cryptic
