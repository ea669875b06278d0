#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

namespace cwh {

/// SplitMix64. Unlike the standard distributions, it gives the same numbers for a seed on every platform.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    std::uint64_t next() {
        std::uint64_t bits = (state_ += 0x9E3779B97F4A7C15);
        bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
        bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
        return bits ^ (bits >> 31);
    }

    /// In [0, bound).
    int below(int bound) { return static_cast<int>(((next() >> 32) * bound) >> 32); }
    /// In [low, high].
    int between(int low, int high) { return low + below(high - low + 1); }
    /// In [0, 1).
    float fraction() { return static_cast<float>(next() >> 40) * 0x1p-24F; }
    bool chance(float probability) { return fraction() < probability; }

    template <typename Range>
    auto pick(const Range& items) {
        return items[below(static_cast<int>(std::size(items)))];
    }

    template <typename Range>
    void shuffle(Range& items) {
        for (int left = static_cast<int>(std::size(items)); left > 1; --left)
            std::swap(items[left - 1], items[below(left)]);
    }

private:
    std::uint64_t state_;
};

} // namespace cwh
