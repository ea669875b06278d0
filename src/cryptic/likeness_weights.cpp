// Written by dictionaries/fit_cryptic.py.
#include "cryptic/features.h"

namespace cwh::cryptic {

constinit const Tally<Likeness> likenessWeights = [] {
    Tally<Likeness> weights;
    weights[Likeness::Bias] = -6.75F;
    weights[Likeness::AnyTable] = 6.53F;
    weights[Likeness::AbbreviationTable] = 0.81F;
    weights[Likeness::AbbreviationRank] = -0.81F;
    weights[Likeness::PieceTable] = 0.54F;
    weights[Likeness::PieceRank] = -0.52F;
    weights[Likeness::PhraseTable] = 0.00F;
    weights[Likeness::PhraseRank] = 0.00F;
    weights[Likeness::TableBackwards] = 1.15F;
    weights[Likeness::TablePaths] = 0.54F;
    weights[Likeness::SameSense] = 0.68F;
    weights[Likeness::BroaderSense] = 0.34F;
    weights[Likeness::NarrowerSense] = 0.51F;
    weights[Likeness::SimilarSense] = -0.28F;
    weights[Likeness::Thesaurus] = 1.01F;
    weights[Likeness::MutualThesaurus] = 1.49F;
    weights[Likeness::ThesaurusSize] = -0.12F;
    weights[Likeness::CueSynonym] = 0.89F;
    weights[Likeness::InCues] = 0.07F;
    weights[Likeness::InDefinition] = -0.03F;
    weights[Likeness::Cosine] = 4.09F;
    weights[Likeness::HighCosine] = 1.02F;
    weights[Likeness::TableAndCosine] = -5.45F;
    weights[Likeness::TableAndDictionary] = -0.56F;
    weights[Likeness::Inflected] = 0.21F;
    weights[Likeness::OtherEnding] = 0.70F;
    weights[Likeness::PartOfSpeech] = 0.63F;
    weights[Likeness::SharesRoot] = -2.27F;
    weights[Likeness::StopWord] = -3.23F;
    weights[Likeness::Phrase] = 0.52F;
    weights[Likeness::Rivals] = -0.86F;
    weights[Likeness::Length] = -0.75F;
    weights[Likeness::OneLetter] = 2.29F;
    weights[Likeness::TwoLetters] = 1.03F;
    weights[Likeness::Zipf] = 0.04F;
    weights[Likeness::Favour] = 0.28F;
    weights[Likeness::Composed] = -8.37F;
    weights[Likeness::BestWord] = 0.51F;
    weights[Likeness::WorstWord] = 0.25F;
    weights[Likeness::WorstCosine] = 3.43F;
    weights[Likeness::BestCosine] = 0.07F;
    weights[Likeness::LastWordIsBest] = -0.40F;
    weights[Likeness::ContentWords] = -1.26F;
    weights[Likeness::StopWords] = -0.80F;
    weights[Likeness::StartsWithStopWord] = -2.74F;
    weights[Likeness::EndsWithStopWord] = -3.62F;
    weights[Likeness::SpansPunctuation] = -0.80F;
    weights[Likeness::SwallowsIndicator] = 0.40F;
    weights[Likeness::SwallowsAbbreviation] = 0.11F;
    return weights;
}();

} // namespace cwh::cryptic
