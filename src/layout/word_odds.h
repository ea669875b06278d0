#pragma once

#include "fill/vocabulary.h"

#include <unordered_map>

namespace cwh {

/// What the words that fit a partly lettered entry have in its blanks. Remembers its answers; for one thread.
class WordOdds {
public:
    /// Stands for an empty cell in a pattern of symbols.
    static constexpr char blank = -1;
    /// Stands for a letter that no usable word has.
    static constexpr char foreign = -2;
    /// A chance of 1.
    static constexpr int certain = 1 << 14;

    struct Outlook {
        int words = 0;
        /// The logarithm of that number, divided among the blanks.
        float choicePerBlank = 0;
        /// For each blank, the chance of each of letterCount() symbols.
        std::vector<std::int16_t> chances;
    };

    explicit WordOdds(const FillWords& words);

    int letterCount() const { return letterCount_; }
    /// A cell's text as a piece of a pattern.
    std::string patternOf(const Grid& grid, Position at, Direction direction) const;
    /// Valid until trim().
    const Outlook& of(const std::string& pattern);
    /// Bounds the memory that a long search takes.
    void trim();

private:
    Outlook measure(const std::string& pattern) const;

    Vocabulary vocabulary_;
    int letterCount_;
    std::unordered_map<std::string, Outlook> known_;
};

} // namespace cwh
