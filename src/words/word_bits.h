#pragma once

#include "base/simd.h"

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

// Sets of words, and the vector loops over them. The sets in one call have the same size.
namespace cwh {

/// A set of the words of one length: bit n stands for the word with index n.
using WordBits = std::vector<BitBlock>;
using WordBitsView = std::span<const BitBlock>;
using WordBitsRef = std::span<BitBlock>;
/// Several sets, each given by a pointer to its first block.
using BitRows = std::span<const BitBlock* const>;

constexpr int blocksFor(int bits) {
    return (bits + blockBits - 1) / blockBits;
}

inline bool hasBit(WordBitsView bits, int index) {
    return ((bits[index / blockBits][index % blockBits / laneBits] >> (index % laneBits)) & 1) != 0;
}

inline void setBit(WordBitsRef bits, int index) {
    bits[index / blockBits][index % blockBits / laneBits] |= std::uint64_t{1} << (index % laneBits);
}

/// Does nothing past the end of the set.
inline void clearBit(WordBitsRef bits, std::size_t index) {
    if (index / blockBits < bits.size())
        bits[index / blockBits][index % blockBits / laneBits] &= ~(std::uint64_t{1} << (index % laneBits));
}

/// Calls `visit` with each index in the set, in ascending order, until it returns false.
template <typename Visit>
void forEachBit(WordBitsView bits, Visit visit) {
    int base = 0;
    for (const BitBlock& block : bits) {
        if (block.any())
            for (int lane = 0; lane < blockLanes; ++lane)
                for (std::uint64_t left = block[lane]; left != 0; left &= left - 1)
                    if (!visit(base + lane * laneBits + std::countr_zero(left)))
                        return;
        base += blockBits;
    }
}

/// Removes the indexes that fail a test. Nothing waits for a test's result, so their memory reads overlap.
template <typename Test>
void keepBitsIf(WordBitsRef bits, Test test) {
    int base = 0;
    for (BitBlock& block : bits) {
        for (int lane = 0; lane < blockLanes; ++lane, base += laneBits) {
            std::uint64_t kept = 0;
            for (std::uint64_t left = block[lane]; left != 0; left &= left - 1)
                kept |= std::uint64_t{test(base + std::countr_zero(left))} << std::countr_zero(left);
            block[lane] = kept;
        }
    }
}

/// The set of the indexes below `count`.
WordBits firstBits(int count, int blocks);
bool anyBit(WordBitsView bits);
int countBits(WordBitsView bits);

void intersect(WordBitsRef bits, WordBitsView other);
void unite(WordBitsRef bits, WordBitsView other);
void subtract(WordBitsRef bits, WordBitsView other);
void complement(WordBitsRef bits);
/// bits |= first & second
void uniteWithBoth(WordBitsRef bits, WordBitsView first, WordBitsView second);
/// bits = (bits & every row) | extra, where `extra` may be empty.
void intersectRows(WordBitsRef bits, BitRows rows, WordBitsView extra = {});
/// bits &= (every row of the first group) | (every row of the second) | ..., in groups of `groupSize` rows.
void intersectAnyGroup(WordBitsRef bits, BitRows rows, std::size_t groupSize);

} // namespace cwh
