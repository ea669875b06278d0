#pragma once

#include "services/preferences.h"
#include "storage/word_sources.h"

// Which of the user's word lists serve which puzzles.
namespace cwh {

Language languageOfList(const Preferences& preferences, const QString& path);
void setLanguageOfList(Preferences& preferences, const QString& path, const Language& language);

/// Every list, the one that overrides the others first. The shipped list is an empty path.
QStringList listsByRank(const Preferences& preferences);
/// Also forgets the language and the preference of a list that is no longer there.
void setListsByRank(Preferences& preferences, const QStringList& ranked);

/// The lists marked with the puzzle's language. Where there are none, the unmarked lists and the shipped one.
WordSources sourcesFor(const Preferences& preferences, const Language& language);

} // namespace cwh
