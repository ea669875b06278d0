#include "cryptic/wordplay.h"

#include "base/text.h"
#include "board/enumeration.h"
#include "cryptic/clue_text.h"
#include "words/query.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace cwh {
namespace {

constexpr std::size_t longestWordplayClue = 400;
/// Shorter words turn up by chance in any clue.
constexpr std::size_t shortestPlayedWord = 4;

/// A run of a clue's words.
struct FodderRun {
    std::string written;
    std::u32string letters;
    /// The letters in its first and its last word.
    std::size_t firstLength = 0;
    std::size_t lastLength = 0;
};

FodderRun fodderIn(std::string_view wording, const cryptic::ClueText& text, cryptic::Span span) {
    const TextRange range = text.range(span);
    return {lowerCase(wording.substr(range.begin, range.end - range.begin)), toUtf32(text.letters(span)),
            toUtf32(text[span.begin].letters).size(), toUtf32(text[span.end - 1].letters).size()};
}

/// Plain clues are full of words such as "in" and "out", so without an enumeration only a stock anagram
/// indicator counts.
bool isIndicated(const cryptic::ClueText& text, cryptic::Span fodder, Signal signal, bool isEnumerated) {
    using cryptic::Certainty;
    if (!isEnumerated && signal != Signal::Anagram)
        return false;
    // A quick crossword writes "(anag)" after the fodder.
    if (signal == Signal::Anagram && fodder.end < text.size() && text[fodder.end].letters == "ANAG")
        return true;
    const Certainty least = isEnumerated && signal == Signal::Anagram ? Certainty::Rare : Certainty::Stock;
    return std::ranges::any_of(text.indicators(signal), [&](const cryptic::Indicator& indicator) {
        return indicator.certainty >= least &&
               (indicator.span.end == fodder.begin || indicator.span.begin == fodder.end);
    });
}

/// Collects the anagrams and hidden words in runs of a clue's words.
class WordplayFinder {
public:
    WordplayFinder(const WordList& list, const Pattern& pattern, const WordFilter& filter)
        : list_(list), pattern_(pattern), filter_(filter), query_(list, pattern) {}

    void findAnagrams(const FodderRun& run) {
        if (!fitsLength(run.letters.size()))
            return;
        const LengthIndex& index = list_.ofLength(static_cast<int>(run.letters.size()));
        WordBits anagrams = matchesOfLength(index.length);
        Rack({.letters = run.letters}, list_.alphabet()).keepMatches(anagrams, index);
        forEachBit(anagrams, [&](int place) {
            if (const WordId word = wordId(index.length, place); list_.gridForm(word) != toUtf8(run.letters))
                add(word, fmt::format("anagram of '{}'", run.written));
            return true;
        });
    }

    /// A hidden word starts inside the run's first word, and ends inside its last.
    void findHidden(const FodderRun& run) {
        const std::size_t length = run.letters.size();
        for (std::size_t start = 1; start < run.firstLength; ++start)
            for (std::size_t end = std::max(start, length - run.lastLength) + 1; end < length; ++end)
                if (fitsLength(end - start))
                    tryHidden(run.letters.substr(start, end - start), run.written);
    }

    std::vector<LetterPlay> best() {
        std::ranges::stable_sort(found_, std::greater(), [&](const LetterPlay& play) {
            return std::pair(static_cast<int>(play.word.length), list_.score(play.word));
        });
        return std::move(found_);
    }

private:
    bool fitsLength(std::size_t letters) const {
        const int length = static_cast<int>(letters);
        return letters >= shortestPlayedWord && length >= pattern_.minLength &&
               length <= pattern_.maxLength && list_.countOfLength(length) > 0;
    }

    void tryHidden(const std::u32string& letters, const std::string& written) {
        const std::optional<WordId> word = list_.find(toUtf8(letters));
        if (word && hasBit(matchesOfLength(word->length), word->index))
            add(*word, fmt::format("hidden in '{}'", written));
    }

    const WordBits& matchesOfLength(int length) {
        const auto [found, isNew] = matches_.try_emplace(length);
        if (isNew) {
            const LengthIndex& index = list_.ofLength(length);
            found->second = index.allowed(filter_);
            query_.keepMatches(found->second, index);
        }
        return found->second;
    }

    void add(WordId word, std::string reason) {
        if (std::ranges::find(found_, word, &LetterPlay::word) == found_.end())
            found_.push_back({word, std::move(reason)});
    }

    const WordList& list_;
    const Pattern& pattern_;
    const WordFilter& filter_;
    Query query_;
    /// By length, found when first needed.
    std::map<int, WordBits> matches_;
    std::vector<LetterPlay> found_;
};

} // namespace

std::vector<LetterPlay> findWordplay(const WordList& list, const Meanings& meanings, std::string_view clue,
                                     const Pattern& pattern, const WordFilter& filter) {
    // A blank to fill in marks a plain clue.
    if (clue.size() > longestWordplayClue || clue.find('_') != std::string_view::npos)
        return {};
    const EnumeratedClue enumerated = splitEnumeration(clue);
    const bool isEnumerated = !enumerated.wordLengths.empty();
    const cryptic::ClueText text(enumerated.text, meanings);
    WordplayFinder finder(list, pattern, filter);
    for (const cryptic::Span span : text.spans(text.size())) {
        if (isIndicated(text, span, Signal::Hidden, isEnumerated))
            finder.findHidden(fodderIn(enumerated.text, text, span));
        if (isIndicated(text, span, Signal::Anagram, isEnumerated))
            finder.findAnagrams(fodderIn(enumerated.text, text, span));
    }
    return finder.best();
}

} // namespace cwh
