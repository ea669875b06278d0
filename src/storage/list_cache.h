#pragma once

#include "words/word_list.h"

#include <QStringList>

namespace cwh {

/// The place in the cache folder for one sequence of source files. Trouble with it is never an error.
class ListCache {
public:
    /// Notes the state that the sources are in now, so make it before reading them. `additions` is whatever
    /// else goes into the list; one list with additions is kept beside the one without.
    explicit ListCache(const QStringList& sources, const QByteArray& additions = {});

    /// Changes whenever a source does; one line. Empty if a source is no regular file: a pipe has no state.
    const std::string& stamp() const { return stamp_; }
    /// The cached list, if its note starts with stamp().
    std::optional<WordList> load(Recompile rebuild) const;
    /// File times advance in ticks, so a source written just now could change again and keep its stamp.
    /// After this call it cannot.
    void waitOutClockTick() const;
    /// Also removes the oldest lists, so that the folder stays small.
    void store(std::string_view compiled) const;

private:
    QString path_;
    std::string stamp_;
    qint64 latestChange_ = 0;
};

} // namespace cwh
