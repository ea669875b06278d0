#pragma once

#include "meanings/packed_array.h"

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace cwh {

/// Lines of text, read in place by number. The layout is a count, the lines' offsets, then the text.
class LineTable {
public:
    LineTable() = default;

    static void append(std::string& bytes, std::span<const std::string_view> lines);
    /// Consumes a table from the front of `bytes`. Throws if it is truncated.
    static LineTable take(std::string_view& bytes);

    int size() const { return size_; }
    /// Empty if the number is out of range or the line's offsets are damaged.
    std::string_view line(int number) const {
        if (number < 0 || number >= size_)
            return {};
        const std::size_t begin = offsets_[number];
        const std::size_t end = offsets_[number + 1];
        return begin <= end && end <= text_.size() ? text_.substr(begin, end - begin) : std::string_view();
    }
    /// Prefetches a line's offsets into the CPU cache.
    void prefetch(std::size_t number) const { __builtin_prefetch(offsets_.address(number)); }

private:
    int size_ = 0;
    PackedArray<std::uint32_t> offsets_;
    std::string_view text_;
};

} // namespace cwh
