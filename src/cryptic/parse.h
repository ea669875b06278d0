#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cwh {

/// Bytes of a clue's plain text.
struct TextRange {
    int begin = 0;
    int end = 0;

    bool empty() const { return begin == end; }
    bool operator==(const TextRange&) const = default;
};

enum class Device : std::uint8_t {
    // These read words of the clue, and have no parts.
    Literal,
    Synonym,
    Abbreviation,
    SecondDefinition,
    /// Letters that a partial parse does not account for.
    Unexplained,
    // These have one part.
    Hidden,
    Reversal,
    Homophone,
    FirstLetters,
    LastLetters,
    OuterLetters,
    MiddleLetters,
    AlternateLetters,
    /// Without its first, last, outer or middle letters, or without a half.
    Trimming,
    Cycling,
    // These have several.
    Anagram,
    /// The parts are in the answer's order.
    Charade,
    /// The outer part, then the inner.
    Container,
    /// The whole, then what it loses.
    Deletion,
    /// The whole, what it loses, then what it gains.
    Substitution,
};

/// How some words of a clue give some letters.
struct Wordplay {
    Device device = Device::Literal;
    /// In grid form.
    std::string letters;
    /// The words that it reads, if it has no parts.
    TextRange source{};
    /// May be empty.
    TextRange indicator{};
    std::vector<Wordplay> parts{};
};

/// How a clue gives an answer.
struct Parse {
    /// Plain text, as it was given.
    std::string clue;
    /// Empty if no part of the clue is known to define the answer.
    TextRange definition{};
    std::optional<Wordplay> wordplay{};
    /// Runs of words that the wordplay leaves over, link words aside.
    std::vector<TextRange> unused{};
    /// It accounts for every letter of the answer and every word of the clue, link words aside.
    bool isComplete = false;

    std::string_view text(TextRange range) const {
        return std::string_view(clue).substr(range.begin, range.end - range.begin);
    }
};

/// "LAGER (beer) reversed (returned)". It says what a partial parse leaves open. Empty without wordplay.
std::string describeWordplay(const Parse& parse);
/// The same for one part.
std::string describeWordplay(const Parse& parse, const Wordplay& part);

struct ClueMark {
    enum class Role : std::uint8_t { Definition, Indicator, Fodder };

    TextRange range;
    Role role = Role::Definition;
    bool operator==(const ClueMark&) const = default;
};

/// In the clue's order, without overlaps. A clue that is its own definition is marked as wordplay.
std::vector<ClueMark> marksOf(const Parse& parse);

} // namespace cwh
