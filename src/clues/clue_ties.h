#pragma once

#include "clues/clue_features.h"
#include "clues/clue_reading.h"

namespace cwh {

struct Ties {
    FeatureValues<tieCount> strengths;
    /// For each tie, an index to the part of the clue that it first came from; see ClueTies::source().
    std::array<std::uint16_t, tieCount> sources{};
};

/// The terms linked ("tied") to a clue through senses, the thesaurus and n-grams.
class ClueTies {
public:
    ClueTies(const ClueReading& clue, const Meanings& meanings);

    /// Null if there are none.
    const Ties* of(TermId id) const {
        return id < places_.size() && places_[id] != 0 ? &ties_[places_[id] - 1] : nullptr;
    }
    void prefetch(TermId id) const {
        __builtin_prefetch(ties_.data() + (id < places_.size() ? places_[id] - (places_[id] != 0) : 0));
    }
    /// Whether the term has a strong tie, which few terms do.
    bool isClose(TermId id) const { return close_[std::min<std::size_t>(id, places_.size())] != 0; }
    const std::string& source(const Ties& ties, Feature tie) const {
        return sources_[ties.sources[static_cast<std::size_t>(tie)]];
    }

private:
    class Walk;

    /// For each term, its 1-based index in `ties_`; 0 if it has none.
    std::vector<std::uint32_t> places_;
    /// Has one extra element, for ids that are out of range.
    std::vector<std::uint8_t> close_;
    std::vector<Ties> ties_;
    std::vector<std::string> sources_;
};

} // namespace cwh
