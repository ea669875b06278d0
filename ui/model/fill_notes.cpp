#include "model/fill_notes.h"

#include "services/qt_text.h"

namespace cwh {
namespace {

/// A cell is tight if an entry through it has no more candidates than this.
constexpr int tightWords = 10;

} // namespace

CellNotes proposalNotes(const Grid& shown, const Grid& filled) {
    CellNotes notes;
    for (const Position at : shown.positions()) {
        if (shown.isOpen(at) && !filled.isOpen(at))
            notes[at].block = true;
        else if (shown[at].answer != filled[at].answer)
            notes[at] = {.ghost = qt(filled[at].answer), .covers = true};
    }
    if (!haveSameLayout(shown, filled)) {
        const SlotMap map(filled);
        for (const Position at : filled.positions())
            notes[at].label = qt(cornerLabel(filled, map, at));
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

CellNotes banNotes(const std::vector<RatedEntry>& entries) {
    CellNotes notes;
    for (const RatedEntry& entry : entries)
        if (entry.rating == RatedEntry::Rating::Banned)
            for (const Position at : entry.slot.cells())
                notes[at] = {.fault = true, .tip = QObject::tr("%1 is banned").arg(qt(entry.word))};
    return notes;
}

CellNotes outlookNotes(const std::map<Position, CellOutlook>& outlooks) {
    CellNotes notes;
    for (const auto& [at, outlook] : outlooks)
        notes[at] = {.ghost = qt(outlook.forced),
                     .faint = true,
                     .tight = outlook.words <= tightWords,
                     .tip =
                         QObject::tr("Letters that fit here: %L1\nWords for the more constrained entry: %L2")
                             .arg(outlook.letters)
                             .arg(outlook.words)};
    return notes;
}

} // namespace cwh
