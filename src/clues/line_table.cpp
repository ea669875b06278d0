#include "clues/line_table.h"

#include "base/error.h"

#include <array>
#include <bit>
#include <cstring>

namespace cwh {
namespace {

using Offset = std::uint32_t;

void appendOffset(std::string& bytes, std::size_t value) {
    const auto raw = std::bit_cast<std::array<char, sizeof(Offset)>>(static_cast<Offset>(value));
    bytes.append(raw.data(), raw.size());
}

std::size_t offsetAt(std::string_view offsets, std::size_t index) {
    Offset value = 0;
    std::memcpy(&value, offsets.data() + index * sizeof(Offset), sizeof(Offset));
    return value;
}

std::string_view takeFront(std::string_view& bytes, std::uint64_t count) {
    if (count > bytes.size())
        fail("the file is cut short");
    const std::string_view front = bytes.substr(0, count);
    bytes.remove_prefix(count);
    return front;
}

} // namespace

void LineTable::append(std::string& bytes, std::span<const std::string_view> lines) {
    appendOffset(bytes, lines.size());
    std::size_t end = 0;
    appendOffset(bytes, end);
    for (const std::string_view line : lines)
        appendOffset(bytes, end += line.size());
    for (const std::string_view line : lines)
        bytes += line;
}

LineTable LineTable::take(std::string_view& bytes) {
    const std::uint64_t count = offsetAt(takeFront(bytes, sizeof(Offset)), 0);
    LineTable table;
    table.offsets_ = takeFront(bytes, (count + 1) * sizeof(Offset));
    table.text_ = takeFront(bytes, offsetAt(table.offsets_, count));
    table.size_ = static_cast<int>(count);
    return table;
}

std::string_view LineTable::line(int number) const {
    if (number < 0 || number >= size_)
        return {};
    const std::size_t begin = offsetAt(offsets_, number);
    const std::size_t end = offsetAt(offsets_, number + 1);
    return begin <= end && end <= text_.size() ? text_.substr(begin, end - begin) : std::string_view();
}

} // namespace cwh
