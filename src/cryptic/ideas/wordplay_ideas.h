#pragma once

#include "meanings/meanings.h"
#include "words/word_list.h"

#include <cstdint>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

namespace cwh {

struct IdeaPiece {
    enum class Role : std::uint8_t {
        Plain,
        Reversed,
        /// It goes around the next piece.
        Outer,
    };

    /// In capitals, and reading forwards. In a carrier, only the answer's letters are capitals: "sHELL Oil".
    std::string text;
    Role role = Role::Plain;
    /// How setters usually clue a short piece, if they have a habit: "river" for R.
    std::string usualClue{};
    bool operator==(const IdeaPiece&) const = default;
};

/// A way in which a cryptic clue could build an answer.
struct WordplayIdea {
    enum class Kind : std::uint8_t { Anagram, Charade, Container, Reversal, Hidden, Homophone };

    Kind kind = Kind::Anagram;
    /// In the answer's order. An anagram, a carrier and a homophone are one piece.
    std::vector<IdeaPiece> pieces;
    bool operator==(const WordplayIdea&) const = default;
};

/// Up to `limit` ideas of each kind, by kind and then best first. They are made of well-known words and stock
/// abbreviations, and none merely restates the answer, as CAT + S does. `spelling` shows the answer's words:
/// "ice cream". There are none unless its grid form keeps to A to Z.
std::vector<WordplayIdea> wordplayIdeas(const WordList& list, const Meanings& meanings,
                                        const WordFilter& filter, std::string_view spelling, int limit,
                                        const std::stop_token& stop = {});

} // namespace cwh
