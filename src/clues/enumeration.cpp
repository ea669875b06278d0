#include "clues/enumeration.h"

#include "base/text.h"
#include "board/markup.h"

#include <fmt/format.h>

#include <numeric>
#include <utility>

namespace cwh {

EnumeratedClue splitEnumeration(std::string_view clue) {
    clue = trimmed(clue);
    const std::size_t open = clue.rfind('(');
    if (open == std::string_view::npos || !clue.ends_with(')'))
        return {clue};
    std::vector<int> lengths{0};
    int number = 0;
    for (const char32_t symbol : toUtf32(clue.substr(open + 1))) {
        if (symbol >= '0' && symbol <= '9' && number <= maxWordLength) {
            number = 10 * number + static_cast<int>(symbol - '0');
            continue;
        }
        lengths.back() += std::exchange(number, 0);
        // An apostrophe, as in (1'5) for O'CLOCK, does not end a word.
        const bool endsWord = std::u32string_view(U",-–. )").find(symbol) != std::u32string_view::npos;
        if ((!endsWord && symbol != '\'' && symbol != U'’') || lengths.back() > maxWordLength)
            return {clue};
        if (endsWord && lengths.back() > 0)
            lengths.push_back(0);
    }
    lengths.pop_back();
    return {lengths.empty() ? clue : trimmed(clue.substr(0, open)), std::move(lengths)};
}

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

std::string withEnumeration(const Clue& clue) {
    std::string text = plainFromMarkup(clue.text);
    if (clue.enumeration.empty() || text.empty() || !splitEnumeration(text).wordLengths.empty())
        return text;
    return fmt::format("{} ({})", text, clue.enumeration);
}

} // namespace cwh
