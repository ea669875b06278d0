#pragma once

#include "fill/alternatives.h"
#include "fill/review.h"

#include <QCoreApplication>

namespace cwh {

/// Describes how good a fill is, and how it could change.
class FillWording {
    Q_DECLARE_TR_FUNCTIONS(FillWording)

public:
    /// "Mean score 55.1 · lowest 40", of entries that come lowest first.
    static QString scores(const std::vector<ScoredEntry>& entries);
    /// "17 Across · banned".
    static QString standing(const RatedEntry& entry);
    /// Counts the banned entries and those under the minimum score; empty if there are none.
    static QString objections(const std::vector<RatedEntry>& entries);
    /// "ERA → ORE 45, TAN → TEN 50".
    static QString changes(const Alternative& alternative);
};

} // namespace cwh
