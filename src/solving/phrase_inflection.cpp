#include "solving/phrase_inflection.h"

#include "base/spelling.h"
#include "base/text.h"
#include "meanings/clue_words.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <map>

namespace cwh {
namespace {

struct IrregularPast {
    std::string_view form;
    bool isAlsoParticiple = true;
};

/// The verbs that definitions most often start with.
const std::map<std::string_view, IrregularPast>& irregularPasts() {
    static const std::map<std::string_view, IrregularPast> pasts{{"be", {"was", false}},
                                                                 {"become", {"became", false}},
                                                                 {"break", {"broke", false}},
                                                                 {"bring", {"brought"}},
                                                                 {"come", {"came", false}},
                                                                 {"cut", {"cut"}},
                                                                 {"feel", {"felt"}},
                                                                 {"find", {"found"}},
                                                                 {"get", {"got"}},
                                                                 {"give", {"gave", false}},
                                                                 {"go", {"went", false}},
                                                                 {"have", {"had"}},
                                                                 {"hit", {"hit"}},
                                                                 {"hold", {"held"}},
                                                                 {"keep", {"kept"}},
                                                                 {"lead", {"led"}},
                                                                 {"leave", {"left"}},
                                                                 {"lose", {"lost"}},
                                                                 {"make", {"made"}},
                                                                 {"pay", {"paid"}},
                                                                 {"put", {"put"}},
                                                                 {"run", {"ran", false}},
                                                                 {"say", {"said"}},
                                                                 {"send", {"sent"}},
                                                                 {"set", {"set"}},
                                                                 {"speak", {"spoke", false}},
                                                                 {"strike", {"struck"}},
                                                                 {"take", {"took", false}},
                                                                 {"tell", {"told"}},
                                                                 {"throw", {"threw", false}}};
    return pasts;
}

std::string suffixOf(Inflection inflection) {
    switch (inflection) {
    case Inflection::Past: return "ed";
    case Inflection::Participle: return "ing";
    case Inflection::Comparative: return "er";
    case Inflection::Superlative: return "est";
    case Inflection::Plural:
    case Inflection::ThirdPerson: break;
    }
    return "s";
}

bool isAmong(const std::string& word, std::string_view gridForms) {
    return ClueWord{.letters = gridForm(word)}.isOneOf(gridForms);
}

bool holdsAny(std::span<const std::string> words, std::string_view gridForms) {
    return std::ranges::any_of(words, [&](const std::string& word) { return isAmong(word, gridForms); });
}

bool isPlainWord(const std::string& word) {
    return word.size() > 1 &&
           std::ranges::all_of(word, [](char letter) { return letter >= 'a' && letter <= 'z'; });
}

std::vector<std::string> wordsOfPhrase(std::string_view phrase) {
    const std::vector<std::string_view> words = split(phrase, ' ');
    return {words.begin(), words.end()};
}

/// The index of the noun that the rest of a noun phrase describes: the word before the first preposition or
/// participle.
std::size_t headOf(const std::vector<std::string>& words) {
    const auto end = std::find_if(words.begin() + 1, words.end(), [&](const std::string& word) {
        return isAmong(word, "OF IN ON AT TO BY FOR FROM WITH WITHOUT NEAR BETWEEN OVER UNDER AROUND THROUGH "
                             "INTO ABOUT AFTER BEFORE AGAINST LIKE AS MADE HELD WORN FOUND KEPT BUILT") ||
               (&word != &words.back() && (word.ends_with("ing") || word.ends_with("ed")));
    });
    return end - words.begin() - 1;
}

} // namespace

PhraseInflector::PhraseInflector(Inflection inflection, std::string_view answer, const Knowledge& knowledge)
    : inflection_(inflection), isRegularPast_(answer.ends_with("ED")), knowledge_(knowledge) {}

std::optional<std::string> PhraseInflector::inflect(std::string_view phrase) const {
    if (phrase.empty() || phrase.find_first_of(",_\"") != std::string_view::npos)
        return std::nullopt;
    Words words = wordsOfPhrase(phrase);
    const PartOfSpeech part = partOf(inflection_);
    const bool isDone = part == PartOfSpeech::Noun   ? inflectNoun(words)
                        : part == PartOfSpeech::Verb ? inflectVerb(words)
                                                     : inflectAdjective(words);
    return isDone ? std::optional(fmt::to_string(fmt::join(words, " "))) : std::nullopt;
}

std::optional<std::string> PhraseInflector::inflectIfFitting(std::string_view phrase) const {
    const Words words = wordsOfPhrase(phrase);
    const PartOfSpeech part = partOf(inflection_);
    const bool fits = part == PartOfSpeech::Noun ? isMostly(words[headOf(words)], part) &&
                                                       !isMostly(words.front(), PartOfSpeech::Verb)
                                                 : isMostly(words.front(), part);
    // A cue that starts with a name is likely to be about one: "Peaches' partner" is Herb, not a herb.
    return fits && isPlainWord(words.front()) ? inflect(phrase) : std::nullopt;
}

std::optional<std::string> PhraseInflector::inflectWord(const std::string& word) const {
    if (!isPlainWord(word))
        return std::nullopt;
    if (const auto past = irregularPasts().find(word);
        inflection_ == Inflection::Past && past != irregularPasts().end())
        return past->second.isAlsoParticiple || isRegularPast_ ? std::optional(std::string(past->second.form))
                                                               : std::nullopt;
    if (inflection_ == Inflection::ThirdPerson && (word == "be" || word == "have"))
        return word == "be" ? "is" : "has";
    if (inflection_ == Inflection::Plural && word == "person")
        return "people";
    const std::string suffix = suffixOf(inflection_);
    const std::string cut = word.substr(0, word.size() - 1);
    const Definitions::Base base{gridForm(word), inflection_};
    const std::array forms{word + word.back() + suffix, word + suffix,      cut + suffix,
                           word + 'e' + suffix,         cut + 'i' + suffix, cut + "ie" + suffix};
    for (const std::string& form : forms)
        if (std::ranges::count(knowledge_.definitions.inflectionsOf(gridForm(form)), base) > 0)
            return form;
    return std::nullopt;
}

bool PhraseInflector::inflectNoun(Words& words) const {
    // A clause or a second noun would have to agree too, and "kinds of" is not the plural of "kind of".
    if (holdsAny(words, "THAT WHO WHICH WHOSE WHERE WHEN IT ITS IS ANY ONE SOMEONE SOMETHING"))
        return false;
    const std::size_t head = headOf(words);
    const auto plural = inflectWord(words[head]);
    if (!plural || head > 2 || holdsAny(std::span(words).first(head + 1), "AND OR THE A AN") ||
        words[head].ends_with("ing"))
        return false;
    words[head] = *plural;
    return true;
}

bool PhraseInflector::inflectVerb(Words& words) const {
    // In "evaluate or criticize" both are verbs. After a later conjunction there is no telling.
    const std::size_t last = words.size() > 2 && isAmong(words[1], "AND OR") ? 2 : 0;
    if (holdsAny(std::span(words).subspan(last), "AND OR"))
        return false;
    for (std::size_t verb = 0; verb <= last; verb += 2) {
        const auto form = inflectWord(words[verb]);
        if (!form)
            return false;
        words[verb] = *form;
    }
    return true;
}

bool PhraseInflector::inflectAdjective(Words& words) const {
    if (words.size() > 1 || !isPlainWord(words.front()) || isAmong(words.front(), "GOOD BAD WELL FAR"))
        return false;
    words.front() =
        inflectWord(words.front())
            .value_or((inflection_ == Inflection::Comparative ? "more " : "most ") + words.front());
    return true;
}

bool PhraseInflector::isMostly(const std::string& word, PartOfSpeech part) const {
    constexpr int mostPercent = 70;
    const Meanings& meanings = knowledge_.meanings;
    return meanings.term(meanings.find(gridForm(word))).parts[static_cast<std::size_t>(part)] >= mostPercent;
}

} // namespace cwh
