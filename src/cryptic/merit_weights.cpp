// Written by dictionaries/fit_cryptic.py.
#include "cryptic/features.h"

namespace cwh::cryptic {

constinit const Tally<Merit> meritWeights = [] {
    Tally<Merit> weights;
    weights[Merit::Literal] = -1.50F;
    weights[Merit::Synonym] = 0.00F;
    weights[Merit::Anagram] = -1.00F;
    weights[Merit::MixedAnagram] = -2.00F;
    weights[Merit::Hidden] = -1.00F;
    weights[Merit::Reversal] = -1.00F;
    weights[Merit::Homophone] = -1.00F;
    weights[Merit::FirstLetters] = -0.50F;
    weights[Merit::LastLetters] = -0.50F;
    weights[Merit::OuterLetters] = -0.50F;
    weights[Merit::MiddleLetters] = -0.50F;
    weights[Merit::AlternateLetters] = -0.50F;
    weights[Merit::Beheading] = -1.00F;
    weights[Merit::Curtailing] = -1.00F;
    weights[Merit::RareTrimming] = -2.00F;
    weights[Merit::Cycling] = -2.00F;
    weights[Merit::Charade] = 0.00F;
    weights[Merit::JoinedCharade] = -0.50F;
    weights[Merit::LinkedCharade] = -2.00F;
    weights[Merit::TurnedCharade] = -1.00F;
    weights[Merit::Container] = -1.00F;
    weights[Merit::Deletion] = -1.00F;
    weights[Merit::Substitution] = -2.00F;
    weights[Merit::SynonymOdds] = 0.70F;
    weights[Merit::Shuffles] = -1.00F;
    weights[Merit::IndirectPick] = -3.00F;
    weights[Merit::RareIndicator] = -0.70F;
    weights[Merit::InflectedIndicator] = -2.00F;
    weights[Merit::UnknownIndicator] = -4.00F;
    weights[Merit::UnknownAnagramIndicator] = -3.00F;
    weights[Merit::DistantIndicator] = -1.00F;
    weights[Merit::Fillers] = -1.00F;
    weights[Merit::Complete] = 4.00F;
    weights[Merit::SpareWords] = 0.00F;
    weights[Merit::Partial] = -2.00F;
    weights[Merit::DoubleDefinition] = -4.00F;
    weights[Merit::AllInOne] = -1.00F;
    weights[Merit::ExplainedLetters] = 1.40F;
    weights[Merit::PartialLetters] = -0.30F;
    weights[Merit::RestIsWord] = 0.50F;
    weights[Merit::PartialInPlace] = 1.00F;
    weights[Merit::NoWordsLeft] = -3.00F;
    weights[Merit::UnusedWords] = -0.70F;
    weights[Merit::LinkWord] = -0.30F;
    weights[Merit::OuterLinkWord] = -2.00F;
    weights[Merit::Fit] = 0.60F;
    weights[Merit::Closeness] = 0.30F;
    weights[Merit::WeakerFit] = 0.50F;
    weights[Merit::SecondFit] = 0.30F;
    weights[Merit::SecondCloseness] = 0.20F;
    weights[Merit::DefinitionWords] = -0.70F;
    weights[Merit::EndsInStopWord] = -2.00F;
    weights[Merit::StartsWithStopWord] = -1.00F;
    weights[Merit::StartsWithLinkWord] = -1.00F;
    weights[Merit::EndsInLinkWord] = -1.00F;
    weights[Merit::Score] = 0.60F;
    weights[Merit::LowScore] = -1.00F;
    weights[Merit::Defined] = 1.00F;
    weights[Merit::BreaksEnumeration] = -7.00F;
    weights[Merit::SplitsAsEnumerated] = 3.00F;
    weights[Merit::InClue] = -3.00F;
    return weights;
}();

} // namespace cwh::cryptic
