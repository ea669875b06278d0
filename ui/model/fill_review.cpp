#include "model/fill_review.h"

#include "model/fill_notes.h"

namespace cwh {

FillReview::FillReview(Workspace& workspace) : workspace_(workspace) {
    connect(&workspace.document, &Document::changed, this, &FillReview::refresh);
    connect(&workspace.lexicon, &Lexicon::changed, this, &FillReview::refresh);
}

std::vector<RatedEntry> FillReview::entries() const {
    if (workspace_.document.mode() != Mode::Edit || !workspace_.words().isReady())
        return {};
    return ratedEntries(workspace_.document.grid(), workspace_.words().fillWords());
}

void FillReview::refresh() {
    const bool hasBans = !workspace_.words().active().banned.empty();
    workspace_.annotations.set(Annotations::Source::Bans, hasBans ? banNotes(entries()) : CellNotes());
    emit changed();
}

} // namespace cwh
