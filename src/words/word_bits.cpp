#include "words/word_bits.h"

#include <algorithm>

namespace cwh {

WordBits firstBits(int count, int blocks) {
    WordBits bits(blocks);
    const int fullBlocks = count / blockBits;
    complement(WordBitsRef(bits).first(fullBlocks));
    for (int lane = 0, left = count % blockBits; left > 0; ++lane, left -= laneBits)
        bits[fullBlocks].lanes[lane] = ~std::uint64_t{0} >> std::max(0, laneBits - left);
    return bits;
}

CWH_VECTORIZED bool anyBit(WordBitsView bits) {
    BitBlock seen{};
    for (const BitBlock& block : bits)
        seen.lanes |= block.lanes;
    return seen.any();
}

CWH_VECTORIZED int countBits(WordBitsView bits) {
    int count = 0;
    for (const BitBlock& block : bits)
        for (int lane = 0; lane < blockLanes; ++lane)
            count += std::popcount(std::uint64_t{block.lanes[lane]});
    return count;
}

CWH_VECTORIZED void intersect(WordBitsRef bits, WordBitsView other) {
    for (std::size_t block = 0; block < bits.size(); ++block)
        bits[block].lanes &= other[block].lanes;
}

CWH_VECTORIZED void unite(WordBitsRef bits, WordBitsView other) {
    for (std::size_t block = 0; block < bits.size(); ++block)
        bits[block].lanes |= other[block].lanes;
}

CWH_VECTORIZED void subtract(WordBitsRef bits, WordBitsView other) {
    for (std::size_t block = 0; block < bits.size(); ++block)
        bits[block].lanes &= ~other[block].lanes;
}

CWH_VECTORIZED void complement(WordBitsRef bits) {
    for (BitBlock& block : bits)
        block.lanes = ~block.lanes;
}

CWH_VECTORIZED void uniteWithBoth(WordBitsRef bits, WordBitsView first, WordBitsView second) {
    for (std::size_t block = 0; block < bits.size(); ++block)
        bits[block].lanes |= first[block].lanes & second[block].lanes;
}

CWH_VECTORIZED void intersectRows(WordBitsRef bits, BitRows rows, WordBitsView extra) {
    for (std::size_t block = 0; block < bits.size(); ++block) {
        BitBlock::Lanes kept = bits[block].lanes;
        for (const BitBlock* row : rows)
            kept &= row[block].lanes;
        if (!extra.empty())
            kept |= extra[block].lanes;
        bits[block].lanes = kept;
    }
}

} // namespace cwh
