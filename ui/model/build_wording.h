#pragma once

#include "layout/build_puzzle.h"

#include <QCoreApplication>

namespace cwh {

/// Describes the grids built from a setter's words, and what stands in their way.
class BuildWording {
    Q_DECLARE_TR_FUNCTIONS(BuildWording)

public:
    /// Names the entry and its line, and says what would help.
    static QString problem(const EntryProblem& found, const BuildRequest& request);
    /// Two short lines of the figures by which grids are compared.
    static QString figures(const BuildRequest& request, const BuiltGrid& grid, const BuiltPuzzle& built);
    /// What building would give.
    static QString promise(const BuildRequest& request);
    static QString noGrid(const BuildRequest& request);

private:
    static QString cause(const EntryProblem& found, const BuildRequest& request);
};

} // namespace cwh
