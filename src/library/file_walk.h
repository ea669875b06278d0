#pragma once

#include "library/add_report.h"

#include <QStringList>

#include <stop_token>

namespace cwh {

/// The path under which the library knows a file or folder, which need not exist: absolute, and with the
/// links among its folders resolved.
QString libraryPath(const QString& path);
/// Whether the path is the folder or lies under it.
bool isWithin(const QString& path, const QString& folder);

struct FoundFiles {
    /// Regular files, each once, as libraryPath() gives them. A folder's are sorted by name.
    QStringList files;
    std::vector<SkippedFile> skipped;
};

/// Follows links, but enters no folder twice, nor a hidden one that was not named. Nothing in `ownFolder` is
/// found, because to open and close a database is to lose SQLite's locks on it.
FoundFiles findFiles(const QStringList& paths, const QString& ownFolder, const std::stop_token& stop);

} // namespace cwh
