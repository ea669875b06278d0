#pragma once

#include "cli/command.h"

#include <functional>
#include <string_view>

namespace cwh::cli {

/// Calls `answer` for each non-blank line. If it throws Error, that is reported with the line number, and the
/// remaining lines are still answered.
Exit answerEachLine(const QString& path, const std::function<void(std::string_view line)>& answer);

/// Warns of something on the current line, and names the line.
using LineWarner = std::function<void(std::string_view message)>;
Exit answerEachLine(const QString& path,
                    const std::function<void(std::string_view line, const LineWarner& warnOfLine)>& answer);

} // namespace cwh::cli
