#include "base/error.h"
#include "base/text.h"
#include "board/enumeration.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/knowledge.h"
#include "cryptic/anagrams/phrase_anagrams.h"
#include "words/spaced_form.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>

namespace cwh::cli {
namespace {

constexpr int defaultPhraseLimit = 20;

/// `what` is the enumeration or the pattern, and allows from `least` to `most` letters.
void requireLetterCount(const std::string& what, int least, int most, int count) {
    if (count < least || count > most)
        fail("{} is for {}{} letters, but {} {} given", what,
             least == most   ? ""
             : count < least ? "at least "
                             : "at most ",
             count < least ? least : most, count, count == 1 ? "is" : "are");
}

void requireKnownLetters(const Pattern& known, std::string_view text, const std::u32string& letters) {
    for (const Sequence& sequence : known.sequences) {
        std::u32string left = letters;
        for (const std::vector<PatternCell>& segment : sequence.segments)
            for (const PatternCell& cell : segment) {
                if (!cell.isLiteral())
                    continue;
                const char32_t letter = cell.ranges.front().first;
                const std::size_t at = left.find(letter);
                if (at == std::u32string::npos)
                    fail("the pattern '{}' has more of {} than the letters do", text, toUtf8(letter));
                left.erase(at, 1);
            }
    }
}

void addKnownLetters(Pattern& pattern, const std::string& text) {
    const Pattern known = patternFrom(text, pattern.language);
    const std::u32string& letters = pattern.anagrams.front().letters;
    if (!known.anagrams.empty())
        fail("the pattern '{}' has an anagram of its own; give only known letters and word lengths", text);
    if (known.minLength > known.maxLength)
        fail("the lengths in the pattern '{}' disagree with each other", text);
    requireLetterCount(fmt::format("the pattern '{}'", text), known.minLength, known.maxLength,
                       static_cast<int>(letters.size()));
    requireKnownLetters(known, text, letters);
    pattern.sequences = known.sequences;
    pattern.enumeration = known.enumeration;
}

void addWordLengths(Pattern& pattern, const std::vector<int>& lengths) {
    const std::string name = fmt::format("the enumeration ({})", fmt::join(lengths, ","));
    const int total = std::accumulate(lengths.begin(), lengths.end(), 0);
    requireLetterCount(name, total, total, pattern.minLength);
    if (!pattern.enumeration.empty() && pattern.enumeration != lengths)
        fail("{} disagrees with the pattern's ({})", name, fmt::join(pattern.enumeration, ","));
    pattern.enumeration = lengths;
}

Pattern anagramAskedFor(const Arguments& arguments) {
    const std::string written = arguments.operands().join(' ').toStdString();
    const EnumeratedClue given = splitEnumeration(written);
    if (given.text.find_first_of("()") != std::string_view::npos &&
        given.text.find_first_of("0123456789") != std::string_view::npos)
        fail("'{}' has a malformed enumeration; write one at the end, as in (6,4,3)", written);
    Pattern pattern = anagramPattern(given.text, chosenLanguage(arguments));
    if (pattern.anagrams.front().letters.empty())
        fail("'{}' has no letters", written);
    if (pattern.minLength > maxWordLength)
        fail("there are {} letters, and an anagram may have at most {}", pattern.minLength, maxWordLength);
    if (given.text.find_first_of("?*") != std::string_view::npos)
        warn("? and * are ignored in the letters; `cwh match` takes anagrams with blanks");
    if (!arguments.value("pattern").trimmed().isEmpty())
        addKnownLetters(pattern, arguments.value("pattern").toStdString());
    if (!given.wordLengths.empty())
        addWordLengths(pattern, given.wordLengths);
    return pattern;
}

Exit runAnagram(const Arguments& arguments) {
    const int limit = arguments.integer("limit", 0).value_or(defaultPhraseLimit);
    const Pattern pattern = anagramAskedFor(arguments);
    const Knowledge knowledge = openKnowledge(openDictionary(arguments));
    const std::vector<PhraseAnagram> phrases =
        phraseAnagrams(knowledge.words, knowledge.meanings, pattern, knowledge.filter, std::max(limit, 1));
    for (const PhraseAnagram& phrase : std::span(phrases).first(limit == 0 ? 0 : phrases.size())) {
        std::string words = spacedForm(phrase.display, pattern.language);
        std::ranges::replace(words, '-', ' ');
        printLine(words);
    }
    return doneIf(!phrases.empty());
}

} // namespace

Command anagramCommand() {
    return {
        .name = "anagram",
        .summary = "List the anagrams of one to four words, likeliest first",
        .usages = {"LETTERS [--pattern P] [--limit N]"},
        .minOperands = 1,
        .maxOperands = Command::anyNumber,
        .details = "LETTERS may have spaces, and may end in an enumeration such as (6,4,3).\n"
                   "Patterns are those of `cwh match`.",
        .options = {{"pattern", "P", "Keep to the phrases with these known letters or word lengths"},
                    {"limit", "N", "Print at most N phrases (20 by default)"},
                    wordsOption,
                    personalOption,
                    languageOption,
                    minScoreOption,
                    offensiveOption},
        .examples = {"cwh anagram eleven plus two", "cwh anagram 'astronomer (4,6)' --pattern 'm*'"},
        .run = runAnagram,
    };
}

} // namespace cwh::cli
