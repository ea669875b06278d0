#include "words/sequence_search.h"

#include "base/error.h"

#include <algorithm>
#include <array>

// Bit-parallel glob matching, on all the words of a length at once.
//
// Cells at a fixed position are ANDs. Segments between stars use dynamic programming over (segment, shift):
// reach[shift] holds the words in which every segment so far fits, the last at this shift or a smaller one. A
// segment that introduces a digit cannot be summarised that way, as later segments depend on its position.
// There the search tries each shift in turn, looks ahead to prune words that cannot match, and merges its
// branches after the digit's last use.
namespace cwh {
namespace {

/// The fixed overhead of a pass over a bitset, in blocks.
constexpr int passOverhead = 10;
constexpr int unplaced = -1;

/// The position of each digit in the word.
using DigitPlaces = std::array<int, digitSlots>;

/// A set of words for each shift from first() to last(). Each is a superset of the one before.
class Reach {
public:
    explicit Reach(int blocks) : blocks_(blocks) {}

    int first() const { return first_; }
    int last() const { return last_; }
    WordBitsRef at(int shift) { return WordBitsRef(bits_).subspan((shift - first_) * blocks_, blocks_); }
    WordBitsRef atAnyShift() { return at(last_); }

    void clear(int first, int last) {
        resize(first, last);
        std::ranges::fill(bits_, BitBlock{});
    }

    void fill(int first, int last, WordBitsView words) {
        resize(first, last);
        for (int shift = first; shift <= last; ++shift)
            std::ranges::copy(words, at(shift).begin());
    }

private:
    void resize(int first, int last) {
        first_ = first;
        last_ = last;
        bits_.resize(std::max(bits_.size(), (last - first + 1) * blocks_));
    }

    std::size_t blocks_;
    int first_ = 0;
    int last_ = 0;
    WordBits bits_;
};

class SequenceSearch {
public:
    SequenceSearch(const SequencePlan& plan, LetterRows& rows, std::int64_t& budget)
        : plan_(plan), rows_(rows), budget_(budget), blocks_(rows.index().blocks) {}

    void keepMatches(WordBitsRef words) {
        DigitPlaces places;
        places.fill(unplaced);
        required_.clear();
        require(plan_.fromStart, 0, places);
        require(plan_.fromEnd, rows_.index().length, places);
        if (!required_.empty())
            intersectRows(words, required_);
        if (plan_.floating.empty() || !anyBit(words))
            return;
        if (plan_.floating.size() == 1) {
            keepAtAnyShift(words, places);
            return;
        }
        if (std::ranges::any_of(plan_.floating, &FloatingSegment::scopeEnd))
            scratch_.resize(plan_.floating.size(), {Reach(blocks_), Reach(blocks_), WordBits(blocks_)});
        Reach reach(blocks_);
        reach.fill(0, 0, words);
        advance<Digits::Exact>(reach, 0, static_cast<int>(plan_.floating.size()), places);
        std::ranges::copy(reach.atAnyShift(), words.begin());
    }

private:
    /// LookAhead treats digits that have no position yet as wildcards.
    enum class Digits : std::uint8_t { Exact, LookAhead };

    /// Working storage for the branches of one segment.
    struct Scratch {
        Reach branch;
        Reach joined;
        WordBits words;
    };

    int slackOf(int segment) const { return rows_.index().length - plan_.floating[segment].sequenceCells; }

    /// Adds the sets that a word must be in to pass `tests` at this shift. Records the positions of new
    /// digits.
    void require(std::span<const CellTest> tests, int shift, DigitPlaces& places) {
        for (const auto& [offset, digit, symbols] : tests) {
            const int position = offset + shift;
            if (digit == 0)
                required_.push_back(rows_.withOneOf(position, symbols).data());
            else if (places[digit] == unplaced)
                places[digit] = position;
            else
                required_.push_back(rows_.withSameLetter(places[digit], position).data());
        }
    }

    BitRows rowsFor(std::span<const CellTest> tests, int shift, DigitPlaces& places) {
        required_.clear();
        require(tests, shift, places);
        return required_;
    }

