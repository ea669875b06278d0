#pragma once

#include "words/length_index.h"

#include <cstdint>
#include <vector>

namespace cwh {

/// Collects words one length at a time, and keeps those that come first in the whole list's order.
class BestWords {
public:
    BestWords(int limit, int listSize);

    void add(const LengthIndex& index, WordBitsView words);
    std::vector<WordId> inOrder() &&;

private:
    struct Ranked {
        std::uint32_t rank;
        WordId word;
    };

    std::size_t limit_;
    std::size_t listSize_;
    /// No word of this rank or later can be among the best.
    std::uint32_t cutoff_;
    std::vector<Ranked> kept_;
};

} // namespace cwh
