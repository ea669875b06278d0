#include "solving/answer_description.h"

#include "base/spelling.h"
#include "clues/sense_choice.h"
#include "recall/clue_keys.h"
#include "recall/earlier_clues.h"
#include "solving/spoiler_guard.h"

#include <algorithm>

namespace cwh {
namespace {

/// Extracts "plural" from "plural of goose".
std::string inflectionOf(const Sense& sense) {
    return sense.form.substr(0, sense.form.find(" of "));
}

int wordCountOf(const DescribedAnswer& answer) {
    const auto partsOf = [](std::string_view text, std::string_view breaks) {
        int parts = 0;
        for (auto at = text.find_first_not_of(breaks); at != std::string_view::npos; ++parts)
            at = text.find_first_not_of(breaks, text.find_first_of(breaks, at));
        return parts;
    };
    return answer.enumeration.empty() ? partsOf(answer.display, " ") : partsOf(answer.enumeration, ", ");
}

/// The senses that fit the clue, or all senses if no sense or cue fits.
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

AnswerMeaning meaningWithoutSpoilers(const DescribedAnswer& answer, const Gloss& gloss,
                                     const Definitions& definitions) {
    const Sense& sense = gloss.sense;
    constexpr std::size_t mostSynonyms = 3;
    const SpoilerGuard guard(answer.gridForm, answer.display + ' ' + sense.lemma, definitions);
    std::vector<std::string> synonyms = sense.synonyms;
    std::erase_if(synonyms, [&](const std::string& synonym) {
        return guard.spoils(synonym) || gridForm(synonym) == gridForm(answer.clue);
    });
    synonyms.resize(std::min(synonyms.size(), mostSynonyms));
    return {guard.blanked(sense.text), std::move(synonyms), inflectionOf(sense), gloss.isCue};
}

} // namespace

AnswerKind describeKind(const DescribedAnswer& answer, const Definitions& definitions,
                        const Meanings& meanings) {
    AnswerKind kind{.words = wordCountOf(answer)};
    for (const Sense& sense : possibleSenses(answer, definitions, meanings))
        if (const AnswerKind::Form form{sense.part, inflectionOf(sense)};
            std::ranges::count(kind.forms, form) == 0)
            kind.forms.push_back(form);
    return kind;
}

AnswerMeaning describeMeaning(const DescribedAnswer& answer, const Definitions& definitions,
                              const Meanings& meanings) {
    for (const Gloss& gloss : glossesFitting(answer.gridForm, answer.clue, definitions, meanings))
        if (AnswerMeaning meaning = meaningWithoutSpoilers(answer, gloss, definitions);
            !meaning.empty() && !gloss.echoesClue)
            return meaning;
    return {};
}

AnswerMeaning recallMeaning(const DescribedAnswer& answer, const Knowledge& knowledge) {
    const auto wordsOf = [&](std::string_view clue) {
        return keysOf(clue, wordsOfClue(clue, knowledge.meanings), knowledge.meanings).words;
    };
    const std::vector<std::uint32_t> known = wordsOf(answer.clue);
    const auto isNew = [&](std::uint32_t word) { return std::ranges::count(known, word) == 0; };
    const SpoilerGuard guard(answer.gridForm, answer.display, knowledge.definitions);
    std::vector<EarlierClue> clues = earlierClues(answer.gridForm, knowledge.pastClues);
    std::ranges::stable_sort(clues, std::greater(), &EarlierClue::times);
    for (const EarlierClue& earlier : clues)
        if (const std::string& text = earlier.clue.text;
            std::ranges::any_of(wordsOf(text), isNew) && !guard.spoils(text))
            return {.text = text, .isPastClue = true};
    return {};
}

} // namespace cwh
