#pragma once

#include "model/annotations.h"

namespace cwh {

class MatchList;
class MatchModel;

/// While the list of matches shows, marks the clue for the match that is pointed at, or else for the first
/// one if it parses completely.
class MatchMarker : public QObject {
    Q_OBJECT

public:
    /// It belongs to the list.
    MatchMarker(MatchList& list, const MatchModel& matches, Annotations& annotations);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void mark();
    /// Null for a row that is not on show.
    const Parse* parseAt(int row) const;

    const MatchList& list_;
    const MatchModel& matches_;
    Annotations& annotations_;
};

} // namespace cwh
