#pragma once

#include "board/check.h"
#include "board/relayout.h"
#include "fill/fill_plan.h"
#include "fill/repair.h"

#include <QCoreApplication>

namespace cwh {

/// Describes the engines' results for a grid. The window shows no row or column numbers, so a cell is named
/// by its position in an entry.
class BoardWording {
    Q_DECLARE_TR_FUNCTIONS(BoardWording)

public:
    /// "17 Across".
    static QString entry(const Answer& answer);
    /// Empty if there is nothing to say.
    static QString clueChanges(const ClueChanges& changes);
    /// "HELLO (17 Across)".
    static QString entry(const ScoredEntry& scored);
    /// "letter 2 of 17 Across".
    static QString cell(const SlotMap& entries, Position at);

    static QString fault(const Fault& found);
    /// Empty unless a single entry explains why there is no fill.
    static QString obstacle(const Impossible& failure);
    /// "1 Across and 2 Down cannot both be filled."
    static QString conflict(const std::vector<Slot>& entries);
    /// `grid` is the one that has no fill.
    static QString repair(const Grid& grid, const Repair& change);

private:
    static QString whyPassedOver(const PassedOver& match);
};

} // namespace cwh
