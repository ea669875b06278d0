#pragma once

#include "formats/puzzle_file.h"
#include "print/output.h"

namespace cwh {

/// A kind of file that Export writes: a drawing, a puzzle file or, with neither set, a web page.
struct ExportTarget {
    /// Stored in users' settings.
    QString id;
    QString name;
    QString extension;
    std::optional<Medium> medium;
    const Format* format = nullptr;
};

/// PDF comes first.
std::vector<ExportTarget> exportTargets();
/// The target that a typed extension asks for, or else the chosen one.
ExportTarget targetForName(const QString& path, const ExportTarget& chosen);
/// Returns what a puzzle file leaves out. Atomic; throws Error, and may run on any thread.
QStringList exportTo(const ExportTarget& target, const Puzzle& puzzle, const PrintOptions& options,
                     const QString& path);

} // namespace cwh
