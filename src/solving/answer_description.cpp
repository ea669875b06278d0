#include "solving/answer_description.h"

#include "base/text.h"
#include "clues/sense_choice.h"
#include "solving/spoiler_guard.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

namespace cwh {
namespace {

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

/// The senses that fit the clue. If not even a cue does, it may be any of them.
std::vector<Sense> possibleSenses(const DescribedAnswer& answer, const Definitions& definitions,
                                  const Meanings& meanings) {
    std::vector<Gloss> glosses = glossesFitting(answer.gridForm, answer.clue, definitions, meanings);
    if (glosses.empty())
        return definitions.senses(answer.gridForm);
    std::vector<Sense> senses;
    for (Gloss& gloss : glosses)
        if (!gloss.isCue)
            senses.push_back(std::move(gloss.sense));
    return senses;
}

std::string meaningWithoutSpoilers(const DescribedAnswer& answer, const Sense& sense,
                                   const Definitions& definitions) {
    constexpr std::size_t mostSynonyms = 3;
    const SpoilerGuard guard(answer.gridForm, answer.display + ' ' + sense.lemma, definitions);
    std::vector<std::string> synonyms = sense.synonyms;
    std::erase_if(synonyms, [&](const std::string& synonym) {
        return guard.spoils(synonym) || gridForm(synonym) == gridForm(answer.clue);
    });
    synonyms.resize(std::min(synonyms.size(), mostSynonyms));

    std::string text = guard.blanked(sense.text);
    if (!synonyms.empty())
        text += fmt::format("{}{}", text.empty() ? "" : "; also ", fmt::join(synonyms, ", "));
    if (!text.empty() && !sense.form.empty())
        text += fmt::format(" (in the {})", inflectionOf(sense));
    return text;
}

} // namespace

std::string describeKind(const DescribedAnswer& answer, const Definitions& definitions,
                         const Meanings& meanings) {
    std::vector<std::string> kinds;
    for (const Sense& sense : possibleSenses(answer, definitions, meanings))
        if (std::string kind = kindOfSense(sense); std::ranges::count(kinds, kind) == 0)
            kinds.push_back(std::move(kind));
    const std::string words = wordCountOf(answer);
    return fmt::format("{}{}{}", fmt::join(kinds, " or "), kinds.empty() || words.empty() ? "" : ", ", words);
}

DescribedMeaning describeMeaning(const DescribedAnswer& answer, const Definitions& definitions,
                                 const Meanings& meanings) {
    for (const Gloss& gloss : glossesFitting(answer.gridForm, answer.clue, definitions, meanings))
        if (std::string text = meaningWithoutSpoilers(answer, gloss.sense, definitions);
            !text.empty() && !gloss.echoesClue)
            return {std::move(text), gloss.isCue};
    return {};
}

} // namespace cwh
