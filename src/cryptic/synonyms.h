#pragma once

#include "cryptic/clue_text.h"
#include "cryptic/word_links.h"

#include <functional>

namespace cwh::cryptic {

struct Synonym {
    Span span;
    std::string_view letters;
    /// The log-odds that the setter means it, before any answer is known.
    float odds = 0;
    bool isAbbreviation = false;
    /// No source has the phrase, so it is judged by its words.
    bool isComposed = false;
};

/// What each short run of a clue's words may stand for. The meanings must outlive it.
class Synonyms {
public:
    static constexpr int longestSpan = 4;
    /// Of letters that nothing links to the words.
    static constexpr float leastOdds = -12;

    /// Is shown everything that is weighed, for fitting the weights.
    using Witness = std::function<void(const Synonym&, const Tally<Likeness>&)>;

    Synonyms(const ClueText& text, const Meanings& meanings, const Witness& witness = {});

    /// Those that are likely enough to build with.
    const std::vector<Synonym>& usable() const { return usable_; }
    /// How well the words define an answer: 0 if nothing links them, and about 10 at best.
    float closeness(Span span, std::string_view letters) const;

private:
    class Weigher;

    float oddsOf(Span span, std::string_view letters) const;

    std::vector<Synonym> usable_;
    /// By the span's tokens.
    std::unordered_map<TokenSet, std::unordered_map<std::string_view, Synonym>> all_;
};

} // namespace cwh::cryptic
