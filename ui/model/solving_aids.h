#pragma once

#include "board/solving.h"
#include "model/workspace.h"

#include <QCoreApplication>

namespace cwh {

enum class Scope : std::uint8_t { Letter, Entry, Grid };

/// Check and Reveal at the cursor. If a region is selected, it is used instead of the entry.
class SolvingAids {
    Q_DECLARE_TR_FUNCTIONS(SolvingAids)

public:
    explicit SolvingAids(Workspace& workspace) : workspace_(workspace) {}

    void check(Scope scope);
    /// As a check of the whole grid, but with no notice.
    void markWrongLetters() { mark(Scope::Grid); }
    void reveal(Scope scope);

private:
    CheckOutcome mark(Scope scope);
    std::vector<Position> cellsOf(Scope scope) const;
    void sayNoAnswers();

    Workspace& workspace_;
};

} // namespace cwh
