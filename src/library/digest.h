#pragma once

#include <cstdint>
#include <string_view>

namespace cwh {

/// A hash of a sequence of values, the same on every machine. Progress is stored under one, so it must never
/// change.
class Digest {
public:
    Digest& add(std::string_view text);
    Digest& add(std::int64_t number);
    /// Signed, as SQLite's integers are.
    std::int64_t value() const { return static_cast<std::int64_t>(state_); }

private:
    std::uint64_t state_ = 0;
};

} // namespace cwh
