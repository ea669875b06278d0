#pragma once

#include <optional>
#include <string_view>

namespace cwh {

/// A pattern and what its words should mean, written `?????:bird`. Both are views of the text.
struct Lookup {
    /// `*` if only a meaning is given.
    std::string_view pattern;
    /// Empty if nothing follows the colon, and absent without one.
    std::optional<std::string_view> meaning;
};

/// Splits at the first colon that does not end a length, as that of `7:*ing` does.
Lookup splitLookup(std::string_view text);

} // namespace cwh
