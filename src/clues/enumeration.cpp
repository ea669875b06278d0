#include "clues/enumeration.h"

#include <numeric>

namespace cwh {

Pattern withLengthFrom(std::string_view clue, const Pattern& pattern, const WordList& list,
                       const WordFilter& filter) {
    const std::vector<int> lengths = splitEnumeration(clue).wordLengths;
    const int total = std::reduce(lengths.begin(), lengths.end());
    if (total < pattern.minLength || total > pattern.maxLength || pattern.minLength == pattern.maxLength)
        return pattern;
    Pattern narrowed = pattern;
    narrowed.minLength = narrowed.maxLength = total;
    return match(list, narrowed, filter, 0).count > 0 ? narrowed : pattern;
}

std::optional<int> strayLength(std::string_view clue, const Pattern& pattern) {
    const std::vector<int> lengths = splitEnumeration(clue).wordLengths;
    const int total = std::reduce(lengths.begin(), lengths.end());
    const bool strays = total > 0 && (total < pattern.minLength || total > pattern.maxLength);
    return strays ? std::optional(total) : std::nullopt;
}

} // namespace cwh
