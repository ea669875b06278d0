#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <span>
#include <string_view>

namespace cwh {

/// A view of records read in place from a file, which may be corrupt and need not be aligned.
template <typename Record>
class PackedArray {
public:
    class Iterator {
    public:
        explicit Iterator(const char* at) : at_(at) {}
        Record operator*() const { return read(at_); }
        void operator++() { at_ += sizeof(Record); }
        bool operator==(const Iterator&) const = default;

    private:
        const char* at_;
    };

    PackedArray() = default;
    explicit PackedArray(std::string_view bytes)
        : data_(bytes.data()), size_(bytes.size() / sizeof(Record)) {}

    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    /// A default record if the index is out of range.
    Record operator[](std::size_t index) const {
        // Choosing between addresses is much faster than between records, which GCC rebuilds field by field.
        static constexpr Record blank{};
        return read(index < size_ ? data_ + index * sizeof(Record) : reinterpret_cast<const char*>(&blank));
    }
    const char* address(std::size_t index) const { return data_ + std::min(index, size_) * sizeof(Record); }
    /// At most `count` records.
    PackedArray first(std::size_t count) const {
        return PackedArray({data_, std::min(count, size_) * sizeof(Record)});
    }
    /// Without the first `count` records.
    PackedArray from(std::size_t count) const {
        return PackedArray(bytes().substr(std::min(count, size_) * sizeof(Record)));
    }
    std::string_view bytes() const { return {data_, size_ * sizeof(Record)}; }
    Iterator begin() const { return Iterator(data_); }
    Iterator end() const { return Iterator(data_ + size_ * sizeof(Record)); }

private:
    static Record read(const char* at) {
        std::array<char, sizeof(Record)> raw;
        std::memcpy(raw.data(), at, raw.size());
        return std::bit_cast<Record>(raw);
    }

    const char* data_ = nullptr;
    std::size_t size_ = 0;
};

/// The first index below `size` that is not `isBefore`, or else `size`.
template <typename IsBefore>
std::size_t partitionPoint(std::size_t size, IsBefore isBefore) {
    std::size_t low = 0;
    for (std::size_t high = size; low < high;) {
        const std::size_t half = low + (high - low) / 2;
        if (isBefore(half))
            low = half + 1;
        else
            high = half;
    }
    return low;
}

/// The records' bytes, as a PackedArray reads them.
template <typename Records>
std::string_view packedBytes(const Records& records) {
    return {reinterpret_cast<const char*>(std::data(records)), std::span(records).size_bytes()};
}

} // namespace cwh
