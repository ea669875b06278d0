#include "board/enumeration.h"

#include "base/text.h"
#include "board/links.h"
#include "board/markup.h"

#include <numeric>
#include <utility>

namespace cwh {
namespace {

int totalOf(const EnumeratedClue& clue) {
    return std::reduce(clue.wordLengths.begin(), clue.wordLengths.end());
}

/// Barred puzzles write "(9, two words)" or "(9, hyphenated)".
bool endsInWordCount(std::string_view text) {
    text = trimmed(text);
    const std::size_t open = text.rfind('(');
    if (open == std::string_view::npos || !text.ends_with(')') || text[open + 1] < '1' ||
        text[open + 1] > '9')
        return false;
    const std::string inside = lowerCase(text.substr(open));
    return inside.find("word") != std::string::npos || inside.find("hyph") != std::string::npos;
}

std::string partLengths(const Answer& answer) {
    std::string lengths;
    for (const Slot& part : answer.parts())
        lengths += (lengths.empty() ? "" : ",") + std::to_string(part.length);
    return lengths;
}

/// The field, or else the end of the text. Cheap for a clue that has neither, since each redraw asks.
std::string enumeratedText(const Clue& clue) {
    if (!clue.enumeration.empty())
        return '(' + clue.enumeration + ')';
    const std::size_t open = clue.text.rfind('(');
    return open == std::string::npos ? "" : plainFromMarkup(std::string_view(clue.text).substr(open));
}

} // namespace

EnumeratedClue splitEnumeration(std::string_view clue) {
    clue = trimmed(clue);
    const std::size_t open = clue.rfind('(');
    if (open == std::string_view::npos || !clue.ends_with(')'))
        return {clue};
    std::vector<int> lengths{0};
    std::vector<bool> hyphens;
    int number = 0;
    for (const char32_t symbol : toUtf32(clue.substr(open + 1))) {
        if (symbol >= '0' && symbol <= '9' && number <= Grid::maxSide) {
            number = 10 * number + static_cast<int>(symbol - '0');
            continue;
        }
        lengths.back() += std::exchange(number, 0);
        // An apostrophe, as in (1'5) for O'CLOCK, does not end a word.
        const bool endsWord = std::u32string_view(U",-–. )").find(symbol) != std::u32string_view::npos;
        if ((!endsWord && symbol != '\'' && symbol != U'’') || lengths.back() > Grid::maxSide)
            return {clue};
        if (endsWord && lengths.back() > 0) {
            lengths.push_back(0);
            hyphens.push_back(symbol == '-' || symbol == U'–');
        }
    }
    lengths.pop_back();
    return {lengths.empty() ? clue : trimmed(clue.substr(0, open)), std::move(lengths), std::move(hyphens)};
}

std::string enumerationOf(std::string_view spelling, const Language& language) {
    constexpr std::u32string_view hyphens = U"-‐‑–";
    constexpr std::u32string_view spaces = U" \t\u00A0—/";
    std::string lengths;
    std::string word;
    char separator = ',';
    for (const char32_t symbol : toUtf32(spelling) + U' ') {
        const bool isHyphen = hyphens.find(symbol) != std::u32string_view::npos;
        if (!isHyphen && spaces.find(symbol) == std::u32string_view::npos) {
            appendUtf8(word, symbol);
            continue;
        }
        const std::size_t cells = cellLetters(std::exchange(word, {}), language).size();
        if (cells == 0)
            continue;
        if (!lengths.empty())
            lengths += separator;
        lengths += std::to_string(cells);
        separator = isHyphen ? '-' : ',';
    }
    return lengths;
}

std::string givenEnumeration(const Clue& clue) {
    if (!clue.enumeration.empty())
        return clue.enumeration;
    const std::string ending(trimmed(enumeratedText(clue)));
    return splitEnumeration(ending).wordLengths.empty() ? "" : ending.substr(1, ending.size() - 2);
}

bool hasEnumeration(const Clue& clue) {
    return !givenEnumeration(clue).empty() || endsInWordCount(enumeratedText(clue));
}

void writeEnumeration(Puzzle& puzzle, SlotKey key, std::string lengths) {
    Clue& clue = puzzle.clues[key];
    clue.text = std::string(splitEnumeration(clue.text).text);
    clue.enumeration = std::move(lengths);
    if (clue == Clue())
        puzzle.clues.erase(key);
}

std::string enumerationAfter(const Clue& clue, int length) {
    const std::string ending = enumeratedText({clue.text});
    const int written = totalOf(splitEnumeration(ending));
    if (clue.enumeration.empty())
        return length > 0 && written == 0 && !endsInWordCount(ending) ? '(' + std::to_string(length) + ')'
                                                                      : "";
    const std::string field = enumeratedText(clue);
    const bool isRepeat = trimmed(ending) == field || endsInWordCount(ending) ||
                          (written > 0 && written == totalOf(splitEnumeration(field)));
    return isRepeat ? "" : field;
}

std::string markupWithEnumeration(const Clue& clue, int length) {
    const std::string lengths = clue.text.empty() && length == 0 ? "" : enumerationAfter(clue, length);
    return clue.text + (clue.text.empty() || lengths.empty() ? "" : " ") + markupFromPlain(lengths);
}

std::string withEnumeration(const Clue& clue, int length) {
    return plainFromMarkup(markupWithEnumeration(clue, length));
}

void followLength(Clue& clue, const Answer& before, const Answer& after) {
    if (clue.enumeration == partLengths(before))
        clue.enumeration = partLengths(after);
}

std::vector<WordBreak> wordBreaks(const Puzzle& puzzle, const SlotMap& map) {
    std::vector<WordBreak> breaks;
    for (const Slot& slot : map.all()) {
        const std::string text = enumeratedText(puzzle.clue(slot));
        const EnumeratedClue words = splitEnumeration(text);
        if (words.wordLengths.size() < 2)
            continue;
        const std::vector<Step> steps = answerFrom(puzzle, map, slot).steps();
        if (totalOf(words) != std::ssize(steps))
            continue;
        int end = 0;
        for (std::size_t word = 0; word + 1 < words.wordLengths.size(); ++word) {
            end += words.wordLengths[word];
            if (const Step last = steps[end - 1]; puzzle.grid.joinsNext(last.at, last.direction))
                breaks.push_back({last, words.hyphens[word]});
        }
    }
    return breaks;
}

} // namespace cwh
