#include "clues/clue_words.h"

#include "base/text.h"

#include <algorithm>
#include <utility>

namespace cwh {
namespace {

constexpr std::u32string_view partMarks = U",;:!?()[]\"“”/…–—";
constexpr std::u32string_view apostrophes = U"'’‘";

bool isLetterOrDigit(char32_t symbol) {
    return !gridForm(toUtf8(symbol)).empty();
}

/// Apostrophes and full stops belong to a word where more of it follows: "o'er", "J.F.K".
std::size_t wordLength(std::u32string_view text) {
    const auto joins = [&](std::size_t at) {
        return (text[at] == '.' || apostrophes.find(text[at]) != std::u32string_view::npos) &&
               at + 1 < text.size() && isLetterOrDigit(text[at + 1]);
    };
    std::size_t length = 0;
    while (length < text.size() && (isLetterOrDigit(text[length]) || (length > 0 && joins(length))))
        ++length;
    return length;
}

ClueWord clueWordOf(std::u32string_view text, const Meanings& meanings) {
    ClueWord word{.spoken = meanings.find(gridForm(toUtf8(text)))};
    word.isPossessive = text.size() > 2 && text.back() == 's' &&
                        apostrophes.find(text[text.size() - 2]) != std::u32string_view::npos;
    word.text = toUtf8(text.substr(0, text.size() - (word.isPossessive ? 2 : 0)));
    word.letters = gridForm(word.text);
    word.term = meanings.find(word.letters);
    return word;
}

} // namespace

bool ClueWord::isOneOf(std::string_view words) const {
    return std::ranges::count(split(words, ' '), letters) > 0;
}

std::vector<ClueWord> splitClue(std::string_view clue, const Meanings& meanings) {
    const std::u32string symbols = toUtf32(clue);
    std::vector<ClueWord> words;
    bool startsPart = false;
    bool inBrackets = false;
    for (std::u32string_view left = symbols; !left.empty();) {
        const bool blank = left.front() == '_';
        const std::size_t length =
            blank ? std::min(left.find_first_not_of('_'), left.size()) : wordLength(left);
        if (length == 0) {
            startsPart |= partMarks.find(left.front()) != std::u32string_view::npos;
            inBrackets = left.front() == '(' || (inBrackets && left.front() != ')');
            left.remove_prefix(1);
            continue;
        }
        ClueWord word = blank ? ClueWord{.text = "___"} : clueWordOf(left.substr(0, length), meanings);
        left.remove_prefix(length);
        word.hasFullStop = left.starts_with('.') && !left.starts_with(U"..");
        word.startsPart = std::exchange(startsPart, false);
        word.inBrackets = inBrackets;
        words.push_back(std::move(word));
    }
    return words;
}

} // namespace cwh
