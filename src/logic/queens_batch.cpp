// Bitset backtracking, vectorised across positions: each depth keeps a stack of positions, and a branch-free
// pass advances hundreds of them by one queen. Survivors are compacted, so every vector lane does useful
// work.
#include "logic/queens_batch.h"

#include <algorithm>
#include <bit>
#include <cstring>

#if defined(__GNUC__) && defined(__x86_64__)
#define CWH_QUEENS_X86
#include <immintrin.h>
#endif

namespace cwh {
namespace {

// Each Lanes type provides a Vector; nonZero(), which gives a bit for each lane; and pack(), which stores the
// chosen lanes contiguously and may write up to a whole Vector. Vectors are passed by reference, because the
// by-value calling convention depends on the instruction set.
struct OneLane {
    using Vector = RowSet;
    static unsigned nonZero(const Vector& value) { return value != 0; }
    static int count(unsigned lanes) { return static_cast<int>(lanes); }
    static void pack(RowSet* out, const Vector& value, unsigned /*lanes*/) { *out = value; }
};

template <typename Lanes>
[[gnu::always_inline]] inline void advancePositions(QueensBatch& from, QueensBatch& to) {
    using Vector = typename Lanes::Vector;
    constexpr int width = sizeof(Vector) * CHAR_BIT / maxCountedQueens;
    const int end = from.size;
    const int gap = to.gap;
    const RowSet allowed = to.allowed;
    int kept = std::max(0, end - QueensBatch::passSize);
    int made = to.size;
    std::fill_n(&from.open[end], width, 0); // Lanes past the end have nothing to try.
    for (int at = kept; at < end; at += width) {
        Vector rows;
        Vector rising;
        Vector falling;
        Vector open;
        std::memcpy(&rows, &from.rows[at], sizeof rows);
        std::memcpy(&rising, &from.rising[at], sizeof rising);
        std::memcpy(&falling, &from.falling[at], sizeof falling);
        std::memcpy(&open, &from.open[at], sizeof open);
        const Vector queen = open & -open;

        const Vector untried = open ^ queen;
        const unsigned unfinished = Lanes::nonZero(untried);
        Lanes::pack(&from.rows[kept], rows, unfinished);
        Lanes::pack(&from.rising[kept], rising, unfinished);
        Lanes::pack(&from.falling[kept], falling, unfinished);
        Lanes::pack(&from.open[kept], untried, unfinished);
        kept += Lanes::count(unfinished);

        rows |= queen;
        rising = (rising | queen) << gap;
        falling = (falling | queen) >> gap;
        open = allowed & ~(rows | rising | falling);
        const unsigned alive = Lanes::nonZero(open) & Lanes::nonZero(queen);
        Lanes::pack(&to.rows[made], rows, alive);
        Lanes::pack(&to.rising[made], rising, alive);
        Lanes::pack(&to.falling[made], falling, alive);
        Lanes::pack(&to.open[made], open, alive);
        made += Lanes::count(alive);
    }
    from.size = kept;
    to.size = made;
}

void portablePass(QueensBatch& from, QueensBatch& to) {
    advancePositions<OneLane>(from, to);
}

#ifdef CWH_QUEENS_X86

/// For each 8-bit lane mask, the indexes of its set bits, one per byte.
constexpr auto packingOrders = [] {
    std::array<std::uint64_t, 256> orders{};
    for (unsigned lanes = 0; lanes < orders.size(); ++lanes)
        for (int lane = 7; lane >= 0; --lane)
            if (lanes >> lane & 1)
                orders[lanes] = orders[lanes] << CHAR_BIT | lane;
    return orders;
}();

struct Avx2Lanes {
    using Vector [[gnu::vector_size(32)]] = RowSet;
    [[gnu::target("avx2")]] static unsigned nonZero(const Vector& value) {
        return _mm256_movemask_ps(reinterpret_cast<__m256>(value != 0));
    }
    static int count(unsigned lanes) { return std::popcount(lanes); }
    [[gnu::target("avx2")]] static void pack(RowSet* out, const Vector& value, unsigned lanes) {
        const __m256i order = _mm256_cvtepu8_epi32(_mm_cvtsi64_si128(packingOrders[lanes]));
        const __m256i packed = _mm256_permutevar8x32_epi32(reinterpret_cast<__m256i>(value), order);
        std::memcpy(out, &packed, sizeof packed);
    }
};

struct Avx512Lanes {
    using Vector [[gnu::vector_size(64)]] = RowSet;
    [[gnu::target("avx512f")]] static unsigned nonZero(const Vector& value) {
        return _mm512_test_epi32_mask(reinterpret_cast<__m512i>(value), reinterpret_cast<__m512i>(value));
    }
    static int count(unsigned lanes) { return std::popcount(lanes); }
    // Compressing straight to memory is very slow on some processors.
    [[gnu::target("avx512f")]] static void pack(RowSet* out, const Vector& value, unsigned lanes) {
        _mm512_storeu_si512(out, _mm512_maskz_compress_epi32(lanes, reinterpret_cast<__m512i>(value)));
    }
};

[[gnu::target("avx2"), gnu::flatten]] void avx2Pass(QueensBatch& from, QueensBatch& to) {
    advancePositions<Avx2Lanes>(from, to);
}

[[gnu::target("avx512f"), gnu::flatten]] void avx512Pass(QueensBatch& from, QueensBatch& to) {
    advancePositions<Avx512Lanes>(from, to);
}

#endif

} // namespace

std::vector<QueensPass> supportedQueensPasses() {
    std::vector<QueensPass> passes;
#ifdef CWH_QUEENS_X86
    if (__builtin_cpu_supports("avx512f"))
        passes.push_back(avx512Pass);
    if (__builtin_cpu_supports("avx2"))
        passes.push_back(avx2Pass);
#endif
    passes.push_back(portablePass);
    return passes;
}

CompletionCounter::CompletionCounter(std::stop_token stop, QueensPass pass)
    : stop_(std::move(stop)), pass_(pass), batches_(maxCountedQueens) {}

std::uint64_t CompletionCounter::count(const PeacefulQueens& board) {
    prepare(board);
    if (depths_ == 0)
        return 1;
    QueensBatch& root = batches_.front();
    root.rows[0] = root.rising[0] = root.falling[0] = 0;
    root.open[0] = root.allowed;
    root.size = root.allowed != 0;
    found_ = 0;
    for (int depth = 0; depth < depths_; ++depth)
        drain(depth, 1);
    return found_;
}

void CompletionCounter::prepare(const PeacefulQueens& board) {
    depths_ = 0;
    for (int column = 0, previous = 0; column < board.size(); ++column) {
        if (board.hasColumn(column))
            continue;
        QueensBatch& batch = batches_[depths_++];
        batch.size = 0;
        batch.gap = column - previous;
        previous = column;
        batch.allowed = 0;
        for (int row = 0; row < board.size(); ++row)
            batch.allowed |= RowSet{board.isOpen({column, row})} << row;
    }
}

void CompletionCounter::drain(int depth, int least) {
    QueensBatch& batch = batches_[depth];
    if (depth == depths_ - 1) { // One row is left, and it is open.
        found_ += batch.size;
        batch.size = 0;
    }
    while (batch.size >= least && !stop_.stop_requested()) {
        pass_(batch, batches_[depth + 1]);
        drain(depth + 1, QueensBatch::passSize);
    }
}

} // namespace cwh
