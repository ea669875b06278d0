#pragma once

#include <QString>

namespace cwh {

/// The files that the build compiles into the data folder.
inline constexpr const char* shippedWordsFile = "words.bin";
inline constexpr const char* shippedDefinitionsFile = "definitions.bin";
inline constexpr const char* shippedMeaningsFile = "meanings.bin";

/// Gives both programs one name and version, so that they share their settings and cache folders.
void nameApplication();

/// The path of a shipped file: in $CWH_DATA_DIR if that is set, else in ../share/crossword-helper from the
/// executable.
QString dataFile(const QString& name);

} // namespace cwh
