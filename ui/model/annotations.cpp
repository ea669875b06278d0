#include "model/annotations.h"

#include "board/enumeration.h"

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

void Annotations::markClue(ClueSource source, MarkedClue clue) {
    if (clues_[source] == clue)
        return;
    clues_[source] = std::move(clue);
    emit clueMarksChanged();
}

std::vector<ClueMark> Annotations::marksOn(std::string_view text) const {
    const std::string_view wording = splitEnumeration(text).text;
    std::vector<ClueMark> marks;
    for (const auto& [source, clue] : clues_)
        if (!clue.marks.empty() && splitEnumeration(clue.text).text == wording &&
            clue.text.find(wording) == text.find(wording))
            marks = clue.marks;
    return marks;
}

} // namespace cwh
