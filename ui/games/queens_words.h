#pragma once

#include "logic/queens_search.h"

#include <QCoreApplication>

namespace cwh {

/// Describes positions and search steps in sentences.
class QueensWords {
    Q_DECLARE_TR_FUNCTIONS(QueensWords)

public:
    static QString attack(const Attack& attack);
    static QString step(const QueensSearch& search);
};

} // namespace cwh
