#pragma once

#include "board/puzzle.h"
#include "solving/answer_description.h"
#include "solving/knowledge.h"

#include <stop_token>
#include <variant>

namespace cwh {

/// Ordered from least to most revealing.
enum class HintStep : std::uint8_t { NextEntry, Mistakes, Kind, Definition, Letter, Word };

/// The facts that a hint can report. All but the first are about the hint's entry.
namespace fact {
struct GridFinished {};
struct TryEntry {
    /// How many of its cells show a letter.
    int letters = 0;
};
struct TooLittleKnown {};
struct EntryFinished {};
struct NoLetters {};
struct Mistakes {
    bool any = false;
};
struct Letter {
    /// From 0.
    int offset = 0;
    std::string letter;
};
struct Word {
    std::string word;
};
} // namespace fact

using HintFact =
    std::variant<fact::GridFinished, fact::TryEntry, fact::TooLittleKnown, fact::EntryFinished,
                 fact::NoLetters, fact::Mistakes, AnswerKind, AnswerMeaning, fact::Letter, fact::Word>;

struct Hint {
    HintFact fact;
    /// Absent only for GridFinished.
    std::optional<Answer> answer;
    /// For an estimate, the probability that it is right. For TryEntry, the probability that the likeliest
    /// word is the answer.
    std::optional<float> confidence;
    /// Guesses to write, for the last two steps.
    std::vector<std::pair<Position, std::string>> letters;
    /// For an estimated or a recommended word, how many times the library has it clued like this.
    int timesClued = 0;
};

/// Works on the guesses. With no answer, or for NextEntry, it chooses the best entry to try next. Absent if
/// stopped.
std::optional<Hint> giveHint(const Puzzle& puzzle, const std::optional<Answer>& answer, HintStep step,
                             const Knowledge& knowledge, const std::stop_token& stop = {});

/// Writes the hint's letters as guesses: marked as revealed if certain, and otherwise in pencil.
void takeHint(Grid& grid, const Hint& hint);

/// An estimate never claims 0% or 100%.
int percentSure(float confidence);

} // namespace cwh
