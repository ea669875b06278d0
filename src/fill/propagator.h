#pragma once

#include "fill/problem.h"
#include "fill/word_sets.h"

namespace cwh {

/// A set of a problem's entries.
class EntrySet {
public:
    void reset(int entries) { bits_.assign((entries + laneBits - 1) / laneBits, 0); }
    bool has(int entry) const {
        return entry >= 0 && ((bits_[entry / laneBits] >> (entry % laneBits)) & 1) != 0;
    }
    void add(int entry) { bits_[entry / laneBits] |= std::uint64_t{1} << (entry % laneBits); }
    void add(const EntrySet& other) {
        for (std::size_t lane = 0; lane < bits_.size(); ++lane)
            bits_[lane] |= other.bits_[lane];
    }

private:
    std::vector<std::uint64_t> bits_;
};

/// Arc consistency between entries and squares (AC-3, smallest domain first), with no word used twice. Every
/// change is recorded on a trail, so that it can be undone and a failure traced to its causes.
class Propagator {
public:
    /// Where a square lies in one of its entries.
    struct Place {
        int entry = Problem::none;
        int position = 0;
    };

    explicit Propagator(const Vocabulary& vocabulary) : vocabulary_(vocabulary) {}

    /// The problem must outlive its use here. False if the initial propagation fails.
    bool load(const Problem& problem);

    /// Opens a level and narrows a square to some of its letters. False if that fails. Either way pop()
    /// undoes it.
    bool push(int square, SymbolSet letters);
    void pop();
    int depth() const { return static_cast<int>(levels_.size()) - 1; }

    /// After a failure: the entry that ran out of words, and its most recently narrowed square.
    int failedEntry() const { return failedEntry_; }
    int failedSquare() const { return failedSquare_; }
    /// Adds the entries that narrowed those in the set, directly or not, at the top level.
    void traceCauses(EntrySet& entries) const;

    SymbolSet letters(int square) const { return letters_[square]; }
    /// The second is empty for an unchecked square, and both are for one that no entry covers.
    const std::array<Place, 2>& places(int square) const { return places_[square]; }
    int size(int entry) const { return domains_[entry].size; }
    /// The candidate with the highest score.
    int bestWord(int entry) const;
    int bestScore(int entry) const { return entries_[entry].index->scores[bestWord(entry)]; }
    /// The entries reduced to a single word, in the order that this happened.
    const std::vector<int>& settled() const { return settled_; }
    /// The index in settled() of the first entry added at the top level.
    std::size_t firstNewlySettled() const { return levels_.back().settled; }
    /// Adds each candidate's weight to the sum for its letter at `place`.
    void weigh(Place place, const float* laneWeights, LetterWeights& sums) const;

private:
    /// The candidates of an entry, at an offset into one of the two arenas.
    struct Domain {
        int size = 0;
        /// The size of the bitset; 0 once the domain is stored as a list.
        int blocks = 0;
        std::size_t offset = 0;
    };
    /// A square lost letters, or else the entry `target` lost a word that `cause` took.
    struct Event {
        int square;
        int cause;
        int target;
        SymbolSet before;
    };
    struct Level {
        std::size_t domainTrail = 0;
        std::size_t events = 0;
        std::size_t settled = 0;
        std::size_t bitsUsed = 0;
        std::size_t listsUsed = 0;
    };
    struct EntryState {
        const LengthIndex* index = nullptr;
        /// An index into lost_.
        int firstPosition = 0;
        int lastSquare = Problem::none;
        bool queued = false;
        /// Its candidates changed other than through its squares.
        bool stale = false;
    };

    void layOut();
    void stock(int entry);
    bool propagate();
    bool revise(int entry);
    bool filterBits(int entry);
    bool filterList(int entry);
    void narrowSquares(int entry);
    void narrow(int square, SymbolSet letters, int cause);
    void withhold(int entry);
    void enqueue(int entry);

    WordBitsView bitsOf(const Domain& domain) const {
        return {&bits_[domain.offset], static_cast<std::size_t>(domain.blocks)};
    }
    WordIndexes listOf(const Domain& domain) const {
        return {&lists_[domain.offset], static_cast<std::size_t>(domain.size)};
    }
    /// Copy on write: both give the entry storage owned by the top level, which may be changed in place.
    WordBitsRef ownBits(int entry);
    std::uint32_t* ownList(int entry);
    std::size_t allocateBits(int blocks);
    std::size_t allocateList(int words);

    const Vocabulary& vocabulary_;
    const Problem* problem_ = nullptr;
    std::vector<std::array<Place, 2>> places_;
    std::vector<EntryState> entries_;
    std::map<int, std::vector<int>> entriesByLength_;

    std::vector<SymbolSet> letters_;
    std::vector<Domain> domains_;
    /// For each position of each entry, the letters that its square has lost since the entry was revised.
    std::vector<SymbolSet> lost_;
    std::vector<int> queue_;
    std::vector<int> settled_;

    WordBits bits_;
    std::vector<std::uint32_t> lists_;
    std::size_t bitsUsed_ = 0;
    std::size_t listsUsed_ = 0;
    std::vector<std::pair<int, Domain>> domainTrail_;
    std::vector<Event> events_;
    std::vector<Level> levels_;
    int failedEntry_ = Problem::none;
    int failedSquare_ = Problem::none;
};

} // namespace cwh
