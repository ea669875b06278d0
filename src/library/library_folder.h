#pragma once

#include <QString>

namespace cwh {

/// The names of the library's two databases, in its folder.
inline constexpr const char* progressFileName = "progress.sqlite";
inline constexpr const char* indexFileName = "index.sqlite";

/// `library` in the user's data folder. It may not exist yet.
QString libraryFolder();

} // namespace cwh
