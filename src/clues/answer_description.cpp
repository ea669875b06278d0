// The sense is chosen by the Lesk method: it is the one that shares most stems with the clue.
#include "clues/answer_description.h"

#include "base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

namespace cwh {
namespace {

constexpr std::size_t shortestRoot = 3;
constexpr std::string_view wordBreaks = " -/,;:.()\"!?";

/// The grid forms of a text's words.
std::vector<std::string> gridWordsOf(std::string_view text) {
    std::vector<std::string> words;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find_first_of(wordBreaks), text.size() - 1);
        const std::size_t length = wordBreaks.find(text[end]) == std::string_view::npos ? end + 1 : end;
        if (std::string word = gridForm(text.substr(0, length)); !word.empty())
            words.push_back(std::move(word));
        text.remove_prefix(end + 1);
    }
    return words;
}

bool carriesMeaning(std::string_view word) {
    constexpr std::array<std::string_view, 14> fillers{"THE", "AND", "FOR", "WITH", "THAT", "FROM", "WHO",
                                                       "ONE", "NOT", "ARE", "HAS",  "ITS",  "ANY",  "WHICH"};
    return word.size() >= shortestRoot && std::ranges::count(fillers, word) == 0;
}

/// Cuts more than a stemmer would: to hide a word too many is better than to show one.
std::string rootOf(std::string word) {
    constexpr std::array<std::string_view, 17> endings{"NESS", "MENT", "LESS", "S",   "LY", "FUL",
                                                       "ING",  "ION",  "EST",  "ITY", "ED", "ER",
                                                       "OR",   "AL",   "E",    "Y",   "I"};
    for (const std::string_view ending : endings)
        if (word.ends_with(ending) && word.size() >= ending.size() + shortestRoot)
            word.resize(word.size() - ending.size());
    if (word.size() > shortestRoot && word.back() == word[word.size() - 2])
        word.pop_back();
    return word;
}

std::set<std::string> rootsOf(std::string_view text) {
    std::set<std::string> roots;
    for (const std::string& word : gridWordsOf(text))
        if (carriesMeaning(word))
            roots.insert(rootOf(word));
    return roots;
}

/// The senses that share most with the clue, the commonest first.
std::vector<Sense> sensesNearest(const DescribedAnswer& answer, const Definitions& definitions) {
    const std::set<std::string> asked = rootsOf(answer.clue);
    const auto shared = [&](std::string_view text) {
        return std::ranges::count_if(rootsOf(text), [&](const auto& root) { return asked.contains(root); });
    };
    std::vector<Sense> nearest;
    std::ptrdiff_t best = 0;
    for (Sense& sense : definitions.senses(answer.gridForm)) {
        const auto nearness = 3 * shared(fmt::format("{}", fmt::join(sense.synonyms, " "))) +
                              2 * shared(sense.text) + shared(sense.example);
        if (nearness > best)
            nearest.clear();
        best = std::max(best, nearness);
        if (nearness == best)
            nearest.push_back(std::move(sense));
    }
    return nearest;
}

/// "plural", of "plural of goose".
std::string_view inflectionOf(const Sense& sense) {
    return std::string_view(sense.form).substr(0, sense.form.find(" of "));
}

std::string kindOfSense(const Sense& sense) {
    const std::string_view part = nameOf(sense.part);
    if (sense.form.empty())
        return fmt::format("{} {}", part.starts_with('a') ? "an" : "a", part);
    if (sense.part == PartOfSpeech::Verb)
        return fmt::format("a verb in the {}", inflectionOf(sense));
    return fmt::format("a {} {}", inflectionOf(sense), part);
}

std::string wordCountOf(const DescribedAnswer& answer) {
    constexpr std::array names{"", "one word", "two words", "three words", "four words", "five words"};
    const auto partsOf = [](std::string_view text, std::string_view breaks) {
        std::size_t parts = 0;
        for (auto at = text.find_first_not_of(breaks); at != std::string_view::npos; ++parts)
            at = text.find_first_not_of(breaks, text.find_first_of(breaks, at));
        return parts;
    };
    const std::size_t count =
        answer.enumeration.empty() ? partsOf(answer.display, " ") : partsOf(answer.enumeration, ", ");
    return count < names.size() ? names[count] : fmt::format("{} words", count);
}

/// Knows which words would give an answer away.
class SpoilerGuard {
public:
    SpoilerGuard(const DescribedAnswer& answer, const Sense& sense)
        : answer_(answer.gridForm), roots_(rootsOf(answer.display + ' ' + sense.lemma)) {
        roots_.insert({rootOf(answer_), rootOf(gridForm(sense.lemma))});
    }

    bool spoils(std::string_view text) const {
        return spellsAnswer(text) ||
               std::ranges::any_of(gridWordsOf(text), [&](const std::string& word) { return isAkin(word); });
    }

    /// Empty if the answer would still show, spread over several words.
    std::string blanked(std::string_view text) const {
        std::vector<std::string> words;
        for (const std::string_view word : split(text, ' ')) {
            const std::string_view punctuation = word.substr(word.find_last_not_of(",;:.)") + 1);
            words.push_back(spoils(word) ? fmt::format("___{}", punctuation) : std::string(word));
        }
        const std::string safe = fmt::format("{}", fmt::join(words, " "));
        return spellsAnswer(safe) ? "" : safe;
    }

private:
    /// Shorter answers run across words by chance, where nobody sees them.
    bool spellsAnswer(std::string_view text) const {
        return answer_.size() > shortestRoot && gridForm(text).find(answer_) != std::string::npos;
    }

    bool isAkin(const std::string& word) const {
        const auto holds = [&](const std::string& root) {
            return root.size() < shortestRoot ? word.starts_with(root) : word.find(root) != std::string::npos;
        };
        const bool isPart = answer_.starts_with(rootOf(word)) || answer_.find(word) != std::string::npos;
        return (isPart && carriesMeaning(word)) || std::ranges::any_of(roots_, holds);
    }

    std::string answer_;
    std::set<std::string> roots_;
};

std::string meaningWithoutSpoilers(const DescribedAnswer& answer, const Sense& sense) {
    constexpr std::size_t mostSynonyms = 3;
    const SpoilerGuard guard(answer, sense);
    std::vector<std::string> synonyms = sense.synonyms;
    std::erase_if(synonyms, [&](const std::string& synonym) { return guard.spoils(synonym); });
    synonyms.resize(std::min(synonyms.size(), mostSynonyms));

    std::string text = guard.blanked(sense.text);
    if (!synonyms.empty())
        text += fmt::format("{}{}", text.empty() ? "" : "; also ", fmt::join(synonyms, ", "));
    if (!text.empty() && !sense.form.empty())
        text += fmt::format(" (in the {})", inflectionOf(sense));
    return text;
}

} // namespace

std::string describeKind(const DescribedAnswer& answer, const Definitions& definitions) {
    std::vector<std::string> kinds;
    for (const Sense& sense : sensesNearest(answer, definitions))
        if (std::string kind = kindOfSense(sense); std::ranges::count(kinds, kind) == 0)
            kinds.push_back(std::move(kind));
    const std::string words = wordCountOf(answer);
    return fmt::format("{}{}{}", fmt::join(kinds, " or "), kinds.empty() || words.empty() ? "" : ", ", words);
}

std::string describeMeaning(const DescribedAnswer& answer, const Definitions& definitions) {
    for (const Sense& sense : sensesNearest(answer, definitions))
        if (std::string text = meaningWithoutSpoilers(answer, sense); !text.empty())
            return text;
    return {};
}

} // namespace cwh
