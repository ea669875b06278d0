#pragma once

#include "recall/earlier_clues.h"

#include <QCoreApplication>

namespace cwh {

class RecallWording {
    Q_DECLARE_TR_FUNCTIONS(RecallWording)

public:
    /// "Clued 12 times in your library".
    static QString heading(std::span<const EarlierClue> clues);
    /// "2009-03-14", or "2009-03-14, 3×" for the last of three uses. The source stands in for a missing date.
    static QString when(const EarlierClue& earlier);
};

} // namespace cwh
