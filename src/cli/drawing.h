#pragma once

#include "cli/command.h"

// The command line loads no fonts and paints nothing, so that it starts in milliseconds.
namespace cwh::cli {

/// The options of a command that draws.
std::vector<Option> drawingOptions();
/// Runs the GUI program off screen to draw the first operand into the second: a PDF, PNG or SVG file, which
/// it replaces. If that program fails, throws its message.
Exit drawThroughWindow(const Arguments& arguments);

} // namespace cwh::cli
