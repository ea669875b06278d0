#pragma once

#include "layout/build.h"

#include <array>
#include <climits>

namespace cwh {

/// The smallest rectangle around some cells.
struct Extent {
    int top = INT_MAX;
    int left = INT_MAX;
    int bottom = INT_MIN;
    int right = INT_MIN;

    Extent with(SlotKey place, int length) const {
        const Position last = place.start.moved(place.direction, length - 1);
        return {std::min(top, place.start.row), std::min(left, place.start.col), std::max(bottom, last.row),
                std::max(right, last.col)};
    }
    /// There must be a cell.
    GridSize size() const { return {right - left + 1, bottom - top + 1}; }
};

/// Words laid on an endless plane, where letters touch only inside a word. A layout may drift anywhere, but
/// must span no more than Grid::maxSide.
class CrissCrossBoard {
public:
    using Places = std::vector<std::optional<SlotKey>>;

    explicit CrissCrossBoard(const std::vector<CellTexts>& entries);

    int wordCount() const { return static_cast<int>(words_.size()); }
    int length(int word) const { return static_cast<int>(words_[word].size()); }
    const Places& places() const { return places_; }
    int laidCount() const { return laidCount_; }
    int crossings() const { return crossings_; }
    Extent extent() const;
    /// In how many ways the other words could cross this one.
    int partnersOf(int word) const;

    /// Calls `visit(place, crossings)` for each place where the word would cross another and touch none.
    template <typename Visit>
    void forEachPlace(int word, Visit visit) const {
        for (int offset = 0; offset < length(word); ++offset) {
            for (const auto [other, otherOffset] : uses_[words_[word][offset]]) {
                if (!places_[other])
                    continue;
                const auto [along, start] = *places_[other];
                const SlotKey place{turned(along),
                                    start.moved(along, otherOffset).moved(turned(along), -offset)};
                if (const int crossed = crossingsAt(word, place, offset); crossed > 0)
                    visit(place, crossed);
            }
        }
    }

    void lay(int word, SlotKey place);
    /// Also lifts the words that would be left touching without it.
    void lift(int word);
    /// The laid words that are not joined to the largest group.
    std::vector<int> strays() const;
    void restore(const Places& places);

private:
    static constexpr std::int16_t none = -1;
    /// The plane wraps around, with room for the largest layout and a margin.
    static constexpr int period = 128;
    static_assert(period > Grid::maxSide + 2);

    struct Square {
        int letter = none;
        /// By direction.
        std::array<std::int16_t, 2> words{none, none};

        bool isEmpty() const { return letter == none; }
        int word(Direction direction) const { return words[static_cast<int>(direction)]; }
    };
    struct LetterUse {
        int word;
        int offset;
    };

    static int indexOf(Position at) { return (at.row & (period - 1)) * period + (at.col & (period - 1)); }
    const Square& square(Position at) const { return squares_[indexOf(at)]; }
    /// 0 if the word does not fit, or if it has a crossing before `firstCrossing`, so that a place with
    /// several is found once.
    int crossingsAt(int word, SlotKey place, int firstCrossing) const;
    /// The word that crosses a laid one at this letter, or `none`.
    int crosser(int word, int offset) const;
    void erase(int word);

    /// Each distinct text of a cell is a letter, numbered from 0.
    std::vector<std::vector<int>> words_;
    /// By letter.
    std::vector<std::vector<LetterUse>> uses_;
    std::vector<Square> squares_;
    Places places_;
    int laidCount_ = 0;
    int crossings_ = 0;
};

} // namespace cwh
