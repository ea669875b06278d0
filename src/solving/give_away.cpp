#include "solving/give_away.h"

#include "base/spelling.h"
#include "base/text.h"
#include "board/tradition.h"
#include "meanings/clue_words.h"

#include <algorithm>
#include <span>

namespace cwh {
namespace {

constexpr std::size_t shortestRoot = 3;
/// Too common for a solver to notice, in a phrase or as the base of "is" and "did".
constexpr std::string_view unnoticedWords =
    "BE HAVE DO NOT OUT OFF YOU YOUR ALL GET HIS HER OUR THIS ONES INTO OVER BUT WAS HAS CAN";

bool isNoticed(const std::string& letters) {
    const ClueWord word{.letters = letters};
    return letters.size() >= shortestRoot && !word.isEmpty() && !word.isOneOf(unnoticedWords);
}

std::optional<std::string> runSpelling(std::span<const ClueWord> words, const std::string& answer,
                                       const Language& language) {
    for (; !words.empty(); words = words.subspan(1)) {
        std::string letters;
        std::string text;
        for (const ClueWord& word : words) {
            if (word.isBlank() || (word.startsPart && !text.empty()) || !answer.starts_with(letters))
                break;
            letters += gridForm(word.text, language);
            text += (text.empty() ? "" : " ") + word.text;
            if (word.isPossessive && letters != answer) {
                letters += 'S';
                text += "'s";
            }
            if (letters == answer)
                return text;
        }
    }
    return std::nullopt;
}

class Kinship {
public:
    explicit Kinship(const Definitions& definitions) : definitions_(definitions) {}

    /// RAN and RUNS.
    bool areInflections(const std::string& one, const std::string& other) const {
        const std::vector<std::string> forms = rootsOf(one);
        return std::ranges::find_first_of(forms, rootsOf(other)) != forms.end();
    }

    /// BAKER from BAKE, but not CORNER from CORN.
    bool isDerived(const std::string& word, const std::string& from) const {
        constexpr std::string_view endings = "ER OR LY NESS MENT FUL LESS Y ISH IST ION ATION AL OUS ERY";
        return anyPair(word, from, [&](std::string_view longer, std::string_view root) {
            const std::string_view stem = root.substr(0, root.size() - 1);
            if (!longer.starts_with(stem))
                return false;
            // The root's last letter may be kept, doubled, dropped or turned into an I.
            const std::string last(1, root.back());
            return std::ranges::any_of(split(endings, ' '), [&](std::string_view ending) {
                const std::string_view joint =
                    longer.substr(stem.size(), longer.size() - ending.size() - stem.size());
                return longer.size() >= stem.size() + ending.size() && longer.ends_with(ending) &&
                       (joint == last || joint == last + last || (joint.empty() && last == "E") ||
                        (joint == "I" && last == "Y"));
            });
        });
    }

    /// TEAPOT from TEA or POT, but not CARPET from CAR.
    bool isCompound(const std::string& word, const std::string& from) const {
        return anyPair(word, from, [](std::string_view longer, std::string_view root) {
            return longer.size() >= root.size() + shortestRoot &&
                   (longer.starts_with(root) || longer.ends_with(root));
        });
    }

private:
    std::vector<std::string> rootsOf(const std::string& word) const {
        std::vector<std::string> roots = definitions_.bases(word);
        roots.push_back(word);
        std::erase_if(roots, [](const std::string& root) { return !isNoticed(root); });
        return roots;
    }

    /// Spelling alone misleads, so the longer word must also be defined by means of the shorter.
    template <typename LooksRelated>
    bool anyPair(const std::string& word, const std::string& from, LooksRelated looksRelated) const {
        for (const std::string& longer : rootsOf(word))
            for (const std::string& root : rootsOf(from))
                if (longer != root && looksRelated(longer, root) && isDefinedBy(longer, root))
                    return true;
        return false;
    }

    bool isDefinedBy(const std::string& word, const std::string& root) const {
        return std::ranges::any_of(definitions_.senses(word), [&](const Sense& sense) {
            return std::ranges::count(sense.synonyms, lowerCase(root)) > 0 ||
                   std::ranges::any_of(splitClue(sense.text, {}), [&](const ClueWord& used) {
                       return areInflections(used.letters, root);
                   });
        });
    }

    const Definitions& definitions_;
};

} // namespace

std::optional<GiveAway> findGiveAway(std::string_view wording, std::string_view spelling,
                                     const Language& language, const Definitions& definitions) {
    std::vector<ClueWord> words = splitClue(wording, {});
    const std::string answer = gridForm(spelling, language);
    // A doubled word is the point of a clue such as "Bora ___".
    for (std::size_t gap = 0; gap < words.size(); ++gap)
        for (const std::size_t beside : {gap - 1, gap + 1})
            if (words[gap].text == "___" && beside < words.size() && words[beside].letters == answer)
                words[beside] = {};
    if (const auto run = runSpelling(words, answer, language))
        return GiveAway{*run};
    if (!isEnglish(language))
        return std::nullopt;

    const Kinship kinship(definitions);
    for (const std::string& base : definitions.bases(answer))
        if (const auto run = runSpelling(words, base, language); run && isNoticed(base))
            return GiveAway{*run};
    for (const ClueWord& word : words)
        if (kinship.areInflections(word.letters, answer) || kinship.isDerived(word.letters, answer) ||
            kinship.isDerived(answer, word.letters))
            return GiveAway{word.text};

    for (const ClueWord& part : splitClue(spelling, {}))
        for (const ClueWord& word : words)
            if (kinship.areInflections(word.letters, part.letters))
                return GiveAway{word.text};
    for (const ClueWord& word : words)
        if (kinship.isCompound(word.letters, answer) || kinship.isCompound(answer, word.letters))
            return GiveAway{word.text, true};
    return std::nullopt;
}

} // namespace cwh
