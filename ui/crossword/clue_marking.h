#pragma once

#include "model/annotations.h"

#include <QCoreApplication>

namespace cwh {

/// Shows the parts of a cryptic clue. Each role has a shape as well as a colour.
class ClueMarking {
    Q_DECLARE_TR_FUNCTIONS(ClueMarking)

public:
    /// Rich text in the present theme.
    static QString html(const MarkedClue& clue);
    /// The name of each role that the clue has, written as that role is.
    static QString key(const MarkedClue& clue);
    /// For screen readers: "Fodder: Beer. Indicator: returned."
    static QString spoken(const MarkedClue& clue);

private:
    static QString name(ClueMark::Role role);
};

} // namespace cwh
