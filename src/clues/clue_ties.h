#pragma once

#include "clues/clue_features.h"
#include "clues/clue_reading.h"

namespace cwh {

struct Ties {
    FeatureValues<tieCount> strengths;
    /// The part of the clue that each tie first came from, as a place in ClueTies::source().
    std::array<std::uint16_t, tieCount> sources{};
};

/// The terms that senses, the thesaurus and word runs lead to from a clue.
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
    /// Whether the term has one of the ties that few terms have.
    bool isClose(TermId id) const { return close_[std::min<std::size_t>(id, places_.size())] != 0; }
    const std::string& source(const Ties& ties, Feature tie) const {
        return sources_[ties.sources[static_cast<std::size_t>(tie)]];
    }

private:
    class Walk;

    /// For each term, its place in `ties_`, counted from 1.
    std::vector<std::uint32_t> places_;
    /// Has one more, for all that are no terms.
    std::vector<std::uint8_t> close_;
    std::vector<Ties> ties_;
    std::vector<std::string> sources_;
};

} // namespace cwh
