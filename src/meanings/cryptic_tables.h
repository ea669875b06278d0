#pragma once

#include "meanings/meanings.h"

// The conventions of cryptic clues. Phrases and words are looked up by their grid form, and the views that
// come back last as long as the Meanings.
namespace cwh {

/// What a phrase can tell the solver to do. Each has a file in dictionaries/cryptic/indicators.
enum class Signal : std::uint8_t {
    Anagram,
    Hidden,
    Reversal,
    Homophone,
    Around, ///< "A holding B"
    Inside, ///< "A entering B"
    First,
    Last,
    Ends,
    Middle,
    Odd,
    Even,
    Alternate,
    Behead,
    Curtail,
    Peel,
    Gut,
    Half,
    Without,   ///< "A losing B"
    Leaving,   ///< "B leaving A"
    Gone,      ///< "A, B removed"
    Replacing, ///< "new for old"
    Replaced,  ///< "old becoming new"
    Cycle,
    Before, ///< "A and B"
    After,  ///< "B following A"
    Front,  ///< "B, A first"
    Back,   ///< "B last, A"
    Link,   ///< Between the definition and the wordplay.
    Filler,
    Example, ///< "perhaps"
    Count,
};

inline constexpr std::size_t signalCount = static_cast<std::size_t>(Signal::Count);

/// For each Signal: 2 if setters use the phrase for it all the time, 1 if now and then, and otherwise 0.
using SignalStrengths = std::array<std::uint8_t, signalCount>;

/// Letters that a phrase stands for by the setters' conventions.
struct StockPiece {
    enum class Table : std::uint8_t { Abbreviations, Pieces, Phrases };

    std::string_view letters;
    Table table = Table::Pieces;
    /// Its place on the table's line, from 0.
    int rank = 0;
};

SignalStrengths signalsOf(std::string_view phrase, const Meanings& meanings);
std::vector<StockPiece> piecesFor(std::string_view phrase, const Meanings& meanings);
/// How setters clue these letters, as written and the likeliest first: "sailor" for AB.
std::vector<std::string_view> phrasesFor(std::string_view letters, const Meanings& meanings);
/// The grid forms of the other words and phrases that are pronounced like this one.
std::vector<std::string_view> soundsLike(std::string_view word, const Meanings& meanings);

} // namespace cwh
