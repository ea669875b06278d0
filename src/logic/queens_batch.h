#pragma once

#include "logic/queens_lines.h"

#include <array>
#include <stop_token>

namespace cwh {

/// The search's positions at one empty column, as a structure of arrays for vector loads.
struct QueensBatch {
    /// The most positions in one pass: enough to amortise its overhead, few enough to stay in the cache.
    static constexpr int passSize = 256;
    static constexpr int widestVector = 16;
    using Field = std::array<RowSet, 2 * passSize + widestVector>;

    /// The rows of this column that the queens placed by the search attack.
    alignas(64) Field rows;
    Field rising;
    Field falling;
    /// The rows still to try; never empty.
    Field open;
    int size = 0;

    /// The rows of this column that the given queens do not attack.
    RowSet allowed = 0;
    /// The distance from the previous empty column.
    int gap = 0;
};

/// Places a queen on one open row in each of the last `passSize` positions of `from`, drops the positions
/// that have no row left to try, and appends to `to` the new positions that have an open row.
using QueensPass = void (*)(QueensBatch& from, QueensBatch& to);

/// One for each instruction set that this processor has, the fastest first.
std::vector<QueensPass> supportedQueensPasses();

/// Counts the ways to complete a board of up to maxCountedQueens columns. Use one per thread.
class CompletionCounter {
public:
    explicit CompletionCounter(std::stop_token stop, QueensPass pass = supportedQueensPasses().front());

    /// The count is incomplete if stopped.
    std::uint64_t count(const PeacefulQueens& board);

private:
    void prepare(const PeacefulQueens& board);
    /// Runs passes at a depth, and below it, until fewer than `least` positions wait there.
    void drain(int depth, int least);

    std::stop_token stop_;
    QueensPass pass_;
    std::vector<QueensBatch> batches_;
    int depths_ = 0;
    std::uint64_t found_ = 0;
};

} // namespace cwh
