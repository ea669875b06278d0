// Written by dictionaries/fit_weights.py.
#pragma once

#include "clues/clue_features.h"

namespace cwh {

inline constexpr Features clueWeights = [] {
    Features weights;
    weights[Feature::Synonym] = 1.92F;
    weights[Feature::Related] = 0.96F;
    weights[Feature::Thesaurus] = 1.62F;
    weights[Feature::SharedThesaurus] = 1.89F;
    weights[Feature::SynonymOfWord] = -1.47F;
    weights[Feature::KindOfWord] = 0.70F;
    weights[Feature::RelatedToWord] = -0.33F;
    weights[Feature::ThesaurusOfWord] = 0.31F;
    weights[Feature::Opposite] = 2.58F;
    weights[Feature::Definition] = 0.31F;
    weights[Feature::FullDefinition] = 2.14F;
    weights[Feature::InDefinitionOfWord] = 1.72F;
    weights[Feature::ShareTied] = 0.53F;
    weights[Feature::Collocation] = 1.77F;
    weights[Feature::GoesWithName] = 2.14F;
    weights[Feature::FollowsInBlank] = 3.82F;
    weights[Feature::PrecedesInBlank] = 3.82F;
    weights[Feature::FitsBothSides] = -1.92F;
    weights[Feature::CompletesTriple] = 2.91F;
    weights[Feature::Joins] = 4.90F;
    weights[Feature::NearClue] = 13.82F;
    weights[Feature::VeryNearClue] = -13.71F;
    weights[Feature::NearDefinitions] = -1.56F;
    weights[Feature::FarthestWord] = 2.11F;
    weights[Feature::NearAll] = 5.28F;
    weights[Feature::SenseNearClue] = 2.83F;
    weights[Feature::SenseVeryNearClue] = -1.23F;
    weights[Feature::PhraseNearClue] = 4.55F;
    weights[Feature::NameNearClue] = 1.83F;
    weights[Feature::RareNearClue] = 9.58F;
    weights[Feature::NearOneTerm] = -3.06F;
    weights[Feature::NearBlank] = -7.02F;
    weights[Feature::SharesRoot] = -4.25F;
    weights[Feature::RepeatsClue] = -1.35F;
    weights[Feature::WantedEnding] = 2.00F;
    weights[Feature::UnwantedEnding] = -2.03F;
    weights[Feature::EndingOfOneTerm] = 0.53F;
    weights[Feature::PartOfSpeech] = 0.62F;
    weights[Feature::WantedAbbreviation] = 2.11F;
    weights[Feature::WantedName] = 0.85F;
    weights[Feature::WantedPhrase] = 1.25F;
    weights[Feature::Score] = 2.33F;
    weights[Feature::HighScore] = -1.42F;
    weights[Feature::LowScore] = -3.07F;
    weights[Feature::Rarity] = -0.98F;
    weights[Feature::Defined] = -0.98F;
    weights[Feature::Senses] = -0.20F;
    weights[Feature::Phrase] = -0.46F;
    weights[Feature::LongPhrase] = 0.27F;
    weights[Feature::Name] = -0.19F;
    weights[Feature::Abbreviation] = -0.83F;
    weights[Feature::StartsWithVowel] = 0.62F;
    weights[Feature::EndsWithVowel] = 0.28F;
    weights[Feature::Awkwardness] = -0.42F;
    weights[Feature::Unknown] = -3.00F;
    return weights;
}();

} // namespace cwh
