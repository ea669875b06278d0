#pragma once

#include "library/library.h"

#include <QCoreApplication>

namespace cwh {

class LibraryWording {
    Q_DECLARE_TR_FUNCTIONS(LibraryWording)

public:
    /// "Added 3 puzzles, with 230 clues. 1 file was passed over."
    static QString summary(const AddReport& report);
    /// A line for each file that was passed over, wholly or in part, with the reason.
    static QStringList skipped(const AddReport& report);
};

} // namespace cwh
