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
    rewritten_.clear();
    if (const auto typed = document_.typedCell()) {
        Grid lone(1, 1);
        lone[{}] = document_.grid()[*typed];
        const Cell previous = std::exchange(shown_[*typed], asAnswers(lone, document_.layer())[{}]);
        if (previous.answer != shown_[*typed].answer)
            rewritten_.push_back(*typed);
    } else {
        const Grid previous = std::exchange(shown_, asAnswers(document_.grid(), document_.layer()));
        for (const Position at : shown_.positions())
            if (!previous.contains(at) || previous[at].answer != shown_[at].answer)
                rewritten_.push_back(at);
    }
    std::erase_if(filled_, [&](const auto& written) {
        const auto& [at, letter] = written;
        return !shown_.isOpen(at) || shown_[at].given || shown_[at].answer != letter;
    });
}

void LetterOrigins::noteTypedWords() {
    if (filling_)
        return;
    const SlotMap& map = document_.slotMap();
    std::set<int> touched;
    for (const Position at : rewritten_)
        for (const Direction direction : {Direction::Across, Direction::Down})
            if (const auto index = map.indexAt(at, direction))
                touched.insert(*index);
    for (const int index : touched)
        if (isFull(shown_, map.all()[index], Layer::Answers))
            typedWords_.insert(spell(shown_, map.all()[index], Layer::Answers));
}

} // namespace cwh
