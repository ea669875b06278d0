#pragma once

#include <cstdint>

// CWH_VECTORIZED compiles a function for AVX-512, AVX2 and plain x86-64, and the loader picks one. The
// function must not throw: GCC loses exceptions that pass through the dispatcher. Sanitizers are not yet
// set up when the loader picks, so their builds get the plain version.
#if defined(__GNUC__) && !defined(__clang__) && defined(__x86_64__) && defined(__ELF__) &&                   \
    !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
#define CWH_VECTORIZED __attribute__((target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default")))
#else
#define CWH_VECTORIZED
#endif

namespace cwh {

inline constexpr int laneBits = 64;
inline constexpr int blockLanes = 8;
inline constexpr int blockBits = laneBits * blockLanes;
inline constexpr int blockBytes = blockBits / 8;

/// 512 bits that the compiler handles with the widest vectors it has. Pass it by reference: how a vector
/// is passed by value depends on the instruction set.
struct alignas(blockBytes) BitBlock {
    using Lanes = std::uint64_t __attribute__((vector_size(blockBytes), may_alias));
    Lanes lanes;

    bool any() const {
        std::uint64_t bits = 0;
        for (int lane = 0; lane < blockLanes; ++lane)
            bits |= lanes[lane];
        return bits != 0;
    }
};

} // namespace cwh
