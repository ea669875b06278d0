#include "cryptic/clue_text.h"

#include "meanings/clue_words.h"

#include <algorithm>

namespace cwh::cryptic {
namespace {

constexpr int longestIndicator = 5;
constexpr int mostFillers = 3;

std::vector<Token> tokensOf(std::string_view clue, const Meanings& meanings) {
    std::vector<Token> tokens;
    std::size_t end = 0;
    const auto take = [&](std::string_view text) {
        const std::size_t begin = std::min(clue.find(text, end), clue.size());
        end = std::min(begin + text.size(), clue.size());
        return TextRange{static_cast<int>(begin), static_cast<int>(end)};
    };
    for (const ClueWord& word : splitClue(clue, meanings)) {
        if (word.isBlank())
            continue;
        tokens.push_back({word.letters, take(word.text), word.term, false, word.isEmpty(), word.startsPart});
        if (word.isPossessive)
            tokens.push_back({"S", {tokens.back().range.end, take("s").end}, noTerm, true, true});
    }
    return tokens;
}

bool isDevice(Signal signal) {
    return signal < Signal::Before;
}

} // namespace

ClueText::ClueText(std::string_view clue, const Meanings& meanings) : tokens_(tokensOf(clue, meanings)) {
    if (size() > mostTokens)
        tokens_.clear();
    places_.resize(cellOf(Signal::Count, {}));
    for (const Span span : spans(longestIndicator))
        lookUp(span, meanings);
    for (int token = 0; token < size(); ++token)
        if (tokens_[token].isSuffix)
            add(Signal::Filler, {{token, token + 1}, {token, token + 1}, Certainty::Stock});
    addUnknown();
    for (std::size_t signal = 0; signal < signalCount; ++signal)
        addFillers(static_cast<Signal>(signal));
}

std::vector<Span> ClueText::spans(int longest) const {
    std::vector<Span> found;
    for (int count = 1; count <= longest; ++count)
        for (int begin = 0; begin + count <= size(); ++begin)
            if (!tokens_[begin].isSuffix)
                found.push_back({begin, begin + count});
    return found;
}

std::string ClueText::letters(Span span) const {
    std::string joined;
    for (const Token& token : tokens(span))
        joined += token.letters;
    return joined;
}

TextRange ClueText::range(Span span) const {
    return span.empty() ? TextRange{}
                        : TextRange{tokens_[span.begin].range.begin, tokens_[span.end - 1].range.end};
}

int ClueText::wordCount(Span span) const {
    return span.size() - static_cast<int>(std::ranges::count_if(tokens(span), &Token::isSuffix));
}

bool ClueText::lists(Signal signal, Span span) const {
    const Indicator found = indicator(signal, span);
    return found.certainty >= Certainty::Rare && found.fillers() == 0;
}

bool ClueText::isStockIndicator(int token) const {
    for (auto signal = Signal{}; isDevice(signal); signal = static_cast<Signal>(static_cast<int>(signal) + 1))
        if (indicator(signal, {token, token + 1}).certainty == Certainty::Stock)
            return true;
    return false;
}

/// Keeps the better of two readings of a span.
void ClueText::add(Signal signal, const Indicator& indicator) {
    const auto worth = [](const Indicator& one) { return static_cast<int>(one.certainty) - one.fillers(); };
    std::vector<Indicator>& known = indicators_[static_cast<std::size_t>(signal)];
    if (std::uint16_t& place = places_[cellOf(signal, indicator.span)]; place == 0) {
        known.push_back(indicator);
        place = static_cast<std::uint16_t>(known.size());
    } else if (worth(indicator) > worth(known[place - 1])) {
        known[place - 1] = indicator;
    }
}

void ClueText::lookUp(Span span, const Meanings& meanings) {
    const SignalStrengths listed = signalsOf(letters(span), meanings);
    SignalStrengths ofBase{};
    if (const TermId base = meanings.term(tokens_[span.begin].term).base; base != noTerm)
        ofBase =
            signalsOf(std::string(meanings.spelling(base)) + letters({span.begin + 1, span.end}), meanings);
    for (std::size_t index = 0; index < signalCount; ++index) {
        const auto signal = static_cast<Signal>(index);
        if (listed[index] > 0)
            add(signal, {span, span, listed[index] > 1 ? Certainty::Stock : Certainty::Rare});
        else if (ofBase[index] > 0 && signal != Signal::Filler)
            add(signal, {span, span, Certainty::Inflected});
    }
}

/// No table has every way to say these.
void ClueText::addUnknown() {
    constexpr int longestUnknown = 2;
    for (const Span span : spans(longestUnknown)) {
        if (tokens_[span.begin].isStopWord || (span.size() > 1 && tokens_[span.begin + 1].followsPunctuation))
            continue;
        for (const Signal signal :
             {Signal::Anagram, Signal::Hidden, Signal::Around, Signal::Inside, Signal::Before})
            if (span.size() == 1 || signal == Signal::Anagram || tokens_[span.end - 1].isStopWord)
                add(signal, {span, span, Certainty::Unknown});
    }
}

void ClueText::addFillers(Signal signal) {
    const std::vector<Indicator> fillers = indicators(Signal::Filler);
    // The list grows on the way, so that fillers are added to fillers.
    for (std::size_t next = 0; next < indicators(signal).size(); ++next) {
        const Indicator core = indicators(signal)[next];
        for (const Indicator& filler : fillers) {
            const Indicator longer{core.span.with(filler.span), core.words, core.certainty};
            const bool touches = filler.span.end == core.span.begin || filler.span.begin == core.span.end;
            if (touches && longer.fillers() <= (core.certainty == Certainty::Unknown ? 1 : mostFillers))
                add(signal, longer);
        }
    }
}

} // namespace cwh::cryptic
