#pragma once

#include "cli/command.h"

namespace cwh::cli {

/// Runs the command that `words` name, and turns every failure into a message and an exit status.
Exit runProgram(const QStringList& words);

} // namespace cwh::cli
