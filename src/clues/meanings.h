#pragma once

#include <memory>
#include <string_view>

namespace cwh {

/// What is known of English words for a search by meaning. Copies share the data, and any thread may read it.
class Meanings {
public:
    /// Knows nothing.
    Meanings() = default;
    /// Reads a compiled file in place; `owner` keeps the bytes alive.
    Meanings(std::string_view /*bytes*/, std::shared_ptr<const void> owner) : owner_(std::move(owner)) {}

    bool empty() const { return !owner_; }

private:
    std::shared_ptr<const void> owner_;
};

} // namespace cwh
