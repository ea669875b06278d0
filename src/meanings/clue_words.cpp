#include "meanings/clue_words.h"

#include "base/spelling.h"
#include "base/text.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace cwh {
namespace {

constexpr std::u32string_view partMarks = U",;:!?()[]\"“”/…–—";
constexpr std::u32string_view apostrophes = U"'’‘";
constexpr std::string_view emptyWords =
    "A AN THE OF TO IN ON AT FOR WITH FROM BY AS AND OR IS ARE BE IT ITS THAT "
    "THEY ONE SOME MAY MIGHT WHO WHOSE WHAT EG ABBR BRIEFLY CERTAIN KIND";

bool isLetterOrDigit(char32_t symbol) {
    return !gridForm(toUtf8(symbol)).empty();
}

/// An accent is part of a word, and so is an apostrophe or full stop that a letter or digit follows: "o'er",
/// "J.F.K".
std::size_t wordLength(std::u32string_view text) {
    const auto joins = [&](std::size_t at) {
        if (isMark(text[at]))
            return true;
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
    for (std::size_t at = 0; !isBlank() && (at = words.find(letters, at)) != std::string_view::npos; ++at) {
        const std::size_t end = at + letters.size();
        if ((at == 0 || words[at - 1] == ' ') && (end == words.size() || words[end] == ' '))
            return true;
    }
    return false;
}

bool ClueWord::isEmpty() const {
    return isOneOf(emptyWords);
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
            startsPart |=
                partMarks.find(left.front()) != std::u32string_view::npos || left.starts_with(U" - ");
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

std::vector<float> sharesOfMeaning(std::span<const ClueWord> words, const Meanings& meanings) {
    const bool allEmpty =
        std::ranges::all_of(words, [](const ClueWord& word) { return word.isBlank() || word.isEmpty(); });
    std::vector<float> shares;
    for (const ClueWord& word : words) {
        const float rarity = meanings.term(meanings.stem(word.term)).rarityInCues();
        const bool counts = word.term != noTerm && (allEmpty || !word.isEmpty());
        shares.push_back(counts ? informationIn(word.term) * (1 + std::max(rarity, 0.0F)) : 0);
    }
    if (const float total = std::reduce(shares.begin(), shares.end()); total > 0)
        for (float& share : shares)
            share /= total;
    return shares;
}

} // namespace cwh
