#include "words/list_prose.h"

#include "base/spelling.h"
#include "base/text.h"

#include <algorithm>
#include <string>

namespace cwh {

WordCase caseOfWord(std::string_view word) {
    int letters = 0;
    int capitals = 0;
    bool startsWithCapital = false;
    while (!word.empty()) {
        const std::string symbol = toUtf8(takeSymbol(word).value_or(replacementSymbol));
        if ((symbol.front() >= '0' && symbol.front() <= '9') || gridForm(symbol).empty())
            continue;
        const bool isCapital = lowerCase(symbol) != symbol;
        startsWithCapital = letters++ == 0 ? isCapital : startsWithCapital;
        capitals += isCapital ? 1 : 0;
    }
    if (letters == 0)
        return WordCase::NoLetters;
    if (letters > 1 && capitals == letters)
        return WordCase::Upper;
    return startsWithCapital ? WordCase::Capitalised : WordCase::Lower;
}

std::vector<std::string_view> proseWordsOf(std::string_view text) {
    constexpr std::string_view noBreakSpace = "\u00A0";
    std::vector<std::string_view> words;
    for (std::string_view word : split(text, ' ')) {
        for (std::size_t at = 0; (at = word.find(noBreakSpace)) != std::string_view::npos;) {
            words.push_back(word.substr(0, at));
            word.remove_prefix(at + noBreakSpace.size());
        }
        words.push_back(word);
    }
    std::erase(words, "");
    return words;
}

bool isLowerCaseWord(std::string_view word) {
    return caseOfWord(word) == WordCase::Lower;
}

bool readsAsProse(ProseWords words) {
    constexpr std::size_t longestParticle = 4;
    const auto isLongAndLower = [](std::string_view word) {
        return word.size() > longestParticle && isLowerCaseWord(word);
    };
    return !words.empty() && (isLowerCaseWord(words.back()) || std::ranges::any_of(words, isLongAndLower));
}

bool isListNote(std::string_view field) {
    const std::string form = gridForm(field);
    const auto digits = std::ranges::count_if(form, [](char byte) { return byte >= '0' && byte <= '9'; });
    return symbolCount(form) > 2 * digits;
}

} // namespace cwh
