#include "recall/clue_shelf.h"

#include "base/error.h"
#include "base/text.h"

namespace cwh {

ClueShelf::ClueShelf(std::string_view bytes, std::shared_ptr<const void> owner) : owner_(std::move(owner)) {
    if (!bytes.starts_with(shelfSignature))
        fail("these are not clues that this version reads");
    bytes.remove_prefix(shelfSignature.size());
    for (LineTable& next : tables_)
        next = LineTable::take(bytes);
    records_ = PackedArray<ClueRecord>(line(ShelfTable::Records, 0));
}

ClueShelf ClueShelf::fromBytes(std::string bytes) {
    const auto owner = std::make_shared<const std::string>(std::move(bytes));
    return {*owner, owner};
}

ClueRun ClueShelf::cluesOf(std::string_view letters) const {
    const std::uint32_t first = answerFrom(symbolCount(letters), letters);
    std::uint32_t end = first;
    while (!letters.empty() && gridForm(end) == letters)
        ++end;
    return cluesBetween(first, end);
}

ClueRun ClueShelf::cluesOfLengths(int least, int most) const {
    return cluesBetween(answerFrom(least, {}), answerFrom(most + 1, {}));
}

PackedArray<Posting> ClueShelf::postings(std::uint32_t key, ClueRun among) const {
    const PackedArray<Posting> postings(line(ShelfTable::Postings, 0));
    const auto countBefore = [&](Posting bound) {
        return partitionPoint(postings.size(), [&](std::size_t at) { return postings[at] < bound; });
    };
    return postings.first(countBefore({key, among.end})).from(countBefore({key, among.begin}));
}

std::uint32_t ClueShelf::answerFrom(int length, std::string_view spelling) const {
    return static_cast<std::uint32_t>(partitionPoint(answerCount(), [&](std::size_t number) {
        const std::string_view other = gridForm(static_cast<std::uint32_t>(number));
        return std::pair(symbolCount(other), other) < std::pair(length, spelling);
    }));
}

ClueRun ClueShelf::cluesBetween(std::uint32_t firstAnswer, std::uint32_t endAnswer) const {
    const PackedArray<std::uint32_t> firstClues(line(ShelfTable::FirstClues, 0));
    const std::uint32_t end = std::min(firstClues[endAnswer], all().end);
    return {std::min(firstClues[firstAnswer], end), end};
}

} // namespace cwh
