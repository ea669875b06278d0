#include "model/clue_fit_wording.h"

#include "services/qt_text.h"

namespace cwh {

QString ClueFitWording::placed(const ClueFit& fit) {
    return fit.placed == 0 ? tr("No clue was placed.") : tr("Placed %n clue(s).", nullptr, fit.placed);
}

QStringList ClueFitWording::misfits(const ClueFit& fit, const Puzzle& puzzle) {
    QStringList sentences;
    if (!fit.withoutEntry.empty())
        sentences << tr("The grid has no entry for %1.").arg(named(numbersOf(fit.withoutEntry)));
    if (!fit.withoutClue.empty())
        sentences << tr("There is no clue for %1.").arg(named(numbersOf(fit.withoutClue, puzzle)));
    if (!fit.repeated.empty())
        sentences << tr("A second clue was left out for %1.").arg(named(numbersOf(fit.repeated)));
    if (!fit.wrongLength.empty())
        sentences << tr("The enumeration does not fit %1.").arg(named(numbersOf(fit.wrongLength, puzzle)));
    return sentences;
}

void ClueFitWording::Numbers::add(Direction direction, const std::string& label) {
    (direction == Direction::Across ? across : down) << qt(label);
}

ClueFitWording::Numbers ClueFitWording::numbersOf(const std::vector<ListedClue>& clues) {
    Numbers numbers;
    for (const ListedClue& clue : clues)
        numbers.add(clue.direction, clue.label());
    return numbers;
}

ClueFitWording::Numbers ClueFitWording::numbersOf(const std::vector<SlotKey>& keys, const Puzzle& puzzle) {
    const SlotMap map(puzzle.grid);
    Numbers numbers;
    for (const SlotKey key : keys)
        if (const auto slot = map.find(key))
            numbers.add(slot->direction, slot->label());
    return numbers;
}

QString ClueFitWording::named(const Numbers& numbers) {
    const QString across = listed(numbers.across, tr("%1 Across"));
    const QString down = listed(numbers.down, tr("%1 Down"));
    return across.isEmpty() || down.isEmpty() ? across + down : tr("%1 and %2").arg(across, down);
}

QString ClueFitWording::listed(const QStringList& labels, const QString& form) {
    // Enough for one direction of a daily puzzle.
    constexpr int mostNamed = 45;
    if (labels.isEmpty())
        return {};
    const QString first = form.arg(labels.mid(0, mostNamed).join(", "));
    const int others = static_cast<int>(labels.size()) - mostNamed;
    return others > 0 ? tr("%1 (and %n more)", nullptr, others).arg(first) : first;
}

} // namespace cwh
