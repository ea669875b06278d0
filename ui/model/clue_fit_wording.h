#pragma once

#include "formats/clue_list.h"

#include <QCoreApplication>

namespace cwh {

/// Says how a clue list fitted a grid.
class ClueFitWording {
    Q_DECLARE_TR_FUNCTIONS(ClueFitWording)

public:
    /// "Placed 78 clues."
    static QString placed(const ClueFit& fit);
    /// A sentence for each kind of misfit, which names the numbers. Empty if all is well. The puzzle is the
    /// one that was given the clues.
    static QStringList misfits(const ClueFit& fit, const Puzzle& puzzle);

private:
    struct Numbers {
        QStringList across;
        QStringList down;

        void add(Direction direction, const std::string& label);
    };

    static Numbers numbersOf(const std::vector<ListedClue>& clues);
    static Numbers numbersOf(const std::vector<SlotKey>& keys, const Puzzle& puzzle);
    /// "1, 5 Across and 2, 3 Down".
    static QString named(const Numbers& numbers);
    static QString listed(const QStringList& labels, const QString& form);
};

} // namespace cwh
