#pragma once

#include "cryptic/parse.h"
#include "meanings/cryptic_tables.h"

#include <span>

namespace cwh::cryptic {

/// Bit n stands for a clue's token n.
using TokenSet = std::uint32_t;

/// A run of a clue's tokens.
struct Span {
    int begin = 0;
    int end = 0;

    int size() const { return end - begin; }
    bool empty() const { return begin == end; }
    TokenSet tokens() const { return (TokenSet{1} << end) - (TokenSet{1} << begin); }
    bool overlaps(Span other) const { return begin < other.end && other.begin < end; }
    Span with(Span other) const { return {std::min(begin, other.begin), std::max(end, other.end)}; }
    bool operator==(const Span&) const = default;
};

/// A word, or the "'s" at the end of one, which may be "is", "has" or a letter.
struct Token {
    /// In grid form.
    std::string letters;
    TextRange range;
    TermId term = noTerm;
    bool isSuffix = false;
    bool isStopWord = false;
    bool followsPunctuation = false;
};

enum class Certainty : std::uint8_t {
    None,
    /// Any word, in case the tables lack it.
    Unknown,
    /// The tables have another form of the word.
    Inflected,
    Rare,
    Stock,
};

/// Words that give a Signal, with any fillers around them: "to be broken".
struct Indicator {
    Span span;
    /// Without the fillers.
    Span words;
    Certainty certainty = Certainty::None;

    explicit operator bool() const { return certainty != Certainty::None; }
    int fillers() const { return span.size() - words.size(); }
};

/// A clue's tokens, and what each run of them may indicate.
class ClueText {
public:
    /// No real clue is longer, and they fit a TokenSet.
    static constexpr int mostTokens = 30;

    /// The clue has no enumeration. One that is too long has no tokens.
    ClueText(std::string_view clue, const Meanings& meanings);

    int size() const { return static_cast<int>(tokens_.size()); }
    const Token& operator[](int index) const { return tokens_[index]; }
    std::span<const Token> tokens(Span span) const {
        return std::span(tokens_).subspan(span.begin, span.size());
    }
    /// Those of up to `longest` tokens that start with a word.
    std::vector<Span> spans(int longest) const;
    std::string letters(Span span) const;
    TextRange range(Span span) const;
    int wordCount(Span span) const;

    const std::vector<Indicator>& indicators(Signal signal) const {
        return indicators_[static_cast<std::size_t>(signal)];
    }
    /// The one that is exactly this span, if any.
    Indicator indicator(Signal signal, Span span) const {
        const int place = places_[cellOf(signal, span)];
        return place == 0 ? Indicator{} : indicators(signal)[place - 1];
    }
    /// Whether the tables list these very words for the signal.
    bool lists(Signal signal, Span span) const;
    /// Whether the token alone is a stock indicator of some device.
    bool isStockIndicator(int token) const;

private:
    std::size_t cellOf(Signal signal, Span span) const {
        const std::size_t side = tokens_.size() + 1;
        return (static_cast<std::size_t>(signal) * side + span.begin) * side + span.end;
    }
    void add(Signal signal, const Indicator& indicator);
    void lookUp(Span span, const Meanings& meanings);
    void addUnknown();
    void addFillers(Signal signal);

    std::vector<Token> tokens_;
    std::array<std::vector<Indicator>, signalCount> indicators_;
    /// For each signal and span, its place from 1 in `indicators_`.
    std::vector<std::uint16_t> places_;
};

} // namespace cwh::cryptic
