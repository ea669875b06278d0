#pragma once

#include "cryptic/step.h"

// Where a device's indicator and parts may stand in a clue.
namespace cwh::cryptic {

/// One order of words for a device that has two parts.
struct WordOrder {
    enum class Place : std::uint8_t { Leading, Between, Trailing };

    Signal signal;
    Place place;
    /// The second part comes first in the clue.
    bool isTurned;
    Merit rule;
};

struct BinaryDevice {
    Device device;
    std::span<const WordOrder> orders;
};

extern const BinaryDevice charade;
extern const BinaryDevice container;
extern const BinaryDevice deletion;
/// Its parts are what is lost, then what is gained.
extern const BinaryDevice exchange;

inline bool touches(Span first, Span second) {
    return first.end == second.begin || second.end == first.begin;
}

/// The spans must not overlap.
inline Span gapBetween(Span first, Span second) {
    return {std::min(first.end, second.end), std::max(first.begin, second.begin)};
}

/// The gap, if it is words such as "with", which only set two parts side by side.
Indicator joinerAt(Span gap, const ClueText& text);

/// Adds to `found` each way in which the clue lets the two parts make the device.
void combine(const BinaryDevice& device, const Step& first, const Step& second, std::string_view letters,
             const ClueText& text, StepStore& store, Steps& found);

} // namespace cwh::cryptic
