// Written by dictionaries/fit_cryptic.py.
#include "cryptic/features.h"

namespace cwh::cryptic {

constinit const Tally<Likeness> likenessWeights = [] {
    Tally<Likeness> weights;
    weights[Likeness::Bias] = -9.00F;
    weights[Likeness::AnyTable] = 5.00F;
    weights[Likeness::SameSense] = 2.00F;
    weights[Likeness::MutualThesaurus] = 1.00F;
    weights[Likeness::Cosine] = 3.00F;
    weights[Likeness::Length] = -0.40F;
    weights[Likeness::Composed] = -14.00F;
    weights[Likeness::BestWord] = 0.70F;
    weights[Likeness::WorstWord] = 0.30F;
    return weights;
}();

} // namespace cwh::cryptic
