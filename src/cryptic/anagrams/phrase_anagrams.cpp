#include "cryptic/anagrams/phrase_anagrams.h"

#include "base/spelling.h"
#include "base/text.h"
#include "cryptic/anagrams/phrase_words.h"
#include "words/matcher.h"

#include <algorithm>
#include <set>
#include <unordered_set>

namespace cwh {
namespace {

using CostedPhrase = PhraseWords::Phrase;

/// Word order can lift a phrase a long way, so this many more are ranked than were asked for.
constexpr std::size_t sparePhrases = 5000;

/// The grid forms of a spelling's words, sorted.
std::vector<std::string> sortedWordsOf(std::string display, const Language& language) {
    std::ranges::replace(display, '-', ' ');
    std::vector<std::string> words;
    for (const std::string_view word : split(display, ' '))
        if (std::string form = gridForm(word, language); !form.empty())
            words.push_back(std::move(form));
    std::ranges::sort(words);
    return words;
}

/// Whether the sorted words, in some order, spell the letters.
bool spellInSomeOrder(const std::vector<std::string>& words, std::string_view letters) {
    for (std::size_t at = 0; at < words.size(); ++at) {
        if (!letters.starts_with(words[at]) || (at > 0 && words[at] == words[at - 1]))
            continue;
        std::vector<std::string> others = words;
        others.erase(others.begin() + static_cast<std::ptrdiff_t>(at));
        if (spellInSomeOrder(others, letters.substr(words[at].size())))
            return true;
    }
    return words.empty();
}

std::vector<CostedPhrase> combinedPhrases(const WordList& list, const Meanings& meanings,
                                          const Pattern& pattern, const WordFilter& filter, int limit,
                                          const std::stop_token& stop) {
    const auto letters = list.alphabet().encode(toUtf8(pattern.anagrams.front().letters));
    const std::size_t words = pattern.enumeration.size();
    if (!letters || letters->size() > PhraseWords::mostLetters || words == 1 || words > mostSetParts)
        return {};
    return PhraseWords(list, meanings, pattern, filter, *letters)
        .likeliestPhrases(limit + sparePhrases, stop);
}

PhraseAnagram writtenOut(const CostedPhrase& phrase, const WordList& list) {
    PhraseAnagram written;
    for (const WordId word : phrase.words) {
        written.display.append(written.display.empty() ? "" : " ").append(list.displayView(word));
        written.letters += list.gridForm(word);
    }
    if (phrase.words.size() == 1)
        written.entry = phrase.words.front();
    return written;
}

/// Whether the entry with a combination's letters is hidden as offensive, or is a match in its own right.
bool isHiddenOrListed(const std::string& letters, const WordList& list, const WordFilter& filter,
                      std::span<const WordId> entries) {
    const std::optional<WordId> entry = list.find(letters);
    return entry &&
           ((list.flags(*entry).offensive && !filter.offensive) || std::ranges::count(entries, *entry) > 0);
}

/// Passes each set of words once, and each grid form once.
class PhraseSieve {
public:
    explicit PhraseSieve(const Pattern& pattern)
        : pattern_(pattern), given_(toUtf8(pattern.anagrams.front().letters)) {}

    bool passes(const PhraseAnagram& phrase) {
        const std::vector<std::string> words = sortedWordsOf(phrase.display, pattern_.language);
        const bool isTooLong = pattern_.enumeration.empty() && words.size() > PhraseWords::mostWords;
        if (isTooLong || spellInSomeOrder(words, given_))
            return false;
        return (wordSets_.insert(words).second || phrase.entry) && forms_.insert(phrase.letters).second;
    }

private:
    const Pattern& pattern_;
    std::string given_;
    std::set<std::vector<std::string>> wordSets_;
    std::unordered_set<std::string> forms_;
};

} // namespace

Pattern anagramPattern(std::string_view text, const Language& language) {
    const std::u32string letters = toUtf32(gridForm(text, language));
    const auto length = static_cast<int>(letters.size());
    return {.minLength = std::max(length, 1),
            .maxLength = std::min(length, maxWordLength),
            .anagrams = {{.letters = letters}},
            .language = language};
}

bool asksForPhrases(const Pattern& pattern) {
    return pattern.anagrams.size() == 1 && pattern.anagrams.front().kind == Anagram::Kind::Exact &&
           pattern.anagrams.front().blanks == 0;
}

std::vector<PhraseAnagram> phraseAnagrams(const WordList& list, const Meanings& meanings,
                                          const Pattern& pattern, const WordFilter& filter, int limit,
                                          const std::stop_token& stop) {
    if (!asksForPhrases(pattern) || pattern.minLength > pattern.maxLength)
        return {};
    const std::string& language = pattern.language.code();
    const Meanings english = language.empty() || language == "en" ? meanings : Meanings();
    const std::vector<WordId> entries = match(list, pattern, filter).best;
    std::vector<CostedPhrase> phrases = combinedPhrases(list, english, pattern, filter, limit, stop);
    if (stop.stop_requested())
        return {};
    for (const WordId entry : entries)
        phrases.push_back(
            {{entry}, costOfEntry(english, english.find(list.gridForm(entry)), list.score(entry))});
    std::ranges::stable_sort(phrases, {}, &CostedPhrase::cost);

    PhraseSieve sieve(pattern);
    std::vector<PhraseAnagram> best;
    for (auto phrase = phrases.begin(); phrase != phrases.end() && std::ssize(best) < limit; ++phrase) {
        PhraseAnagram written = writtenOut(*phrase, list);
        if ((written.entry || !isHiddenOrListed(written.letters, list, filter, entries)) &&
            sieve.passes(written))
            best.push_back(std::move(written));
    }
    return best;
}

} // namespace cwh
