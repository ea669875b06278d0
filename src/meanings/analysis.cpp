#include "meanings/analysis.h"

#include "base/spelling.h"
#include "words/compiled_format.h"

#include <algorithm>

namespace cwh {
namespace {

bool isCapital(char byte) {
    return byte >= 'A' && byte <= 'Z';
}

/// From A to Z. Close to word-game tile values, which also reflect how hard a letter is to place.
constexpr std::string_view awkwardnessOfLetters = "03320433161121127000244536";

bool isVowelLetter(char letter) {
    return letter == 'A' || letter == 'E' || letter == 'I' || letter == 'O' || letter == 'U';
}

void describeLetters(Analysis& analysis, std::string_view word) {
    int awkwardness = 0;
    for (const char letter : word)
        awkwardness += isCapital(letter) ? awkwardnessOfLetters[letter - 'A'] - '0' : 0;
    analysis.awkwardness = std::min(awkwardness, UINT8_MAX);
    analysis.shape = (isVowelLetter(word.front()) ? HasFirstVowel : 0) |
                     (isVowelLetter(word.back()) ? HasFinalVowel : 0) |
                     (word.ends_with('S') && !word.ends_with("SS") ? HasFinalS : 0);
}

bool hasSmallLetter(std::string_view display) {
    return std::ranges::any_of(display, [](char byte) { return byte >= 'a' && byte <= 'z'; });
}

/// Many lists are all upper case, and then a capital does not indicate a name or an abbreviation.
bool usesSmallLetters(const WordList& list, int length) {
    constexpr int sampleSize = 8;
    for (int index = 0; index < std::min(sampleSize, list.countOfLength(length)); ++index)
        if (hasSmallLetter(list.displayView(wordId(length, index))))
            return true;
    return false;
}

std::uint8_t shapeOfWord(const WordList& list, WordId word) {
    const std::string_view display = list.displayView(word);
    if (display.find_first_of("aeiouyAEIOUY") == std::string_view::npos || display.ends_with('.'))
        return IsAbbreviation;
    if (!isCapital(display.front()) || (!hasSmallLetter(display) && !usesSmallLetters(list, word.length)))
        return 0;
    return display.size() > 1 && isCapital(display[1]) ? IsAbbreviation : IsName;
}

TermId termWithVector(std::string_view word, TermId whole, const Meanings& meanings) {
    if (whole < meanings.vectorCount())
        return whole;
    TermId stem = meanings.term(whole).base;
    if (stem == noTerm && word.ends_with('S'))
        stem = meanings.find(word.substr(0, word.size() - 1));
    return stem < meanings.vectorCount() ? stem : noTerm;
}

} // namespace

std::vector<TermId> termsIn(std::string_view text, const Meanings& meanings) {
    std::vector<TermId> terms;
    std::size_t start = 0;
    for (std::size_t end = 0; end <= text.size(); ++end) {
        if (end < text.size() && text[end] != ' ' && text[end] != '-' && text[end] != '|')
            continue;
        if (const std::string word = gridForm(text.substr(start, end - start)); !word.empty())
            terms.push_back(meanings.find(word));
        start = end + 1;
    }
    return terms;
}

TermId uninflectedPhrase(std::string_view letters, TermId firstWord, const Meanings& meanings) {
    const TermId base = meanings.term(firstWord).base;
    const std::size_t inflected = meanings.spelling(firstWord).size();
    if (base == noTerm || inflected >= letters.size())
        return noTerm;
    return meanings.find(std::string(meanings.spelling(base)).append(letters.substr(inflected)));
}

Analysis analyse(const WordList& list, WordId word, const Meanings& meanings) {
    const std::string letters = list.gridForm(word);
    const std::string_view display = list.displayView(word);
    Analysis analysis{.whole = meanings.find(letters)};
    describeLetters(analysis, letters);
    const bool hasBreak = display.find_first_of(" -") != std::string_view::npos;
    if (const auto words = hasBreak ? termsIn(display, meanings) : std::vector<TermId>(); words.size() > 1) {
        analysis.first = words.front();
        analysis.last = words.back();
        analysis.shape |= IsPhrase | (words.size() == 2 ? HasTwoWords : 0);
        if (analysis.whole == noTerm) {
            analysis.whole = uninflectedPhrase(letters, analysis.first, meanings);
            analysis.shape |= analysis.whole == noTerm ? 0 : IsInflectedPhrase;
        }
    } else {
        analysis.first = termWithVector(letters, analysis.whole, meanings);
        analysis.shape |= shapeOfWord(list, word);
    }

    return analysis;
}

std::uint64_t fingerprintOf(const WordList& list, int length, std::size_t count) {
    const LengthIndex& index = list.ofLength(length);
    return checksumOf(packedBytes(index.letters.first(std::min<std::size_t>(count, index.count) * length))) ^
           checksumOf(packedBytes(list.alphabet().letters()));
}

Analyses::Analyses(const WordList& list, int length, const Meanings& meanings)
    : list_(list), length_(length), meanings_(meanings),
      compiled_(meanings.line(MeaningTable::Analyses, length)) {
    const PackedArray<std::uint64_t> fingerprints(meanings.line(MeaningTable::Fingerprints));
    if (std::ssize(compiled_) > list.countOfLength(length) ||
        fingerprints[length] != fingerprintOf(list, length, compiled_.size()))
        compiled_ = {};
}

} // namespace cwh
