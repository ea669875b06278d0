#include "meanings/word_vectors.h"

#include "base/simd.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>

namespace cwh {
namespace {

constexpr int zeroLevel = 8;
constexpr int topLevel = 15;
constexpr std::size_t squaredLengthAt = packedVectorBytes - sizeof(std::uint16_t);

using ShortLanes = std::int16_t __attribute__((vector_size(32)));
using IntLanes = std::int32_t __attribute__((vector_size(32)));
constexpr std::size_t lanesPerChunk = sizeof(ShortLanes) / sizeof(std::int16_t);
constexpr std::size_t chunksPerVector = packedVectorBytes / sizeof(ShortLanes);
/// The largest weight for which the sum of a lane's twenty products fits in 16 bits.
constexpr float heaviestWeight = 109;

float inverseLength(const char* packed) {
    std::uint16_t squared = 0;
    std::memcpy(&squared, packed + squaredLengthAt, sizeof squared);
    return squared == 0 ? 0 : 1 / std::sqrt(static_cast<float>(squared));
}

int lowLevel(char byte) {
    return (byte & topLevel) - zeroLevel;
}

int highLevel(char byte) {
    return (byte >> 4 & topLevel) - zeroLevel;
}

} // namespace

PackedVector vectorFromLevels(std::string_view levels) {
    PackedVector packed{};
    levels.copy(packed.data(), vectorLevelBytes);
    std::uint16_t squared = 0;
    for (const char byte : std::span(packed).first(vectorLevelBytes))
        squared += lowLevel(byte) * lowLevel(byte) + highLevel(byte) * highLevel(byte);
    std::memcpy(&packed[squaredLengthAt], &squared, sizeof squared);
    return packed;
}

PackedVector packVector(const WordVector& vector) {
    constexpr float levelsPerDeviation = 2.6F;
    const float length = lengthOf(vector);
    const float scale = length > 0 ? levelsPerDeviation * std::sqrt(float{vectorDimensions}) / length : 0;
    const auto level = [&](float value) {
        return static_cast<int>(std::clamp(value * scale + zeroLevel + 0.5F, 0.0F, float{topLevel}));
    };
    std::array<char, vectorLevelBytes> levels{};
    for (std::size_t byte = 0; byte < levels.size(); ++byte)
        levels[byte] = static_cast<char>(level(vector[2 * byte]) | level(vector[2 * byte + 1]) << 4);
    return vectorFromLevels({levels.data(), levels.size()});
}

CWH_VECTORIZED void addVector(WordVector& sum, std::string_view packed, float weight) {
    if (packed.size() != packedVectorBytes)
        return;
    const float scale = weight * inverseLength(packed.data());
    // The copy cannot alias the sum, and the count is a multiple of 16, so the first loop vectorises.
    PackedVector levels;
    std::memcpy(levels.data(), packed.data(), levels.size());
    const auto add = [&](std::size_t byte) {
        sum[2 * byte] += scale * static_cast<float>(lowLevel(levels[byte]));
        sum[2 * byte + 1] += scale * static_cast<float>(highLevel(levels[byte]));
    };
    constexpr std::size_t roundCount = vectorLevelBytes / 16 * 16;
    for (std::size_t byte = 0; byte < roundCount; ++byte)
        add(byte);
    for (std::size_t byte = roundCount; byte < vectorLevelBytes; ++byte)
        add(byte);
}

float lengthOf(const WordVector& vector) {
    float squared = 0;
    for (const float value : vector)
        squared += value * value;
    return std::sqrt(squared);
}

Probe::Probe(const WordVector& direction) {
    float largest = 0;
    for (const float value : direction)
        largest = std::max(largest, std::abs(value));
    if (largest == 0)
        return;
    constexpr int swappedBytes = std::endian::native == std::endian::big ? 2 : 0;
    for (int dimension = 0; dimension < vectorDimensions; ++dimension) {
        const auto weight =
            static_cast<std::int16_t>(std::lround(direction[dimension] / largest * heaviestWeight));
        weights[(dimension % 4) ^ swappedBytes][dimension / 4] = weight;
        zeroOffset += zeroLevel * weight;
    }
    scale = largest / heaviestWeight / lengthOf(direction);
}

CWH_VECTORIZED void measureCosines(std::string_view vectors, std::span<const Probe> probes,
                                   std::span<float> cosines) {
    for (; vectors.size() >= packedVectorBytes && cosines.size() >= probes.size();
         vectors.remove_prefix(packedVectorBytes), cosines = cosines.subspan(probes.size())) {
        // The processor's own prefetching stops at each page boundary.
        if (constexpr std::size_t ahead = 4096; vectors.size() > ahead + packedVectorBytes)
            for (std::size_t line = 0; line < packedVectorBytes; line += blockBytes)
                __builtin_prefetch(&vectors[ahead + line]);
        const float inverse = inverseLength(vectors.data());
        for (std::size_t index = 0; index < probes.size(); ++index) {
            const Probe& probe = probes[index];
            ShortLanes sums{};
#pragma GCC unroll 5
            for (std::size_t chunk = 0; chunk < chunksPerVector; ++chunk) {
                ShortLanes levels;
                std::memcpy(&levels, vectors.data() + chunk * sizeof levels, sizeof levels);
#pragma GCC unroll 4
                for (int quarter = 0; quarter < 4; ++quarter) {
                    ShortLanes weights;
                    std::memcpy(&weights, &probe.weights[quarter][chunk * lanesPerChunk], sizeof weights);
                    sums += (levels >> (4 * quarter) & topLevel) * weights;
                }
            }
            IntLanes pairs;
            std::memcpy(&pairs, &sums, sizeof pairs);
            pairs = (pairs >> 16) + (((pairs & 0xFFFF) ^ 0x8000) - 0x8000);
            int total = 0;
            for (std::size_t lane = 0; lane < lanesPerChunk / 2; ++lane)
                total += pairs[lane];
            cosines[index] = static_cast<float>(total - probe.zeroOffset) * probe.scale * inverse;
        }
    }
}

} // namespace cwh
