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

/// 512 bits, handled with vector instructions. Everything is inlined, so that it is compiled for its caller's
/// instruction set.
struct alignas(blockBytes) BitBlock {
    /// With AVX2, GCC keeps a single 512-bit vector on the stack, which makes a loop several times slower.
    using Half = std::uint64_t __attribute__((vector_size(blockBytes / 2), may_alias));
    Half low;
    Half high;

    /// The 64 bits of a lane.
    std::uint64_t& operator[](int lane) { return reinterpret_cast<std::uint64_t*>(this)[lane]; }
    std::uint64_t operator[](int lane) const { return reinterpret_cast<const std::uint64_t*>(this)[lane]; }

    [[gnu::always_inline]] BitBlock operator~() const { return {~low, ~high}; }
    [[gnu::always_inline]] BitBlock operator&(const BitBlock& other) const {
        return {low & other.low, high & other.high};
    }
    [[gnu::always_inline]] BitBlock operator|(const BitBlock& other) const {
        return {low | other.low, high | other.high};
    }
    [[gnu::always_inline]] void operator&=(const BitBlock& other) {
        low &= other.low;
        high &= other.high;
    }
    [[gnu::always_inline]] void operator|=(const BitBlock& other) {
        low |= other.low;
        high |= other.high;
    }

    [[gnu::always_inline]] bool any() const {
        const Half either = low | high;
        return (either[0] | either[1] | either[2] | either[3]) != 0;
    }
};

} // namespace cwh
