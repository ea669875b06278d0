#include "meanings/line_table.h"

#include "base/error.h"

#include <array>
#include <bit>

namespace cwh {
namespace {

using Offset = std::uint32_t;

void appendOffset(std::string& bytes, std::size_t value) {
    const auto raw = std::bit_cast<std::array<char, sizeof(Offset)>>(static_cast<Offset>(value));
    bytes.append(raw.data(), raw.size());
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
    const std::uint64_t count = PackedArray<Offset>(takeFront(bytes, sizeof(Offset)))[0];
    LineTable table;
    table.offsets_ = PackedArray<Offset>(takeFront(bytes, (count + 1) * sizeof(Offset)));
    table.text_ = takeFront(bytes, table.offsets_[count]);
    table.size_ = static_cast<int>(count);
    return table;
}

} // namespace cwh
