#include "crossword/match_marker.h"

#include "crossword/match_list.h"

#include <QEvent>

namespace cwh {

MatchMarker::MatchMarker(MatchList& list, const MatchModel& matches, Annotations& annotations)
    : QObject(&list), list_(list), matches_(matches), annotations_(annotations) {
    connect(&list, &MatchList::pointed, this, &MatchMarker::mark);
    list.installEventFilter(this);
}

bool MatchMarker::eventFilter(QObject* /*watched*/, QEvent* event) {
    // Queued, since a list that is being destroyed is hidden too.
    if (event->type() == QEvent::Show || event->type() == QEvent::Hide)
        QMetaObject::invokeMethod(this, &MatchMarker::mark, Qt::QueuedConnection);
    return false;
}

void MatchMarker::mark() {
    const int row = list_.pointedRow();
    const Parse* pointed = parseAt(row);
    const Parse* first = row < 0 ? parseAt(0) : nullptr;
    annotations_.markClue(Annotations::ClueSource::FirstMatch,
                          first && first->isComplete ? markedClue(*first) : MarkedClue());
    annotations_.markClue(Annotations::ClueSource::Match, pointed ? markedClue(*pointed) : MarkedClue());
}

const Parse* MatchMarker::parseAt(int row) const {
    return list_.isVisible() && row >= 0 && row < matches_.rowCount() ? matches_.parseAt(row) : nullptr;
}

} // namespace cwh
