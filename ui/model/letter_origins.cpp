#include "model/letter_origins.h"

#include "fill/fill_plan.h"

#include <QScopedValueRollback>

namespace cwh {

LetterOrigins::LetterOrigins(Document& document)
    : document_(document), shown_(asAnswers(document.grid(), document.layer())) {
    connect(&document, &Document::replaced, this, [this] {
        filled_.clear();
        typedWords_.clear();
    });
    connect(&document, &Document::changed, this, &LetterOrigins::followChange);
    connect(&document, &Document::edited, this, &LetterOrigins::noteTypedWords);
}

void LetterOrigins::takeFill(const QString& description, const Grid& filled) {
    const Grid before = shown_;
    const QScopedValueRollback whileFilling(filling_, true);
    document_.edit(description,
                   [&](Puzzle& puzzle) { cwh::takeFill(puzzle.grid, filled, document_.layer()); });
    for (const Position at : filled.positions())
        if (!filled[at].answer.empty() && filled[at].answer != before[at].answer)
            filled_[at] = filled[at].answer;
    // A word typed into open space becomes an entry only now, with the fill's blocks.
    const SlotMap earlier(before);
    for (const Slot& slot : document_.slotMap().all())
        if (isFull(before, slot, Layer::Answers) &&
            earlier.find(slot.key()).value_or(Slot()).length != slot.length)
            typedWords_.insert(spell(before, slot, Layer::Answers));
}

void LetterOrigins::takeAsFilledAround(const std::vector<Slot>& own) {
    for (const Position at : shown_.positions())
        if (shown_.isOpen(at))
            filled_[at] = shown_[at].answer;
    for (const Slot& slot : own) {
        adopt(slot);
        typedWords_.insert(spell(shown_, slot, Layer::Answers));
    }
}

void LetterOrigins::adopt(const Slot& slot) {
    for (const Position at : slot.cells())
        filled_.erase(at);
}

void LetterOrigins::followChange() {
    previous_ = std::exchange(shown_, asAnswers(document_.grid(), document_.layer()));
    std::erase_if(filled_, [&](const auto& written) {
        const auto& [at, letter] = written;
        return !shown_.isOpen(at) || shown_[at].given || shown_[at].answer != letter;
    });
}

void LetterOrigins::noteTypedWords() {
    if (filling_)
        return;
    const auto isNew = [&](Position at) {
        return !previous_.contains(at) || previous_[at].answer != shown_[at].answer;
    };
    for (const Slot& slot : document_.slotMap().all())
        if (std::ranges::any_of(slot.cells(), isNew) && isFull(shown_, slot, Layer::Answers))
            typedWords_.insert(spell(shown_, slot, Layer::Answers));
}

} // namespace cwh
