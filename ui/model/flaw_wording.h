#pragma once

#include "solving/lint.h"

#include <QCoreApplication>

namespace cwh {

class Cursor;

/// A line of a panel's list of flaws.
struct FlawRow {
    QString text;
    /// The first, if the line stands for several.
    Flaw flaw;

    /// Moves the cursor to the flaw.
    void select(Cursor& cursor) const;
};

/// Describes what the checker found.
class FlawWording {
    Q_DECLARE_TR_FUNCTIONS(FlawWording)

public:
    /// Missing clues share one row, as do drafts, since a puzzle in the making has dozens.
    static std::vector<FlawRow> rows(const SlotMap& entries, const std::vector<Flaw>& flaws);
    /// The first row, and how many more there are. Empty if there are no flaws.
    static QString notice(const SlotMap& entries, const std::vector<Flaw>& flaws);

private:
    /// `alike` counts the flaws of the same kind.
    static QString describe(const SlotMap& entries, const Flaw& flaw, int alike);
};

} // namespace cwh
