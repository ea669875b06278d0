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
            sum.tight |= note.tight;
            sum.lit |= note.lit;
            sum.block |= note.block;
            sum.tip += (sum.tip.isEmpty() || note.tip.isEmpty() ? "" : "\n") + note.tip;
            if (note.label)
                sum.label = note.label;
            if (!note.ghost.isEmpty()) {
                sum.ghost = note.ghost;
                sum.covers = note.covers;
                sum.faint = note.faint;
                sum.confidence = note.confidence;
            }
        }
    }
    return all;
}

} // namespace cwh
