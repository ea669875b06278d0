#include "model/annotations.h"

namespace cwh {

void Annotations::set(Source source, CellNotes notes) {
    if (notes_[source] == notes)
        return;
    notes_[source] = std::move(notes);
    emit changed();
}

CellNotes Annotations::merged() const {
    CellNotes all;
    for (const auto& [source, notes] : notes_) {
        for (const auto& [at, note] : notes) {
            CellNote& sum = all[at];
            sum.fault |= note.fault;
            if (!note.ghost.isEmpty()) {
                sum.ghost = note.ghost;
                sum.covers = note.covers;
            }
        }
    }
    return all;
}

} // namespace cwh
