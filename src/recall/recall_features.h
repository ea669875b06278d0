#pragma once

#include <array>
#include <cstdint>

namespace cwh {

/// What a word's past clues say for it. With no past clues, all are 0. After a change here, run
/// dictionaries/fit_weights.py --library.
enum class Recall : std::uint8_t {
    // The same wording:
    Repeated,
    Repeats,
    RepeatedLongClue,
    Reversed,
    // Shared words; see SimilarlyClued:
    Overlap,
    OverlapSquared,
    // Shared and similar words; see CuesFit:
    CoversClue,
    InClue,
    LikeClue,
    LikePast,
    SameWords,
    Likeness,
    LikenessSquared,
    Support,
    Near,
    Gap,
    MeanNear,
    AllCoverClue,
    AllLikeClue,
    AllLeastLike,
    AllLikeHead,
    AllRarity,
    // How often it was used, which says more the larger the library is:
    Used,
    Uses,
    UsedInLarge,
    UsesInLarge,
    OnlyInLibrary,
    PassedOverInLarge,
    // The dictionary's log-probability, which overlaps with the above and is trusted less beside it:
    PriorIfUsed,
    PriorInLarge,
    PriorIfRepeated,
    PriorByLikeness,
    PriorByOverlap,
    Count,
};

struct RecallFeatures {
    std::array<float, static_cast<std::size_t>(Recall::Count)> values{};

    constexpr float& operator[](Recall feature) { return values[static_cast<std::size_t>(feature)]; }
};

} // namespace cwh
