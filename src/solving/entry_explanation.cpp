#include "solving/entry_explanation.h"

#include "base/text.h"
#include "board/answer.h"
#include "clues/enumeration.h"
#include "clues/sense_choice.h"
#include "cryptic/cryptic_ranker.h"
#include "solving/clue_answers.h"

#include <algorithm>

namespace cwh {
namespace {

std::optional<Parse> parseIfCryptic(const Knowledge& knowledge, std::string_view clue,
                                    std::string_view letters) {
    if (knowledge.style != ClueStyle::Cryptic)
        return std::nullopt;
    const CrypticRanker ranker(knowledge.words, knowledge.meanings, clue);
    return ranker.understandsClue() ? std::optional(ranker.parse(letters)) : std::nullopt;
}

std::string meaningFitting(const Knowledge& knowledge, std::string_view definition,
                           std::string_view letters) {
    const std::vector<Gloss> glosses =
        glossesFitting(letters, definition, knowledge.definitions, knowledge.meanings);
    if (const auto fresh = std::ranges::find(glosses, false, &Gloss::echoesClue); fresh != glosses.end())
        return fresh->sense.text;
    return definition.empty() ? "" : meaningFitting(knowledge, "", letters);
}

} // namespace

EntryExplanation explainEntry(const Knowledge& knowledge, std::string_view clue, std::string_view letters,
                              const Language& language) {
    const std::optional<WordId> word = knowledge.words.find(letters);
    const Pattern pattern = parsePattern(literalPattern(letters), language);
    EntryExplanation explanation{.length = symbolCount(letters),
                                 .isListed = word.has_value(),
                                 .parse = parseIfCryptic(knowledge, clue, letters),
                                 .strayLength = strayLength(clue, pattern)};
    const std::optional<Parse>& parse = explanation.parse;
    explanation.meaning = meaningFitting(knowledge, parse ? parse->text(parse->definition) : clue, letters);
    if (word && !parse)
        explanation.reason = ClueAnswers(knowledge, clue, pattern).reasonFor(*word);
    return explanation;
}

} // namespace cwh
