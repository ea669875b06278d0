#pragma once

#include "model/annotations.h"
#include "model/document.h"

#include <QCoreApplication>

namespace cwh {

/// Describes a crossword cell for a screen reader.
class CellSpeech {
    Q_DECLARE_TR_FUNCTIONS(CellSpeech)

public:
    /// "2 Across, Friendly greeting, letter 2 of 5, E".
    static QString of(const Document& document, Position at, Direction preferred, const CellNote& note);

private:
    static QStringList placeOf(const Document& document, Position at, Direction preferred);
    static QStringList marksOf(const Cell& cell, Layer layer, const CellNote& note);
};

} // namespace cwh
