#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

// Word vectors, stored at four bits a dimension.
namespace cwh {

inline constexpr int vectorDimensions = 300;
/// Two dimensions per byte, the first in the low nibble; level 8 is zero.
inline constexpr std::size_t vectorLevelBytes = vectorDimensions / 2;
/// The levels, padding, and in the last two bytes the squared length.
inline constexpr std::size_t packedVectorBytes = 160;

using PackedVector = std::array<char, packedVectorBytes>;
using WordVector = std::array<float, vectorDimensions>;

/// Takes vectorLevelBytes bytes.
PackedVector vectorFromLevels(std::string_view levels);
/// Keeps the direction only.
PackedVector packVector(const WordVector& vector);
/// Adds `packed`, scaled to the length `weight`. Does nothing unless it is a whole PackedVector.
void addVector(WordVector& sum, std::string_view packed, float weight);
float lengthOf(const WordVector& vector);

/// A query vector, laid out for fast comparison with many packed vectors.
struct Probe {
    explicit Probe(const WordVector& direction);

    /// Indexed by the nibble of a 16-bit lane that holds the dimension, then by lane.
    std::array<std::array<std::int16_t, packedVectorBytes / 2>, 4> weights{};
    int zeroOffset = 0;
    float scale = 0;
};

/// Writes the cosine of each of the packed `vectors` with each probe, grouped by vector, until `cosines` is
/// full.
void measureCosines(std::string_view vectors, std::span<const Probe> probes, std::span<float> cosines);

} // namespace cwh
