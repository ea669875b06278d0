#pragma once

#include "cli/command.h"

#include <functional>
#include <string_view>

namespace cwh::cli {

/// Calls `answer` for each line that is not blank. One that throws Error is reported with its number, and
/// the rest are still answered.
Exit answerEachLine(const QString& path, const std::function<void(std::string_view line)>& answer);

} // namespace cwh::cli
