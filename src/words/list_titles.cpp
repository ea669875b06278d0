#include "words/list_titles.h"

#include "base/spelling.h"
#include "base/text.h"
#include "words/list_prose.h"

#include <algorithm>
#include <array>
#include <string>

namespace cwh {
namespace {

bool namesAList(std::string_view word) {
    constexpr std::array<std::string_view, 20> names{
        "LIST",      "WORDS",  "WORDLIST",  "ENTRIES", "DICTIONARY", "VOCABULARY", "GLOSSARY",
        "LEXICON",   "EXPORT", "EXPORTED",  "UPDATED", "VERSION",    "COMPILED",   "CREATED",
        "GENERATED", "REPORT", "WORTLISTE", "LISTE",   "CROSSWORD",  "PUZZLE"};
    return std::ranges::count(names, gridForm(word)) > 0;
}

bool holdsYear(std::string_view word) {
    const std::string form = gridForm(word.substr(0, word.find('-')));
    return form.size() == 4 && (form.starts_with("19") || form.starts_with("20")) && parseInt(form);
}

bool isUnderline(const LineOutline& line) {
    return line.text.size() > 2 && line.text.find_first_not_of("=-_*~") == std::string_view::npos;
}

/// Weighs the signs that a line above `body` is a title. `titles` is how many lines would be.
int titleWeight(const LineOutline& line, std::span<const LineOutline> body, int titles) {
    const auto nearlyAll = [&](auto test) {
        return 10 * std::ranges::count_if(body, test) >= 9 * std::ssize(body);
    };
    const auto words = proseWordsOf(line.text);
    const bool hasYear = words.size() > 1 && std::ranges::any_of(words, holdsYear);
    const bool bodyHasNumbers =
        body.size() > 1 && nearlyAll([](const LineOutline& other) { return other.hasNumber; });
    if (words.empty() || line.isSurelyEntry || (line.hasNumber && body.front().hasNumber && !hasYear))
        return 0;

    int weight = hasYear ? 1 : 0;
    if (std::ranges::any_of(words, namesAList))
        weight += words.size() > 1 ? 2 : 1;
    if (bodyHasNumbers && !line.hasNumber)
        weight += (words.size() > 1 ? 2 : 1) + (body.size() > 4 ? 1 : 0);
    if (line.text.ends_with(':') || isUnderline(body.front()))
        weight += 4;
    const bool hasOnlyThisGap = body.front().followsGap && std::ssize(body) > titles &&
                                std::ranges::none_of(body.subspan(1), &LineOutline::followsGap);
    if (hasOnlyThisGap)
        weight += titles == 1 ? 3 : 2;
    else if (body.front().followsGap)
        weight += 1;

    const auto wordCount = [](const LineOutline& other) { return proseWordsOf(other.text).size(); };
    if (words.size() > 2 &&
        nearlyAll([&](const LineOutline& other) { return wordCount(other) + 1 < words.size(); }))
        weight += 1;
    const WordCase titleCase = caseOfWord(words.front());
    const auto differsInCase = [&](const LineOutline& other) {
        return caseOfWord(other.text.substr(0, other.text.find(' '))) != titleCase;
    };
    if (titleCase != WordCase::Lower && titleCase != WordCase::NoLetters && nearlyAll(differsInCase))
        weight += readsAsProse(words) ? 2 : 1;
    return weight;
}

} // namespace

int titleLineCount(std::span<const LineOutline> firstLines) {
    constexpr int mostTitles = 4;
    constexpr int enoughWeight = 4;
    for (int titles = std::min<int>(mostTitles, std::ssize(firstLines) - 1); titles > 0; --titles) {
        const auto body = firstLines.subspan(titles);
        const auto isTitle = [&](const LineOutline& line) {
            // Below a title, the gap that ends the block is nearly enough.
            const int benefit = &line != &firstLines.front() && body.front().followsGap ? 1 : 0;
            return titleWeight(line, body, titles) + benefit >= enoughWeight;
        };
        if (std::ranges::all_of(firstLines.first(titles), isTitle))
            return titles;
    }
    return 0;
}

} // namespace cwh
