#pragma once

#include <fmt/format.h>

#include <stdexcept>
#include <utility>

namespace cwh {

/// The one error type. Its message is for the user, and names the cause and the place.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

template <typename... Args>
[[noreturn]] void fail(fmt::format_string<Args...> message, Args&&... args) {
    throw Error(fmt::format(message, std::forward<Args>(args)...));
}

} // namespace cwh
