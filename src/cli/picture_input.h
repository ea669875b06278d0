#pragma once

#include "cli/arguments.h"
#include "scan/scanner.h"

namespace cwh::cli {

inline constexpr Option pageOption{"page", "N", "Scan page N of a PDF (by default, the first with a grid)"};

/// Scans a file, or standard input for "-", showing progress. Throws unless the first page has the grid that
/// was sought.
std::vector<PageReading> scanPictureInput(const QString& path, Subject subject, const Arguments& arguments);

} // namespace cwh::cli
