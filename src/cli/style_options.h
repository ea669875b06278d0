#pragma once

#include "cli/arguments.h"
#include "solving/clue_style.h"

#include <optional>

namespace cwh::cli {

inline constexpr Option crypticOption{"cryptic", nullptr,
                                      "Read the clues as cryptic, whatever they look like"};
inline constexpr Option plainOption{"plain", nullptr, "Read the clues as plain, whatever they look like"};

/// Absent if the style is to be recognised. Throws if both options are given.
inline std::optional<ClueStyle> chosenStyle(const Arguments& arguments) {
    arguments.forbidTogether(crypticOption.name, plainOption.name);
    if (arguments.has(crypticOption.name))
        return ClueStyle::Cryptic;
    return arguments.has(plainOption.name) ? std::optional(ClueStyle::Plain) : std::nullopt;
}

} // namespace cwh::cli