    /// A lone segment needs no table of shifts: one pass tries them all.
    void keepAtAnyShift(WordBitsRef words, const DigitPlaces& places) {
        required_.clear();
        required_.reserve((slackOf(0) + 1) * plan_.floating.front().tests.size());
        for (int shift = 0; shift <= slackOf(0); ++shift) {
            DigitPlaces local = places;
            require(plan_.floating.front().tests, shift, local);
        }
        if (!required_.empty())
            intersectAnyGroup(words, required_, required_.size() / (slackOf(0) + 1));
    }

    /// Advances `reach` through the segments in [begin, end).
    template <Digits digits>
    void advance(Reach& reach, int begin, int end, const DigitPlaces& places) {
        for (int segment = begin; segment < end;) {
            const FloatingSegment& floating = plan_.floating[segment];
            if (floating.firstInSequence) {
                carried_.assign(reach.atAnyShift().begin(), reach.atAnyShift().end());
                reach.fill(0, slackOf(segment), carried_);
                spend(reach.last() + 1);
            }
            if (digits == Digits::Exact && floating.scopeEnd != 0) {
                branch(reach, segment, places);
                segment = floating.scopeEnd;
            } else {
                sweep(reach, floating.tests, places);
                ++segment;
            }
        }
    }

    void sweep(Reach& reach, std::span<const CellTest> tests, const DigitPlaces& places) {
        WordBitsView earlier;
        for (int shift = reach.first(); shift <= reach.last(); ++shift) {
            DigitPlaces local = places;
            const BitRows rows = rowsFor(tests, shift, local);
            if (rows.empty())
                return;
            intersectRows(reach.at(shift), rows, earlier);
            earlier = reach.at(shift);
            spend(static_cast<int>(rows.size()));
        }
    }

    void branch(Reach& reach, int segment, const DigitPlaces& outerPlaces) {
        const int end = plan_.floating[segment].scopeEnd;
        const auto inside = std::span(plan_.floating).subspan(segment + 1, end - segment - 1);
        const bool branchesAgain = std::ranges::any_of(inside, &FloatingSegment::scopeEnd);
        const bool leavesSequence = std::ranges::any_of(inside, &FloatingSegment::firstInSequence);
        auto& [tried, joined, words] = scratch_[segment];
        joined.clear(leavesSequence ? 0 : reach.first(), slackOf(end - 1));
        for (int shift = reach.first(); shift <= reach.last(); ++shift) {
            DigitPlaces places = outerPlaces;
            std::ranges::copy(reach.at(shift), words.begin());
            intersectRows(words, rowsFor(plan_.floating[segment].tests, shift, places));
            // Skip words already known to finish the scope this early; they can gain nothing.
            const bool lastScope = end == std::ssize(plan_.floating);
            subtract(words, lastScope ? joined.atAnyShift() : joined.at(leavesSequence ? 0 : shift));
            spend(2);
            if (branchesAgain && anyBit(words)) {
                restart(tried, shift, reach.last(), words);
                advance<Digits::LookAhead>(tried, segment + 1, end, places);
                intersect(words, tried.atAnyShift());
            }
            if (!anyBit(words))
                continue;
            restart(tried, shift, reach.last(), words);
            advance<Digits::Exact>(tried, segment + 1, end, places);
            for (int ending = tried.first(); ending <= tried.last(); ++ending)
                unite(joined.at(ending), tried.at(ending));
        }
        std::swap(reach, joined);
    }

    void restart(Reach& reach, int first, int last, WordBitsView words) {
        reach.fill(first, last, words);
        spend(last - first + 1);
    }

    void spend(int passes) {
        // Without branches the work is bounded anyway.
        if (!scratch_.empty() &&
            (budget_ -= static_cast<std::int64_t>(passes) * (blocks_ + passOverhead)) < 0)
            fail("the digits can stand in too many places; use fewer * or give a length");
    }

    const SequencePlan& plan_;
    LetterRows& rows_;
    std::int64_t& budget_;
    int blocks_;
    std::vector<const BitBlock*> required_;
    std::vector<Scratch> scratch_;
    WordBits carried_;
};

} // namespace

void keepSequenceMatches(WordBitsRef words, const SequencePlan& plan, LetterRows& rows,
                         std::int64_t& budget) {
    SequenceSearch(plan, rows, budget).keepMatches(words);
}

} // namespace cwh
