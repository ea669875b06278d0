#pragma once

#include "base/language.h"
#include "formats/file_content.h"
#include "meanings/definitions.h"
#include "meanings/meanings.h"
#include "words/accent_merges.h"
#include "words/list_reader.h"
#include "words/word_list.h"

#include <QStringList>

#include <vector>

namespace cwh {

/// The outcome of reading one of the user's lists.
struct SourceReport : ListReport {
    QString path;
    Encoding encoding = Encoding::Utf8;
    /// In a list that was read as Windows-1252, the first line that is not UTF-8; else 0.
    int firstLineNotUtf8 = 0;
    /// Looked for only if the list has no language.
    AccentMerges merges;
};

/// Enough to lift an unscored list above nearly all the shipped words.
inline constexpr int preferenceBonus = 20;

struct WordSources {
    bool shipped = true;
    /// Merged in order after the shipped list; a later entry replaces an earlier one.
    QStringList files;
    /// In which the entries are spelt. The shipped list alone is English, and is used as it is.
    Language language;
    /// Those of the files that are merged before the shipped list instead.
    QStringList beneathShipped;
    /// One of the files, or empty. It is merged last, with `preferenceBonus` added to its positive scores.
    QString preferred;
};

struct OpenedWords {
    WordList list;
    /// One for each of the files, in their order.
    std::vector<SourceReport> reports;
    /// Whether the files were read just now, rather than found in the cache.
    bool isFresh = false;
};

/// Maps the shipped list, or a merged one that is compiled on first use into the cache folder. Throws Error
/// if a source cannot be read, but never because of the cache. Any thread may call it.
OpenedWords openWords(const WordSources& sources);

/// The cached list of `entries`, which are made from `base` and from what `additions` identifies. `base` came
/// from `sources`. The cache keeps one list for each recipe.
WordList derivedList(const WordList& base, const WordSources& sources, const QByteArray& recipe,
                     std::string_view additions, const std::function<std::vector<WordEntry>()>& entries);

/// A derived list, with these entries added to `base` or replacing its own. An entry
/// written in plain capitals keeps the spaces and accents that it has in `base`.
WordList withOverrides(const WordList& base, const WordSources& sources,
                       const std::vector<WordEntry>& overrides);

/// Maps the shipped definitions. Throws Error if they are missing or damaged.
Definitions openDefinitions();

/// Maps the shipped data for search by meaning. Throws Error if it is missing or damaged.
Meanings openMeanings();

} // namespace cwh
