#include "words/word_bits.h"

#include <algorithm>

namespace cwh {
namespace {

/// Inlined, so that it is compiled for its caller's instruction set.
[[gnu::always_inline]] inline void intersectGroups(WordBitsRef bits, BitRows rows, std::size_t groupSize) {
    for (std::size_t block = 0; block < bits.size(); ++block) {
        BitBlock inAny{};
        for (std::size_t group = 0; group < rows.size(); group += groupSize) {
            BitBlock inAll = rows[group][block];
            for (std::size_t row = 1; row < groupSize; ++row)
                inAll &= rows[group + row][block];
            inAny |= inAll;
        }
        bits[block] &= inAny;
    }
}

} // namespace

WordBits firstBits(int count, int blocks) {
    const int fullBlocks = count / blockBits;
    WordBits bits(blocks, ~BitBlock{});
    std::fill(bits.begin() + fullBlocks, bits.end(), BitBlock{});
    for (int lane = 0, left = count % blockBits; left > 0; ++lane, left -= laneBits)
        bits[fullBlocks][lane] = ~std::uint64_t{0} >> std::max(0, laneBits - left);
    return bits;
}

CWH_VECTORIZED bool anyBit(WordBitsView bits) {
    BitBlock seen{};
    for (const BitBlock& block : bits)
        seen |= block;
    return seen.any();
}

CWH_VECTORIZED int countBits(WordBitsView bits) {
    int count = 0;
    for (const BitBlock& block : bits)
        for (int lane = 0; lane < blockLanes; ++lane)
            count += std::popcount(block[lane]);
    return count;
}

CWH_VECTORIZED void intersect(WordBitsRef bits, WordBitsView other) {
    for (std::size_t block = 0; block < bits.size(); ++block)
        bits[block] &= other[block];
}

CWH_VECTORIZED void unite(WordBitsRef bits, WordBitsView other) {
    for (std::size_t block = 0; block < bits.size(); ++block)
        bits[block] |= other[block];
}

CWH_VECTORIZED void subtract(WordBitsRef bits, WordBitsView other) {
    for (std::size_t block = 0; block < bits.size(); ++block)
        bits[block] &= ~other[block];
}

CWH_VECTORIZED void complement(WordBitsRef bits) {
    for (BitBlock& block : bits)
        block = ~block;
}

CWH_VECTORIZED void uniteWithBoth(WordBitsRef bits, WordBitsView first, WordBitsView second) {
    for (std::size_t block = 0; block < bits.size(); ++block)
        bits[block] |= first[block] & second[block];
}

CWH_VECTORIZED void intersectRows(WordBitsRef bits, BitRows rows, WordBitsView extra) {
    for (std::size_t block = 0; block < bits.size(); ++block) {
        BitBlock kept = bits[block];
        for (const BitBlock* row : rows)
            kept &= row[block];
        if (!extra.empty())
            kept |= extra[block];
        bits[block] = kept;
    }
}

CWH_VECTORIZED void intersectAnyGroup(WordBitsRef bits, BitRows rows, std::size_t groupSize) {
    // A constant size lets the compiler unroll the innermost loop.
    switch (groupSize) {
    case 2: return intersectGroups(bits, rows, 2);
    case 3: return intersectGroups(bits, rows, 3);
    case 4: return intersectGroups(bits, rows, 4);
    default: return intersectGroups(bits, rows, groupSize);
    }
}

} // namespace cwh
