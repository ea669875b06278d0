// Written by dictionaries/fit_cryptic.py.
#include "cryptic/features.h"

namespace cwh::cryptic {

constinit const Tally<Likeness> likenessWeights = [] {
    Tally<Likeness> weights;
    weights[Likeness::Bias] = -7.56F;
    weights[Likeness::AnyTable] = 5.26F;
    weights[Likeness::AbbreviationTable] = 1.22F;
    weights[Likeness::AbbreviationRank] = -0.55F;
    weights[Likeness::PieceTable] = 1.13F;
    weights[Likeness::PieceRank] = -0.29F;
    weights[Likeness::PhraseTable] = 1.68F;
    weights[Likeness::PhraseRank] = -0.88F;
    weights[Likeness::TableBackwards] = 0.88F;
    weights[Likeness::TablePaths] = 0.45F;
    weights[Likeness::SameSense] = 0.63F;
    weights[Likeness::BroaderSense] = 0.11F;
    weights[Likeness::NarrowerSense] = 0.49F;
    weights[Likeness::SimilarSense] = -0.36F;
    weights[Likeness::Thesaurus] = 0.51F;
    weights[Likeness::MutualThesaurus] = 0.97F;
    weights[Likeness::ThesaurusSize] = -0.04F;
    weights[Likeness::CueSynonym] = 0.82F;
    weights[Likeness::InCues] = 0.06F;
    weights[Likeness::InDefinition] = -0.03F;
    weights[Likeness::Cosine] = 4.19F;
    weights[Likeness::HighCosine] = 1.24F;
    weights[Likeness::TableAndCosine] = -5.16F;
    weights[Likeness::TableAndDictionary] = -0.54F;
    weights[Likeness::Inflected] = -0.19F;
    weights[Likeness::OtherEnding] = 0.36F;
    weights[Likeness::PartOfSpeech] = 0.37F;
    weights[Likeness::SharesRoot] = -2.08F;
    weights[Likeness::StopWord] = -2.72F;
    weights[Likeness::Phrase] = 0.26F;
    weights[Likeness::Rivals] = -0.67F;
    weights[Likeness::Length] = -0.52F;
    weights[Likeness::OneLetter] = 1.86F;
    weights[Likeness::TwoLetters] = 0.80F;
    weights[Likeness::Zipf] = 0.00F;
    weights[Likeness::Favour] = 0.19F;
    weights[Likeness::Composed] = -8.51F;
    weights[Likeness::BestWord] = 0.54F;
    weights[Likeness::WorstWord] = 0.21F;
    weights[Likeness::WorstCosine] = 3.50F;
    weights[Likeness::BestCosine] = 0.06F;
    weights[Likeness::LastWordIsBest] = -0.31F;
    weights[Likeness::ContentWords] = -1.30F;
    weights[Likeness::StopWords] = -0.74F;
    weights[Likeness::StartsWithStopWord] = -2.68F;
    weights[Likeness::EndsWithStopWord] = -3.57F;
    weights[Likeness::SpansPunctuation] = -0.95F;
    weights[Likeness::SwallowsIndicator] = 0.38F;
    weights[Likeness::SwallowsAbbreviation] = 0.19F;
    return weights;
}();

} // namespace cwh::cryptic
