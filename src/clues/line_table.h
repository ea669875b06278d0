#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace cwh {

/// Lines of text that are reached by number where they lie: a count, the lines' offsets, then the text.
class LineTable {
public:
    LineTable() = default;

    static void append(std::string& bytes, std::span<const std::string_view> lines);
    /// Takes a table off the front of `bytes`. Throws if they are too few.
    static LineTable take(std::string_view& bytes);

    int size() const { return size_; }
    /// Empty if the number is out of range or the line's offsets are damaged.
    std::string_view line(int number) const;

private:
    int size_ = 0;
    std::string_view offsets_;
    std::string_view text_;
};

} // namespace cwh
