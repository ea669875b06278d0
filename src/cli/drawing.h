#pragma once

#include "cli/command.h"

// The command line loads no fonts and paints nothing, so that it starts in milliseconds.
namespace cwh::cli {

/// What a command that draws takes.
std::vector<Option> drawingOptions();
/// Has the window's program, run off screen, draw the first operand into the second: a PDF, PNG or SVG file,
/// which it replaces. Throws what that program complains of.
Exit drawThroughWindow(const Arguments& arguments);

} // namespace cwh::cli
