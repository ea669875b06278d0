#pragma once

#include "cryptic/step.h"
#include "cryptic/synonyms.h"

#include <unordered_map>

namespace cwh::cryptic {

/// The same for all orders of the letters, and the sum of that of its parts.
constexpr std::uint64_t jumbleHash(char letter) {
    const std::uint64_t mixed = static_cast<std::uint8_t>(letter) * 0x9E3779B97F4A7C15;
    return (mixed ^ mixed >> 29) * 0xBF58476D1CE4E5B9;
}
std::uint64_t jumbleHash(std::string_view letters);

/// Everything that a clue's words can give before an answer is known: themselves, their synonyms, and what is
/// picked, cut or sounded from those. Only joining, nesting and reversing are left. The text and the synonyms
/// must outlive it.
class Pieces {
public:
    /// No longer answer is parsed.
    static constexpr std::size_t mostLetters = 30;

    Pieces(const ClueText& text, const Synonyms& synonyms, const Meanings& meanings);

    const std::unordered_map<std::string_view, Steps>& byLetters() const { return byLetters_; }
    /// The anagrams, by the jumbleHash() of their fodder.
    const std::unordered_map<std::uint64_t, Steps>& jumbles() const { return jumbles_; }

private:
    StepStore store_;
    std::unordered_map<std::string_view, Steps> byLetters_;
    std::unordered_map<std::uint64_t, Steps> jumbles_;
};

} // namespace cwh::cryptic
