#include "model/hint_session.h"

#include "services/qt_text.h"
#include "solving/entry_choice.h"
#include "solving/hint_steps.h"

namespace cwh {

HintSession::HintSession(Workspace& workspace)
    : workspace_(workspace), job_(workspace.jobs, tr("Finding a hint")) {
    connect(&workspace.document, &Document::replaced, this, &HintSession::forget);
    connect(&workspace.document, &Document::changed, this, [this] {
        // The hint on its way is about a board that is gone.
        job_.cancel();
        if (workspace_.document.mode() == Mode::Edit)
            threads_.clear();
        emit changed();
    });
    connect(&workspace.cursor, &Cursor::moved, this, &HintSession::changed);
}

void HintSession::ask(HintStep step) {
    job_.start(
        [puzzle = workspace_.document.puzzle(), slot = workspace_.cursor.slot(), step,
         knowledge = workspace_.lexicon.knowledge()](const JobContext& context) {
            return giveHint(puzzle, slot, step, knowledge, context.stopToken());
        },
        [this, step](const Hint& hint) { receive(step, hint); });
    emit asked();
    emit changed();
}

void HintSession::askForMore() {
    const Grid& grid = workspace_.document.grid();
    const auto slot = workspace_.cursor.slot();
    ask(slot && needsLetters(grid, *slot) ? stepAfter(grid, *slot, threads_[slot->key()].last)
                                          : HintStep::NextEntry);
}

QStringList HintSession::told() const {
    const auto thread = threads_.find(entryKey());
    return thread == threads_.end() ? QStringList() : thread->second.told;
}

std::optional<SlotKey> HintSession::entryKey() const {
    const auto slot = workspace_.cursor.slot();
    return slot ? std::optional(slot->key()) : std::nullopt;
}

void HintSession::receive(HintStep step, const Hint& hint) {
    if (hint.slot && hint.slot != workspace_.cursor.slot())
        workspace_.cursor.select(*hint.slot);
    if (!hint.text.empty()) {
        Thread& thread = threads_[entryKey()];
        thread.told.removeAll(qt(hint.text));
        thread.told << qt(hint.text);
        thread.last = step;
    }
    workspace_.document.edit(tr("Hint"), [&](Puzzle& puzzle) { takeHint(puzzle.grid, hint); });
    emit changed();
}

void HintSession::forget() {
    job_.cancel();
    threads_.clear();
}

} // namespace cwh
