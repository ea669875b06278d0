#pragma once

#include "cli/command.h"

#include <functional>
#include <string_view>

namespace cwh::cli {

/// Calls `answer` for each non-blank line. If it throws Error, that is reported with the line number, and the
/// remaining lines are still answered.
Exit answerEachLine(const QString& path, const std::function<void(std::string_view line)>& answer);

} // namespace cwh::cli
