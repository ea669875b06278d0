#pragma once

#include "board/editing.h"
#include "words/word_list.h"

#include <chrono>
#include <functional>
#include <stop_token>
#include <variant>

// A fill works on a grid's answers. It never changes an existing answer, and uses no entry twice. An entry
// that is already complete need not be in the list.
namespace cwh {

using Seconds = std::chrono::duration<double>;

/// The words that a fill may choose.
struct FillWords {
    WordList list;
    WordFilter filter{.searchOnly = false};
    /// Grid forms.
    std::vector<std::string> banned;
    /// Avoids pairs such as EAT and EATING, unless there is no fill without one. For English lists.
    bool avoidNearDuplicates = false;
};

struct FillRequest {
    Grid grid;
    FillWords words;
    /// The cells to fill; empty for all. Entries that extend outside the region will still have a match.
    std::vector<Position> region;
    /// Time limit for finding a first fill.
    Seconds timeout{60};
    /// Time then spent improving it.
    Seconds improve{1};
    /// With one thread and no improvement phase, a seed always gives the same fill.
    int threads = 1;
    std::uint64_t seed = 0;
    /// For the blocks that a repair may add.
    Symmetry symmetry = Symmetry::HalfTurn;
};

struct Filled {
    Grid grid;
    /// Over the entries that the fill chose; 0 if there were none.
    double meanScore = 0;
    int minScore = 0;
};

/// A word that matches an entry, but that a fill may not use.
struct PassedOver {
    enum class Reason : std::uint8_t { Banned, Used, LowScore, Obscure };
    std::string word;
    Reason reason = Reason::Obscure;
};

/// A cause of failure found in the first slot of a conflict, or for a Repeat in both slots.
struct Obstacle {
    enum class Kind : std::uint8_t { TooLong, NoWordOfLength, ForeignLetter, RareLetter, Repeat, NoWordLeft };
    Kind kind = Kind::NoWordLeft;
    /// The letter missing from the list's alphabet or too rare in it, the repeated word, or the pattern with
    /// no word left.
    std::string letters;
    /// Lengths of the entry and of the list's longest word, in letters (a rebus cell has several).
    int length = 0;
    int longestWord = 0;
    /// Where no word is left, the best that matches nonetheless.
    std::optional<PassedOver> passedOver;
};

/// There is provably no fill.
struct Impossible {
    /// Slots that cannot all be filled, regardless of the other slots. explain() shrinks the set.
    std::vector<Slot> conflict;
    std::optional<Obstacle> obstacle;
};

struct TimedOut {};
struct Cancelled {};

using FillResult = std::variant<Filled, Impossible, TimedOut, Cancelled>;

/// Called with the first fill, then with better ones at most every 50 ms; on any thread, never concurrently.
using FillProgress = std::function<void(const Filled&)>;

/// If it is stopped while improving, the result is the best fill so far. Throws if the list is empty.
FillResult fill(const FillRequest& request, const std::stop_token& stop = {},
                const FillProgress& progress = {});

} // namespace cwh
