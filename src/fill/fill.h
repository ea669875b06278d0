#pragma once

#include "board/editing.h"
#include "words/word_list.h"

#include <chrono>
#include <functional>
#include <stop_token>
#include <variant>

// A fill works on a grid's answers. It never changes one that is there, and uses no entry twice. An entry
// that is complete already need not be in the list.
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
    /// The cells to fill; empty for all. Entries that run out of the region are left with a match.
    std::vector<Position> region;
    /// For a first fill.
    Seconds timeout{60};
    /// Then for a better one.
    Seconds improve{1};
    /// With one thread and no improving, a seed always gives the same fill.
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

/// A cause of failure that shows in the first slot of a conflict, or for a Repeat in both.
struct Obstacle {
    enum class Kind : std::uint8_t { TooLong, NoWordOfLength, ForeignLetter, Repeat, NoWordLeft };
    Kind kind = Kind::NoWordLeft;
    /// The foreign letter, the repeated word, or the pattern for which no word is left.
    std::string letters;
    /// In letters, of which a rebus has several: the entry, and the list's longest word.
    int length = 0;
    int longestWord = 0;
};

/// Proved, never guessed.
struct Impossible {
    /// Slots that cannot all be filled, whatever happens in the others. explain() makes the set small.
    std::vector<Slot> conflict;
    std::optional<Obstacle> obstacle;
};

struct TimedOut {};
struct Cancelled {};

using FillResult = std::variant<Filled, Impossible, TimedOut, Cancelled>;

/// Gets the first fill, then better ones at most every 50 ms; from any thread, but one call at a time.
using FillProgress = std::function<void(const Filled&)>;

/// If it is stopped while improving, the result is the best fill so far. Throws if the list is empty.
FillResult fill(const FillRequest& request, const std::stop_token& stop = {},
                const FillProgress& progress = {});

} // namespace cwh
