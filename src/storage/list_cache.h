#pragma once

#include "base/language.h"
#include "words/word_list.h"

#include <QStringList>

namespace cwh {

/// The cache entry for one sequence of source files. Cache failures are never reported as errors.
class ListCache {
public:
    /// Records the sources' current state, so construct it before reading them. `recipe` tells apart lists
    /// that are merged differently from the same sources. `additions` is any other input to the list; one
    /// list with additions is cached alongside the one without.
    ListCache(const QStringList& sources, const Language& language, const QByteArray& recipe,
              const QByteArray& additions);

    /// One line that changes whenever a source does. Empty if a source is not a regular file, such as a pipe.
    const std::string& stamp() const { return stamp_; }
    /// The cached list, if its note starts with stamp().
    std::optional<WordList> load(Recompile rebuild) const;
    /// File timestamps are coarse, so a source written just now could change again and keep its stamp. After
    /// this call it cannot.
    void waitOutClockTick() const;
    /// Also removes the oldest lists, so that the folder stays small.
    void store(std::string_view compiled) const;

private:
    QString path_;
    std::string stamp_;
    qint64 latestChange_ = 0;
};

} // namespace cwh
