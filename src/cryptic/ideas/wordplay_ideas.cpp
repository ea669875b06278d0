#include "cryptic/ideas/wordplay_ideas.h"

#include "base/spelling.h"
#include "cryptic/anagrams/phrase_anagrams.h"
#include "cryptic/ideas/answer_cuts.h"
#include "cryptic/ideas/hidden_carriers.h"
#include "cryptic/ideas/idea_words.h"
#include "meanings/cryptic_tables.h"

#include <algorithm>
#include <array>
#include <map>

namespace cwh {
namespace {

constexpr std::size_t shortestIdeaAnswer = 2;
constexpr std::size_t longestIdeaAnswer = 60;

/// Whether a phrase that has this word can still read naturally. Most short entries are only fit for a grid.
bool suitsPhrase(std::string_view word, const IdeaWords& words) {
    constexpr std::array<float, 4> leastZipfByLength{0, 6, 5.3F, 3.8F};
    constexpr float leastZipf = 2.8F;
    return words.spellingOf(word) &&
           words.zipf(word) >=
               (word.size() < leastZipfByLength.size() ? leastZipfByLength.at(word.size()) : leastZipf);
}

bool isFairAnagram(const PhraseAnagram& anagram, const IdeaWords& words) {
    const std::vector<std::string> parts = wordsOfSpelling(anagram.display);
    const auto suits = [&](const std::string& word) { return suitsPhrase(word, words); };
    const bool isReversal = std::equal(anagram.letters.rbegin(), anagram.letters.rend(),
                                       words.answer().begin(), words.answer().end());
    return !isReversal && !words.restatesAnswer(anagram.display) &&
           (anagram.entry ? words.spellingOf(anagram.letters).has_value()
                          : std::ranges::all_of(parts, suits));
}

std::vector<std::string> anagramIdeas(const IdeaWords& words, int limit, const std::stop_token& stop) {
    constexpr int triedForEachKept = 8;
    std::vector<std::string> anagrams;
    for (const PhraseAnagram& anagram :
         phraseAnagrams(words.list(), words.meanings(), anagramPattern(words.answer()), words.filter(),
                        limit * triedForEachKept, stop))
        if (isFairAnagram(anagram, words))
            anagrams.push_back(writtenForm(anagram.display));
    return anagrams;
}

/// The table of homophones has only grid forms. One that is not a letter or an entry is two common words, and
/// is of no use here if it can be read in two ways.
std::optional<std::string> spellingOfSound(std::string_view letters, const IdeaWords& words) {
    if (letters.size() == 1)
        return std::string(letters);
    if (const std::optional<WordId> entry = words.list().find(letters))
        return words.list().display(*entry);
    std::vector<std::string> readings;
    for (std::size_t cut = 1; cut < letters.size(); ++cut)
        if (suitsPhrase(letters.substr(0, cut), words) && suitsPhrase(letters.substr(cut), words))
            readings.push_back(std::string(letters).insert(cut, " "));
    return readings.size() == 1 ? std::optional(readings.front()) : std::nullopt;
}

std::vector<std::string> homophoneIdeas(const IdeaWords& words) {
    std::vector<std::string_view> sounds = soundsLike(words.answer(), words.meanings());
    std::ranges::stable_sort(sounds, std::greater(),
                             [&](std::string_view letters) { return words.zipf(letters); });
    std::vector<std::string> spellings;
    for (const std::string_view letters : sounds)
        if (const std::optional<std::string> spelling = spellingOfSound(letters, words))
            spellings.push_back(writtenForm(*spelling));
    return spellings;
}

} // namespace

std::vector<WordplayIdea> wordplayIdeas(const WordList& list, const Meanings& meanings,
                                        const WordFilter& filter, std::string_view spelling, int limit,
                                        const std::stop_token& stop) {
    using enum WordplayIdea::Kind;
    const IdeaWords words(list, meanings, filter, spelling);
    const std::string& answer = words.answer();
    if (answer.size() < shortestIdeaAnswer || answer.size() > longestIdeaAnswer ||
        !std::ranges::all_of(answer, [](char letter) { return letter >= 'A' && letter <= 'Z'; }))
        return {};
    std::vector<WordplayIdea> ideas = cutAnswer(words);
    const auto add = [&](WordplayIdea::Kind kind, const std::vector<std::string>& texts) {
        for (const std::string& text : texts)
            ideas.push_back({kind, {{text}}});
    };
    add(Anagram, anagramIdeas(words, limit, stop));
    add(Hidden, hiddenCarriers(words));
    add(Homophone, homophoneIdeas(words));
    std::ranges::stable_sort(ideas, {}, &WordplayIdea::kind);
    std::map<WordplayIdea::Kind, int> counts;
    std::erase_if(ideas, [&](const WordplayIdea& idea) { return ++counts[idea.kind] > limit; });
    return ideas;
}

} // namespace cwh
