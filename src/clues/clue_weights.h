// Written by dictionaries/fit_weights.py.
#pragma once

#include "clues/clue_features.h"

namespace cwh {

inline constexpr Features clueWeights = [] {
    Features weights;
    weights[Feature::Synonym] = 1.85F;
    weights[Feature::Related] = 0.64F;
    weights[Feature::Thesaurus] = 1.52F;
    weights[Feature::SharedThesaurus] = 4.12F;
    weights[Feature::SynonymOfWord] = -1.60F;
    weights[Feature::KindOfWord] = 0.77F;
    weights[Feature::RelatedToWord] = -0.29F;
    weights[Feature::ThesaurusOfWord] = 0.48F;
    weights[Feature::Opposite] = 3.00F;
    weights[Feature::Definition] = 2.85F;
    weights[Feature::FullDefinition] = 2.43F;
    weights[Feature::InDefinitionOfWord] = 1.85F;
    weights[Feature::ShareTied] = 2.56F;
    weights[Feature::Collocation] = 3.26F;
    weights[Feature::GoesWithName] = 1.82F;
    weights[Feature::FollowsInBlank] = 3.46F;
    weights[Feature::PrecedesInBlank] = 3.56F;
    weights[Feature::FitsBothSides] = -2.36F;
    weights[Feature::CompletesTriple] = 2.51F;
    weights[Feature::Joins] = 4.62F;
    weights[Feature::NearClue] = 14.93F;
    weights[Feature::VeryNearClue] = -13.88F;
    weights[Feature::FarthestWord] = 1.06F;
    weights[Feature::NearAll] = 7.13F;
    weights[Feature::SenseNearClue] = 3.30F;
    weights[Feature::SenseVeryNearClue] = -0.70F;
    weights[Feature::PhraseNearClue] = -4.24F;
    weights[Feature::NameNearClue] = 2.15F;
    weights[Feature::RareNearClue] = 8.98F;
    weights[Feature::NearOneTerm] = -2.34F;
    weights[Feature::NearBlank] = -6.14F;
    weights[Feature::NearAbbreviated] = -4.57F;
    weights[Feature::UndefinedPhraseNearClue] = 6.53F;
    weights[Feature::PhraseSenseNearClue] = 6.70F;
    weights[Feature::SenseNearNamingClue] = -2.98F;
    weights[Feature::SenseWithUnwantedEnding] = -5.15F;
    weights[Feature::TiedAndNear] = -12.59F;
    weights[Feature::CollocationAndSense] = -5.59F;
    weights[Feature::SharesRoot] = -6.58F;
    weights[Feature::RepeatsClue] = -1.10F;
    weights[Feature::WantedEnding] = 1.82F;
    weights[Feature::UnwantedEnding] = -1.16F;
    weights[Feature::EndingOfOneTerm] = 0.30F;
    weights[Feature::PartOfSpeech] = 0.68F;
    weights[Feature::WantedAbbreviation] = 2.50F;
    weights[Feature::WantedName] = 0.69F;
    weights[Feature::WantedPhrase] = 1.22F;
    weights[Feature::Score] = 2.43F;
    weights[Feature::HighScore] = -2.46F;
    weights[Feature::LowScore] = -0.32F;
    weights[Feature::Rarity] = -1.22F;
    weights[Feature::Defined] = -0.74F;
    weights[Feature::Senses] = -0.26F;
    weights[Feature::Phrase] = -0.16F;
    weights[Feature::LongPhrase] = -0.02F;
    weights[Feature::DoubtfulShortPhrase] = -1.07F;
    weights[Feature::Name] = -0.21F;
    weights[Feature::Abbreviation] = -0.82F;
    weights[Feature::StartsWithVowel] = 0.60F;
    weights[Feature::EndsWithVowel] = 0.29F;
    weights[Feature::Awkwardness] = -0.43F;
    weights[Feature::Unknown] = -2.62F;
    return weights;
}();

} // namespace cwh
