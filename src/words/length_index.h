#pragma once

#include "words/alphabet.h"
#include "words/entry.h"
#include "words/word_bits.h"

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace cwh {

/// An entry of a WordList. Entries of one length are numbered by descending score, then alphabetically.
struct WordId {
    std::uint32_t length : 8;
    std::uint32_t index : 24;
    bool operator==(const WordId&) const = default;
};

constexpr WordId wordId(int length, int index) {
    return {static_cast<std::uint32_t>(length), static_cast<std::uint32_t>(index)};
}

/// Which entries a search may return.
struct WordFilter {
    std::optional<int> minScore{};
    bool offensive = false;
    /// Include the words that are offered in searches but too doubtful for a fill.
    bool searchOnly = true;
    /// Include the words with a letter that a SymbolSet has no room for.
    bool rareLetters = true;
    /// Words to leave out whatever their score and flags; may be null.
    std::shared_ptr<const std::vector<WordId>> withheld{};
};

/// The words of one length, by descending score and then alphabetically. A view into its WordList.
struct LengthIndex {
    /// This many bytes after the last word are readable, which lets a loop load eight letters at once.
    static constexpr int letterSlack = 8;

    int length = 0;
    int count = 0;
    /// The size of every bitset here.
    int blocks = 0;
    int alphabetSize = 0;
    /// `length` symbols per word, each below alphabetSize.
    std::span<const Symbol> letters;
    std::span<const std::int32_t> scores;
    /// Each word's place in the whole list's order.
    std::span<const std::uint32_t> ranks;
    WordBitsView offensive;
    WordBitsView searchOnly;
    /// One bitset for each position and symbol; see withLetter().
    WordBitsView positional;

    std::span<const Symbol> word(int index) const {
        return letters.subspan(static_cast<std::size_t>(index) * length, length);
    }
    WordBitsView withLetter(int position, Symbol symbol) const {
        return positional.subspan(static_cast<std::size_t>(position * alphabetSize + symbol) * blocks,
                                  blocks);
    }
    WordFlags flags(int index) const { return {hasBit(offensive, index), hasBit(searchOnly, index)}; }
    /// Has no bit at or past `count`.
    WordBits allowed(const WordFilter& filter) const;
};

} // namespace cwh
