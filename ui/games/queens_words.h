#pragma once

#include "logic/queens_search.h"

#include <QCoreApplication>

namespace cwh {

/// Positions and steps, said in sentences.
class QueensWords {
    Q_DECLARE_TR_FUNCTIONS(QueensWords)

public:
    static QString attack(const Attack& attack);
    static QString step(const QueensSearch& search);
};

} // namespace cwh
