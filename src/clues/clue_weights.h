// Written by dictionaries/fit_weights.py.
#pragma once

#include "clues/clue_features.h"

namespace cwh {

inline constexpr Features clueWeights = [] {
    Features weights;
    weights[Feature::Synonym] = 1.94F;
    weights[Feature::Related] = 0.95F;
    weights[Feature::Thesaurus] = 1.30F;
    weights[Feature::SharedThesaurus] = 4.00F;
    weights[Feature::SynonymOfWord] = -1.84F;
    weights[Feature::KindOfWord] = 0.73F;
    weights[Feature::RelatedToWord] = -0.30F;
    weights[Feature::ThesaurusOfWord] = 0.66F;
    weights[Feature::Opposite] = 2.63F;
    weights[Feature::Definition] = 0.68F;
    weights[Feature::FullDefinition] = 2.44F;
    weights[Feature::InDefinitionOfWord] = 2.06F;
    weights[Feature::ShareTied] = 0.88F;
    weights[Feature::Collocation] = 2.62F;
    weights[Feature::GoesWithName] = 2.38F;
    weights[Feature::FollowsInBlank] = 4.46F;
    weights[Feature::PrecedesInBlank] = 4.61F;
    weights[Feature::FitsBothSides] = -1.97F;
    weights[Feature::CompletesTriple] = 3.02F;
    weights[Feature::Joins] = 4.97F;
    weights[Feature::NearClue] = 7.50F;
    weights[Feature::VeryNearClue] = -8.92F;
    weights[Feature::FarthestWord] = 1.92F;
    weights[Feature::SenseNearClue] = 5.59F;
    weights[Feature::SenseVeryNearClue] = -4.20F;
    weights[Feature::PhraseNearClue] = 6.92F;
    weights[Feature::NearDefinitions] = 0.17F;
    weights[Feature::NearOneTerm] = -3.86F;
    weights[Feature::NearBlank] = -7.87F;
    weights[Feature::NameNearClue] = 3.27F;
    weights[Feature::RareNearClue] = 11.00F;
    weights[Feature::NearAll] = 5.46F;
    weights[Feature::SharesRoot] = -4.12F;
    weights[Feature::RepeatsClue] = -1.29F;
    weights[Feature::WantedEnding] = 1.86F;
    weights[Feature::UnwantedEnding] = -2.21F;
    weights[Feature::EndingOfOneTerm] = 0.62F;
    weights[Feature::PartOfSpeech] = 0.81F;
    weights[Feature::WantedAbbreviation] = 2.25F;
    weights[Feature::WantedName] = 1.04F;
    weights[Feature::WantedPhrase] = 1.48F;
    weights[Feature::Score] = 2.00F;
    weights[Feature::HighScore] = -1.00F;
    weights[Feature::LowScore] = -2.15F;
    weights[Feature::Senses] = -0.29F;
    weights[Feature::Rarity] = -1.00F;
    weights[Feature::LongPhrase] = 0.26F;
    weights[Feature::StartsWithVowel] = 0.68F;
    weights[Feature::EndsWithVowel] = 0.36F;
    weights[Feature::Defined] = -1.00F;
    weights[Feature::Phrase] = -0.48F;
    weights[Feature::Name] = -0.44F;
    weights[Feature::Abbreviation] = -1.07F;
    weights[Feature::Awkwardness] = -0.42F;
    weights[Feature::Unknown] = -2.91F;
    return weights;
}();

} // namespace cwh
