#include "cryptic/ideas/idea_words.h"

#include "base/spelling.h"
#include "base/text.h"

#include <algorithm>

namespace cwh {
namespace {

float closenessInMeaning(std::string_view first, std::string_view second, const Meanings& meanings) {
    WordVector direction{};
    addVector(direction, meanings.vectorOrStems(meanings.find(first)), 1);
    const std::string_view other = meanings.vectorOrStems(meanings.find(second));
    if (other.empty() || lengthOf(direction) == 0)
        return 0;
    const Probe probe(direction);
    float cosine = 0;
    measureCosines(other, {&probe, 1}, {&cosine, 1});
    return cosine;
}

/// A root's last letter may change, as from HAPPY to HAPPINESS. A long one is seldom there by chance.
bool isRootOf(std::string_view root, std::string_view word, const Meanings& meanings) {
    constexpr std::size_t shortestRoot = 3;
    constexpr std::size_t longRoot = 5;
    const float relatedCosine = root.size() >= longRoot ? 0.18F : 0.33F;
    return root.size() >= shortestRoot &&
           word.find(root.substr(0, std::max(shortestRoot, root.size() - 1))) != std::string_view::npos &&
           closenessInMeaning(word, root, meanings) >= relatedCosine;
}

} // namespace

IdeaWords::IdeaWords(const WordList& list, const Meanings& meanings, WordFilter filter,
                     std::string_view spelling)
    : list_(list), meanings_(meanings), filter_(std::move(filter)), answer_(gridForm(spelling)),
      ownWords_(wordsOfSpelling(spelling)) {
    filter_.minScore = cleanScore;
    filter_.searchOnly = false;
}

bool IdeaWords::breaksAt(std::size_t place) const {
    std::size_t end = 0;
    return place == 0 || std::ranges::any_of(ownWords_, [&](const std::string& word) {
               return (end += word.size()) == place;
           });
}

std::optional<std::string_view> IdeaWords::spellingOf(std::string_view letters) const {
    const std::optional<WordId> word = list_.find(letters);
    if (!word || list_.score(*word) < cleanScore || (list_.flags(*word).offensive && !filter_.offensive))
        return std::nullopt;
    const std::string_view spelling = list_.displayView(*word);
    // A user's list may be all in capitals, so a word with several senses is trusted.
    constexpr int severalSenses = 3;
    const int senses = meanings_.term(meanings_.stem(meanings_.find(letters))).senseCount;
    const bool isAbbreviation =
        spelling.ends_with('.') || (spelling == letters && letters.size() > 1 && senses < severalSenses);
    return isAbbreviation ? std::nullopt : std::optional(spelling);
}

float IdeaWords::rarity(std::string_view letters) const {
    constexpr float everydayZipf = 4.2F;
    constexpr float rareZipf = 2;
    const TermId term = meanings_.find(letters);
    const float mean = (meanings_.term(term).zipf() + meanings_.term(meanings_.stem(term)).zipf()) / 2;
    return std::clamp((everydayZipf - mean) / (everydayZipf - rareZipf), 0.0F, 1.0F);
}

bool IdeaWords::restatesAnswer(std::string_view spelling) const {
    const auto isOwn = [&](const std::string& word) {
        return std::ranges::any_of(ownWords_, [&](const std::string& own) {
            return shareStem(word, own) || isRootOf(word, own, meanings_);
        });
    };
    return shareStem(gridForm(spelling), answer_) || std::ranges::any_of(wordsOfSpelling(spelling), isOwn);
}

bool IdeaWords::shareStem(std::string_view first, std::string_view second) const {
    const TermId one = meanings_.find(first);
    const TermId other = meanings_.find(second);
    if (one == noTerm || other == noTerm)
        return first == second;
    return meanings_.stem(one) == meanings_.stem(other) || meanings_.stem(one) == other ||
           one == meanings_.stem(other);
}

std::vector<std::string> wordsOfSpelling(std::string_view spelling) {
    std::vector<std::string> words;
    for (const std::string_view run : split(spelling, ' '))
        for (const std::string_view word : split(run, '-'))
            if (std::string letters = gridForm(word); !letters.empty())
                words.push_back(std::move(letters));
    return words;
}

} // namespace cwh
