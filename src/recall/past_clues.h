#pragma once

#include "base/spelling.h"
#include "recall/clue_shelf.h"
#include "recall/shelf_compiler.h"

#include <set>

namespace cwh {

/// What must not be seen while one puzzle is worked on; see own_copies.h.
struct Withheld {
    /// Batch ids. None of their clues is seen.
    std::set<std::uint64_t> batches;
    /// Batch ids. Their clues are seen, but for those with one of the wordings.
    std::set<std::uint64_t> mixedBatches;
    std::set<std::uint64_t> wordings;
};

/// The clues of the user's library. Copies share the data, and any thread may read it.
class PastClues {
public:
    /// Has no clues.
    PastClues() = default;
    explicit PastClues(std::vector<ClueShelf> shelves);

    /// The same shelves, with these clues withheld in place of any others.
    PastClues without(Withheld withheld) const;
    std::set<std::string_view> answersOfWithheldClues() const;

    /// Oldest first. They still hold the withheld clues, so ask isSeen().
    std::span<const ClueShelf> shelves() const { return shelves_ ? *shelves_ : std::span<const ClueShelf>(); }
    bool isSeen(const ClueShelf& shelf, const ClueRecord& record) const {
        return !withheld_ || !isWithheld(shelf, record);
    }
    /// How many clues are seen.
    std::int64_t size() const { return size_; }
    bool empty() const { return size_ == 0; }

    /// Calls `visit(shelf, number)` for each seen clue of an answer, however it is written, the last shelf
    /// first, until it returns false.
    template <typename Visit>
    void forEachClueOf(std::string_view answer, Visit visit) const {
        const std::string letters = gridForm(answer);
        for (std::size_t left = shelves().size(); left > 0; --left) {
            const ClueShelf& shelf = shelves()[left - 1];
            const ClueRun run = shelf.cluesOf(letters);
            for (std::uint32_t clue = run.begin; clue < run.end; ++clue)
                if (isSeen(shelf, shelf.record(clue)) && !visit(shelf, clue))
                    return;
        }
    }
    /// Likewise for each clue with this wordingKey(), in no order and to the end.
    template <typename Visit>
    void forEachClueWorded(std::uint64_t wording, Visit visit) const {
        for (const ClueShelf& shelf : wording == 0 ? std::span<const ClueShelf>() : shelves())
            for (const Posting posting : shelf.postings(static_cast<std::uint32_t>(wording), shelf.all()))
                if (const ClueRecord record = shelf.record(posting.clue);
                    record.wording == wording && isSeen(shelf, record))
                    visit(shelf, posting.clue);
    }

    /// The clues of an answer, the newest first, and the undated last.
    std::vector<PastClue> cluesOf(std::string_view answer) const;

private:
    bool isWithheld(const ClueShelf& shelf, const ClueRecord& record) const;

    std::shared_ptr<const std::vector<ClueShelf>> shelves_;
    std::shared_ptr<const Withheld> withheld_;
    std::int64_t size_ = 0;
};

} // namespace cwh
