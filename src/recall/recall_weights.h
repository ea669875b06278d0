// Written by dictionaries/fit_weights.py.
#pragma once

#include "recall/recall_features.h"

namespace cwh {

inline constexpr RecallFeatures recallWeights = [] {
    RecallFeatures weights;
    weights[Recall::Repeated] = 0.39F;
    weights[Recall::Repeats] = 1.23F;
    weights[Recall::RepeatedLongClue] = 1.49F;
    weights[Recall::Reversed] = 0.92F;
    weights[Recall::Overlap] = 4.18F;
    weights[Recall::OverlapSquared] = -3.16F;
    weights[Recall::CoversClue] = -2.48F;
    weights[Recall::InClue] = -1.43F;
    weights[Recall::LikeClue] = -1.15F;
    weights[Recall::LikePast] = -0.79F;
    weights[Recall::SameWords] = 0.50F;
    weights[Recall::Likeness] = 0.58F;
    weights[Recall::LikenessSquared] = -0.46F;
    weights[Recall::Support] = 0.60F;
    weights[Recall::Near] = 1.37F;
    weights[Recall::Gap] = 4.20F;
    weights[Recall::MeanNear] = -0.94F;
    weights[Recall::AllCoverClue] = -1.58F;
    weights[Recall::AllLikeClue] = 0.98F;
    weights[Recall::AllLeastLike] = 1.19F;
    weights[Recall::AllLikeHead] = 0.29F;
    weights[Recall::AllRarity] = 2.63F;
    weights[Recall::Used] = -0.03F;
    weights[Recall::Uses] = -0.25F;
    weights[Recall::UsedInLarge] = 0.34F;
    weights[Recall::UsesInLarge] = 0.02F;
    weights[Recall::OnlyInLibrary] = 3.94F;
    weights[Recall::PassedOverInLarge] = 0.12F;
    weights[Recall::PriorIfUsed] = -0.70F;
    weights[Recall::PriorInLarge] = -0.96F;
    weights[Recall::PriorIfRepeated] = 0.05F;
    weights[Recall::PriorByLikeness] = -7.72F;
    weights[Recall::PriorByOverlap] = -7.67F;
    return weights;
}();

} // namespace cwh
