// Written by dictionaries/fit_weights.py.
#pragma once

#include "clues/clue_features.h"

namespace cwh {

inline constexpr Features clueWeights = [] {
    Features weights;
    weights[Feature::Synonym] = 1.88F;
    weights[Feature::Related] = 0.67F;
    weights[Feature::Thesaurus] = 1.40F;
    weights[Feature::SharedThesaurus] = 3.54F;
    weights[Feature::SynonymOfWord] = -1.47F;
    weights[Feature::KindOfWord] = 0.82F;
    weights[Feature::RelatedToWord] = -0.26F;
    weights[Feature::ThesaurusOfWord] = 0.36F;
    weights[Feature::Opposite] = 2.57F;
    weights[Feature::Definition] = 2.31F;
    weights[Feature::FullDefinition] = 2.34F;
    weights[Feature::InDefinitionOfWord] = 1.78F;
    weights[Feature::ShareTied] = 1.97F;
    weights[Feature::Collocation] = 2.78F;
    weights[Feature::GoesWithName] = 1.86F;
    weights[Feature::FollowsInBlank] = 3.52F;
    weights[Feature::PrecedesInBlank] = 3.57F;
    weights[Feature::FitsBothSides] = -1.89F;
    weights[Feature::CompletesTriple] = 2.75F;
    weights[Feature::Joins] = 4.77F;
    weights[Feature::NearClue] = 14.20F;
    weights[Feature::VeryNearClue] = -9.93F;
    weights[Feature::FarthestWord] = 1.44F;
    weights[Feature::NearAll] = 6.58F;
    weights[Feature::SenseNearClue] = 2.00F;
    weights[Feature::SenseVeryNearClue] = 1.46F;
    weights[Feature::PhraseNearClue] = -5.10F;
    weights[Feature::NameNearClue] = 1.92F;
    weights[Feature::RareNearClue] = 9.58F;
    weights[Feature::NearOneTerm] = -1.95F;
    weights[Feature::NearBlank] = -7.21F;
    weights[Feature::NearAbbreviated] = -4.65F;
    weights[Feature::UndefinedPhraseNearClue] = 6.70F;
    weights[Feature::PhraseSenseNearClue] = 7.19F;
    weights[Feature::SenseNearNamingClue] = -2.93F;
    weights[Feature::SenseWithUnwantedEnding] = -5.07F;
    weights[Feature::TiedAndNear] = -6.56F;
    weights[Feature::CollocationAndSense] = -3.46F;
    weights[Feature::SharesRoot] = -4.57F;
    weights[Feature::RepeatsClue] = -1.49F;
    weights[Feature::WantedEnding] = 1.93F;
    weights[Feature::UnwantedEnding] = -1.20F;
    weights[Feature::EndingOfOneTerm] = 0.25F;
    weights[Feature::PartOfSpeech] = 0.75F;
    weights[Feature::WantedAbbreviation] = 2.64F;
    weights[Feature::WantedName] = 0.77F;
    weights[Feature::WantedPhrase] = 1.44F;
    weights[Feature::Score] = 2.22F;
    weights[Feature::HighScore] = -1.92F;
    weights[Feature::LowScore] = -0.43F;
    weights[Feature::Rarity] = -1.22F;
    weights[Feature::Defined] = -0.65F;
    weights[Feature::Senses] = -0.25F;
    weights[Feature::Phrase] = -0.01F;
    weights[Feature::LongPhrase] = -0.02F;
    weights[Feature::DoubtfulShortPhrase] = -1.19F;
    weights[Feature::Name] = -0.21F;
    weights[Feature::Abbreviation] = -0.83F;
    weights[Feature::StartsWithVowel] = 0.63F;
    weights[Feature::EndsWithVowel] = 0.29F;
    weights[Feature::Awkwardness] = -0.43F;
    weights[Feature::Unknown] = -2.86F;
    return weights;
}();

} // namespace cwh
