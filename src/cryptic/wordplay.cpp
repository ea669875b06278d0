#include "cryptic/wordplay.h"

#include "base/spelling.h"
#include "base/text.h"
#include "words/query.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace cwh {
namespace {

/// No real clue is longer, and the work is quadratic in the number of words.
constexpr std::size_t mostWordplayWords = 40;
/// Shorter words turn up by chance in any clue.
constexpr int shortestWordplay = 3;

struct FodderWord {
    std::string written;
    std::u32string letters;
};

std::vector<FodderWord> fodderOf(std::string_view clue) {
    constexpr std::string_view punctuation = ".,;:!?\"'()[]";
    std::vector<FodderWord> words;
    for (std::string_view word : split(clue, ' ')) {
        const std::u32string letters = toUtf32(gridForm(word));
        if (letters.empty())
            continue;
        word.remove_prefix(word.find_first_not_of(punctuation));
        words.push_back({lowerCase(word.substr(0, word.find_last_not_of(punctuation) + 1)), letters});
    }
    return words;
}

/// Collects the anagrams and hidden words in runs of a clue's words.
class WordplayFinder {
public:
    WordplayFinder(const WordList& list, const Pattern& pattern, const WordFilter& filter)
        : list_(list), pattern_(pattern), filter_(filter), query_(list, pattern) {}

    void tryRun(std::span<const FodderWord> run) {
        FodderWord whole;
        for (const FodderWord& word : run) {
            whole.written += (whole.written.empty() ? "" : " ") + word.written;
            whole.letters += word.letters;
        }
        findHidden(whole, run.front().letters.size(), run.back().letters.size());
        findAnagrams(whole);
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
        return length >= std::max(shortestWordplay, pattern_.minLength) && length <= pattern_.maxLength &&
               list_.countOfLength(length) > 0;
    }

    void findAnagrams(const FodderWord& run) {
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

    /// A hidden word starts in the run's first word and ends in its last, and is not the whole run.
    void findHidden(const FodderWord& run, std::size_t firstLength, std::size_t lastLength) {
        const std::size_t length = run.letters.size();
        const std::size_t longest = pattern_.maxLength;
        for (std::size_t start = 0; start < firstLength; ++start) {
            const std::size_t lastEnd = std::min(length, start + longest);
            for (std::size_t end = std::max(start, length - lastLength) + 1; end <= lastEnd; ++end)
                if (end - start < length && fitsLength(end - start))
                    tryHidden(run.letters.substr(start, end - start), run.written);
        }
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

std::vector<LetterPlay> findWordplay(const WordList& list, std::string_view clue, const Pattern& pattern,
                                     const WordFilter& filter) {
    constexpr std::size_t longestClue = 400;
    const std::vector<FodderWord> words = fodderOf(clue);
    if (clue.size() > longestClue || words.size() > mostWordplayWords)
        return {};
    WordplayFinder finder(list, pattern, filter);
    for (std::size_t count = 1; count <= words.size(); ++count)
        for (std::size_t first = 0; first + count <= words.size(); ++first)
            finder.tryRun(std::span(words).subspan(first, count));
    return finder.best();
}

} // namespace cwh
