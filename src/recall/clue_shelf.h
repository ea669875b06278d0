#pragma once

#include "meanings/line_table.h"
#include "meanings/meaning_format.h"
#include "recall/shelf_format.h"

#include <memory>

namespace cwh {

/// Clue numbers, from `begin` up to but not including `end`.
struct ClueRun {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
};

/// Reads the output of compileShelf() in place. Any number is safe to pass, and corruption only gives wrong
/// results. Any thread may read it.
class ClueShelf {
public:
    /// `owner` keeps the bytes alive. Throws if they are truncated or in another format.
    ClueShelf(std::string_view bytes, std::shared_ptr<const void> owner);
    static ClueShelf fromBytes(std::string bytes);

    ClueRun all() const { return {0, static_cast<std::uint32_t>(records_.size())}; }
    int answerCount() const { return table(ShelfTable::Answers).size(); }
    std::string_view answer(std::uint32_t number) const { return line(ShelfTable::Answers, number); }
    std::string_view gridForm(std::uint32_t answer) const { return line(ShelfTable::GridForms, answer); }
    ClueRun cluesOfAnswer(std::uint32_t number) const { return cluesBetween(number, number + 1); }
    /// Those of every answer with this grid form.
    ClueRun cluesOf(std::string_view letters) const;
    ClueRun cluesOfLengths(int least, int most) const;

    ClueRecord record(std::uint32_t clue) const { return records_[clue]; }
    std::string_view text(std::uint32_t clue) const { return line(ShelfTable::Texts, clue); }
    PackedArray<CueWord> words(std::uint32_t clue) const {
        return PackedArray<CueWord>(line(ShelfTable::Words, clue));
    }
    /// Those of the clues that have the key, in order.
    PackedArray<Posting> postings(std::uint32_t key, ClueRun among) const;

    PackedArray<Batch> batches() const { return PackedArray<Batch>(line(ShelfTable::Batches, 0)); }
    std::string_view date(std::uint32_t batch) const { return line(ShelfTable::Dates, batch); }
    std::string_view source(std::uint32_t batch) const { return line(ShelfTable::Sources, batch); }

private:
    const LineTable& table(ShelfTable which) const { return tables_[static_cast<std::size_t>(which)]; }
    std::string_view line(ShelfTable which, std::uint32_t number) const {
        return table(which).line(static_cast<int>(number));
    }
    /// The number of the first answer that is not before one of this length and spelling.
    std::uint32_t answerFrom(int length, std::string_view spelling) const;
    ClueRun cluesBetween(std::uint32_t firstAnswer, std::uint32_t endAnswer) const;

    std::shared_ptr<const void> owner_;
    std::array<LineTable, static_cast<std::size_t>(ShelfTable::Count)> tables_;
    PackedArray<ClueRecord> records_;
};

} // namespace cwh
