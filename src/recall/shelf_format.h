#pragma once

#include <cstdint>
#include <string_view>

// A compiled shelf of past clues: a signature, then one LineTable for each ShelfTable. Answers are in order
// of length and then spelling, and clues are numbered in the order of their answers. So the clues of an
// answer, or of a length, are one run of numbers.
namespace cwh {

/// Change it whenever the same clues would compile to other bytes.
inline constexpr std::string_view shelfSignature = "cwh-shelf-1\n";

enum class ShelfTable : std::uint8_t {
    Answers,    ///< A line for each, in accentedForm().
    GridForms,  ///< The same without accents, by which they are ordered and looked up.
    FirstClues, ///< One line: the number of each answer's first clue, and then the number of clues.
    Records,    ///< One line of ClueRecords.
    Texts,      ///< A line for each clue.
    Words,      ///< The CueWords of each clue.
    Postings,   ///< One line of Postings, in order.
    Batches,    ///< One line of Batches.
    Dates,      ///< A line for each batch.
    Sources,    ///< Likewise.
    Count,
};

struct ClueRecord {
    /// See ClueKeys.
    std::uint64_t wording = 0;
    std::uint32_t answer = 0;
    std::uint32_t batch : 24 = 0;
    std::uint32_t wordCount : 8 = 0;
};

/// A clue has this word or wording.
struct Posting {
    std::uint32_t key = 0;
    std::uint32_t clue = 0;
    bool operator<(const Posting& other) const {
        return key != other.key ? key < other.key : clue < other.clue;
    }
};

/// The clues that share a file, a source and a date: a puzzle, where the file tells puzzles apart.
struct Batch {
    /// The same on every shelf that the batch reaches.
    std::uint64_t id = 0;
    std::uint64_t clues = 0;
};

} // namespace cwh
