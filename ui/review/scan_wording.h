#pragma once

#include "review/scan_proof.h"
#include "scan/scanner.h"

#include <QCoreApplication>

namespace cwh {

/// Describes the result of a scan.
class ScanWording {
    Q_DECLARE_TR_FUNCTIONS(ScanWording)

public:
    /// "15×15, 30 clues".
    static QString result(const ScanProof& proof, Subject subject);
    /// "Check 2 cells, 1 clue". Empty if nothing is in doubt.
    static QString doubts(const ScanProof& proof, Subject subject);
    static QString adviceWithNoGrid(Subject subject);
    /// "17 Across".
    static QString name(const ProofClue& clue);
    /// "17A".
    static QString shortName(const ProofClue& clue);
    /// "hard to read". Empty if there is no trouble.
    static QString trouble(const ProofClue& clue);

private:
    static QString sudokuFault(const Sudoku& digits);
};

} // namespace cwh
