#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace cwh {

/// A letter's index in its Alphabet.
using Symbol = std::uint8_t;
/// Bit n stands for symbol n.
using SymbolSet = std::uint64_t;

/// The set must not be empty. std::has_single_bit counts bits, which is slow without a popcount instruction.
constexpr bool isSingle(SymbolSet symbols) {
    return (symbols & (symbols - 1)) == 0;
}

/// The letters and digits that one word list uses, in code point order.
class Alphabet {
public:
    static constexpr int maxSize = 64;

    Alphabet() = default;
    /// Throws if there are more than maxSize different letters.
    explicit Alphabet(std::u32string letters);

    int size() const { return static_cast<int>(letters_.size()); }
    const std::u32string& letters() const { return letters_; }
    SymbolSet all() const;
    std::optional<Symbol> symbol(char32_t letter) const;
    /// A grid form as symbols, unless it has a letter from outside the alphabet.
    std::optional<std::vector<Symbol>> encode(std::string_view word) const;
    std::string decode(std::span<const Symbol> symbols) const;

private:
    std::u32string letters_;
};

} // namespace cwh
