#pragma once

#include "cli/command.h"

#include <span>
#include <string>

namespace cwh::cli {

inline constexpr Option helpOption{"help", nullptr, "Show this help", "h"};

/// The "Usage:" lines.
std::string usageOf(const Command& command);
std::string helpFor(const Command& command);
/// What `cwh --help` prints.
std::string overviewOf(std::span<const Command> commands);

} // namespace cwh::cli
