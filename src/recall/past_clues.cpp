#include "recall/past_clues.h"

#include <algorithm>

namespace cwh {

PastClues::PastClues(std::vector<ClueShelf> shelves)
    : shelves_(std::make_shared<const std::vector<ClueShelf>>(std::move(shelves))) {
    for (const ClueShelf& shelf : *shelves_)
        size_ += shelf.all().end;
}

PastClues PastClues::without(Withheld withheld) const {
    PastClues rest;
    rest.shelves_ = shelves_;
    for (const ClueShelf& shelf : shelves())
        rest.size_ += shelf.all().end;
    if (withheld.batches.empty() && withheld.mixedBatches.empty())
        return rest;
    for (const std::uint64_t wording : withheld.wordings)
        rest.forEachClueWorded(wording, [&](const ClueShelf& shelf, std::uint32_t clue) {
            rest.size_ -=
                withheld.mixedBatches.contains(shelf.batches()[shelf.record(clue).batch].id) ? 1 : 0;
        });
    for (const ClueShelf& shelf : shelves())
        for (const Batch batch : shelf.batches())
            if (withheld.batches.contains(batch.id))
                rest.size_ -= static_cast<std::uint32_t>(batch.clues);
    rest.size_ = std::max<std::int64_t>(rest.size_, 0);
    rest.withheld_ = std::make_shared<const Withheld>(std::move(withheld));
    return rest;
}

std::set<std::string_view> PastClues::answersOfWithheldClues() const {
    std::set<std::string_view> answers;
    for (const ClueShelf& shelf : withheld_ ? shelves() : std::span<const ClueShelf>()) {
        bool holdsAny = false;
        for (const Batch batch : shelf.batches())
            holdsAny |= withheld_->batches.contains(batch.id) || withheld_->mixedBatches.contains(batch.id);
        for (std::uint32_t clue = 0; holdsAny && clue < shelf.all().end; ++clue)
            if (const ClueRecord record = shelf.record(clue); isWithheld(shelf, record))
                answers.insert(shelf.answer(record.answer));
    }
    return answers;
}

std::vector<PastClue> PastClues::cluesOf(std::string_view answer) const {
    std::vector<PastClue> clues;
    forEachClueOf(answer, [&](const ClueShelf& shelf, std::uint32_t clue) {
        const std::uint32_t batch = shelf.record(clue).batch;
        clues.push_back({std::string(shelf.answer(shelf.record(clue).answer)), std::string(shelf.text(clue)),
                         std::string(shelf.date(batch)), std::string(shelf.source(batch))});
        return true;
    });
    std::ranges::stable_sort(clues, std::greater(), &PastClue::date);
    return clues;
}

bool PastClues::isWithheld(const ClueShelf& shelf, const ClueRecord& record) const {
    const std::uint64_t batch = shelf.batches()[record.batch].id;
    return withheld_->batches.contains(batch) ||
           (withheld_->mixedBatches.contains(batch) && withheld_->wordings.contains(record.wording));
}

} // namespace cwh
