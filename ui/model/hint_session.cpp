#include "model/hint_session.h"

#include "board/clue_text.h"
#include "model/hint_wording.h"

#include <algorithm>

namespace cwh {
namespace {

/// New marks replace those that they overlap, since an estimated answer may change between hints.
void addHintMarks(MarkedClue& clue, std::string wording, const std::vector<ClueMark>& added) {
    if (clue.text != wording)
        clue = {std::move(wording), {}};
    for (const ClueMark& mark : added) {
        std::erase_if(clue.marks, [&](const ClueMark& old) {
            return old.range.begin < mark.range.end && mark.range.begin < old.range.end;
        });
        clue.marks.push_back(mark);
    }
    std::ranges::sort(clue.marks, {}, [](const ClueMark& mark) { return mark.range.begin; });
}

} // namespace

HintSession::HintSession(Workspace& workspace)
    : workspace_(workspace), job_(workspace.jobs, tr("Finding a hint")) {
    connect(&workspace.document, &Document::replaced, this, &HintSession::forget);
    connect(&workspace.document, &Document::changed, this, [this] {
        // A pending hint would be about an outdated board.
        job_.cancel();
        if (workspace_.document.mode() == Mode::Edit)
            forget();
        emit changed();
    });
    connect(&workspace.words(), &PuzzleWords::styleChosen, this, [this] {
        forget();
        emit changed();
    });
    connect(&workspace.cursor, &Cursor::moved, this, &HintSession::markClue);
    connect(&workspace.cursor, &Cursor::moved, this, &HintSession::changed);
}

void HintSession::ask(HintStep step, IfNotParsed ifNotParsed) {
    job_.start(
        [puzzle = workspace_.document.puzzle(), answer = workspace_.cursor.answer(), step, ifNotParsed,
         knowledge = workspace_.words().knowledge()](const JobContext& context) {
            return giveHint(puzzle, answer, step, knowledge, context.stopToken(), ifNotParsed);
        },
        [this, step](const std::optional<Hint>& hint) {
            if (hint)
                receive(step, *hint);
            emit changed();
        },
        [this](const QString& message) {
            emit workspace_.notices.warned(message);
            emit changed();
        });
    emit asked();
    emit changed();
}

void HintSession::askForMore() {
    const ClueStyle style = workspace_.words().isCryptic() ? ClueStyle::Cryptic : ClueStyle::Plain;
    ask(ladder_.stepAt(workspace_.document.grid(), workspace_.cursor.answer(), style),
        IfNotParsed::GivePlainStep);
}

QStringList HintSession::told() const {
    const auto found = told_.find(entryKey());
    return found == told_.end() ? QStringList() : found->second;
}

std::optional<SlotKey> HintSession::entryKey() const {
    const auto answer = workspace_.cursor.answer();
    return answer ? std::optional(answer->head().key()) : std::nullopt;
}

void HintSession::receive(HintStep step, const Hint& hint) {
    if (hint.answer && hint.answer != workspace_.cursor.answer())
        workspace_.cursor.select(hint.answer->head());
    ladder_.record(step, hint);
    const QString text = describeHint(hint);
    QStringList& sentences = told_[entryKey()];
    sentences.removeAll(text);
    sentences << text;
    if (hint.answer && !hint.marks.empty()) {
        addHintMarks(marked_[entryKey()], wordingOf(workspace_.document.puzzle().clue(hint.answer->head())),
                     hint.marks);
        markClue();
    }
    workspace_.document.edit(tr("Hint"), [&](Puzzle& puzzle) { takeHint(puzzle.grid, hint); });
}

void HintSession::markClue() {
    const auto found = marked_.find(entryKey());
    workspace_.annotations.markClue(Annotations::ClueSource::Hint,
                                    found == marked_.end() ? MarkedClue() : found->second);
}

void HintSession::forget() {
    job_.cancel();
    ladder_ = {};
    told_.clear();
    marked_.clear();
    workspace_.annotations.clear(Annotations::ClueSource::Hint);
}

} // namespace cwh
