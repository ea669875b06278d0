#include "model/fill_notes.h"

#include "services/qt_text.h"

#include <QLocale>

namespace cwh {
namespace {

/// A cell is tight if an entry through it has no more candidates than this.
constexpr int tightWords = 10;
constexpr int mostNamedSlots = 4;

} // namespace

CellNotes proposalNotes(const Grid& shown, const Grid& filled) {
    CellNotes notes;
    for (const Position at : shown.positions()) {
        if (shown.isOpen(at) && !filled.isOpen(at))
            notes[at].block = true;
        else if (shown[at].answer != filled[at].answer)
            notes[at] = {.ghost = qt(filled[at].answer), .covers = true};
    }
    return notes;
}

CellNotes conflictNotes(const std::vector<Slot>& conflict) {
    CellNotes notes;
    for (const Slot& slot : conflict)
        for (const Position at : slot.cells())
            notes[at].lit = true;
    return notes;
}

CellNotes repairNotes(const Grid& shown, const Repair& repair) {
    CellNotes notes = proposalNotes(shown, repair.fill.grid);
    for (const Position at : repair.cells)
        notes[at].lit = true;
    return notes;
}

CellNotes outlookNotes(const std::map<Position, CellOutlook>& outlooks) {
    CellNotes notes;
    for (const auto& [at, outlook] : outlooks)
        notes[at] = {.ghost = qt(outlook.forced),
                     .faint = true,
                     .tight = outlook.words <= tightWords,
                     .tip = QObject::tr("Letters that fit here: %L1\nWords for the tighter entry: %L2")
                                .arg(outlook.letters)
                                .arg(outlook.words)};
    return notes;
}

QString describeRepair(const Grid& shown, const Repair& repair) {
    const bool clears = repair.kind == Repair::Kind::ClearLetter;
    if (!clears && repair.kind != Repair::Kind::AddBlock)
        return qt(repair.text);
    const Position at = repair.cells.front();
    const SlotMap map(shown);
    auto slot = map.slotAt(at, Direction::Across);
    if (!slot)
        slot = map.slotAt(at, Direction::Down);
    if (!slot)
        return qt(repair.text);
    const QString place = QObject::tr("letter %1 of %2").arg(slot->offsetOf(at) + 1).arg(qt(slot->name()));
    if (clears)
        return QObject::tr("Clear the %1, %2").arg(qt(shown[at].answer), place);
    return (repair.cells.size() == 1 ? QObject::tr("Add a block at %1")
                                     : QObject::tr("Add a block at %1, with symmetry"))
        .arg(place);
}

QString describeConflict(const std::vector<Slot>& conflict) {
    if (std::ssize(conflict) > mostNamedSlots)
        return QObject::tr("The %1 outlined entries cannot all be filled.").arg(conflict.size());
    QStringList names;
    for (const Slot& slot : conflict)
        names << qt(slot.name());
    const QString list = QLocale(QLocale::English).createSeparatedList(names);
    switch (names.size()) {
    case 0: return {};
    case 1: return QObject::tr("No word fits %1.").arg(list);
    case 2: return QObject::tr("%1 cannot both be filled.").arg(list);
    default: return QObject::tr("%1 cannot all be filled.").arg(list);
    }
}

} // namespace cwh
