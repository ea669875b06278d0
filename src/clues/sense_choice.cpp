#include "clues/sense_choice.h"

#include "base/text.h"
#include "clues/cue_matcher.h"
#include "meanings/cue_words.h"

#include <algorithm>

namespace cwh {
namespace {

/// docs/hints.md says how often the gloss of an unrelated word reaches this.
constexpr float leastFit = 0.32F;
/// About the rarity of a word that sixty cues use.
constexpr float tellingRarity = 0.55F;

std::vector<Gloss> glossesOf(std::string_view gridForm, const Definitions& definitions) {
    std::vector<Gloss> glosses;
    for (Sense& sense : definitions.senses(gridForm))
        glosses.push_back({std::move(sense)});
    for (const Cues& cues : definitions.cues(gridForm))
        for (const std::string& text : cues.texts)
            glosses.push_back({{.lemma = cues.lemma, .text = text, .form = cues.form}, true});
    return glosses;
}

void weigh(Gloss& gloss, const ClueReading& clue, CueMatcher& matcher, const Meanings& meanings) {
    constexpr float nearlyAllWords = 0.95F;
    std::vector<CueWord> words = cueWordsOf(gloss.sense.text, meanings);
    for (const std::string& synonym : gloss.sense.synonyms)
        std::ranges::copy(cueWordsOf(synonym, meanings), std::back_inserter(words));
    const CuesFit fit = matcher.fit(PackedArray<CueWord>(packedBytes(words)));
    // Vectors rate any two actresses as similar as synonyms, and likewise any two phrases with a gap.
    const bool isOtherName = (clue.mentionsName || clue.hasBlank) && fit.rarity < tellingRarity;
    const bool isOtherPhrase = gloss.sense.text.find("___") != std::string::npos && fit.best.gap == 0;
    gloss.fit = isOtherPhrase ? 0 : (fit.likeClue + fit.best.cosine) / (isOtherName ? 3 : 2);
    gloss.echoesClue = gloss.isCue && fit.best.ofCue >= nearlyAllWords;
}

} // namespace

std::vector<Gloss> glossesFitting(std::string_view gridForm, std::string_view clue,
                                  const Definitions& definitions, const Meanings& meanings) {
    std::vector<Gloss> glosses = glossesOf(gridForm, definitions);
    if (trimmed(clue).empty())
        return glosses;
    const std::optional<ClueReading> reading = readClue(clue, meanings);
    if (!reading)
        return {};
    CueMatcher matcher(*reading, meanings);
    for (Gloss& gloss : glosses)
        weigh(gloss, *reading, matcher, meanings);
    std::ranges::stable_sort(glosses, std::greater(), &Gloss::fit);
    // If one gloss nearly restates the clue, a gloss that only shares a word with it is a different sense.
    constexpr float shareOfBest = 0.4F;
    const float least = glosses.empty() ? 0 : std::max(leastFit, shareOfBest * glosses.front().fit);
    std::erase_if(glosses, [&](const Gloss& gloss) { return gloss.fit < least; });
    return glosses;
}

} // namespace cwh
