#pragma once

#include "board/puzzle.h"
#include "cryptic/parse.h"
#include "solving/answer_description.h"
#include "solving/knowledge.h"

#include <stop_token>
#include <variant>

namespace cwh {

/// In the order in which they are given.
enum class HintStep : std::uint8_t {
    NextEntry,
    Mistakes,
    Kind,
    /// For a cryptic clue, which of its words are the definition.
    Definition,
    // These three are for cryptic clues.
    Wordplay,
    Indicator,
    Pieces,
    Letter,
    Word,
};

constexpr bool isAboutWordplay(HintStep step) {
    return step == HintStep::Wordplay || step == HintStep::Indicator || step == HintStep::Pieces;
}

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
    /// For a cryptic clue with a complete parse.
    std::string wordplay{};
};

// Of a cryptic clue. Each holds only what its own step reveals.
struct DefinedBy {
    /// Empty if the whole clue is the definition.
    std::string words;
    /// The wordplay accounts for the rest of the clue.
    bool isConfirmed = false;
};
struct Devices {
    /// Each once, the outermost first. A double definition has only SecondDefinition.
    std::vector<Device> devices;
};
struct Indicators {
    /// In the clue's order. Empty if the wordplay needs none.
    std::vector<std::string> phrases;
};
struct Pieces {
    struct Piece {
        std::string words;
        /// What the words stand for. Empty if their own letters are used, or it would show the answer.
        std::string letters;
        bool isLiteral = false;
    };
    /// In the clue's order.
    std::vector<Piece> pieces;
};
struct OtherDefinition {
    std::string words;
};
/// No complete parse was found, so there is nothing to say about the wordplay.
struct NotParsed {};
} // namespace fact

using HintFact = std::variant<fact::GridFinished, fact::TryEntry, fact::TooLittleKnown, fact::EntryFinished,
                              fact::NoLetters, fact::Mistakes, AnswerKind, AnswerMeaning, fact::Letter,
                              fact::Word, fact::DefinedBy, fact::Devices, fact::Indicators, fact::Pieces,
                              fact::OtherDefinition, fact::NotParsed>;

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
    /// The words of a cryptic clue that the hint points to, as bytes of its wording.
    std::vector<ClueMark> marks{};
};

/// What to do about a cryptic step that the parse cannot support.
enum class IfNotParsed : std::uint8_t { SaySo, GivePlainStep };

/// Works on the guesses. With no answer, or for NextEntry, it chooses the best entry to try next. Absent if
/// stopped.
std::optional<Hint> giveHint(const Puzzle& puzzle, const std::optional<Answer>& answer, HintStep step,
                             const Knowledge& knowledge, const std::stop_token& stop = {},
                             IfNotParsed ifNotParsed = IfNotParsed::SaySo);

/// Writes the hint's letters as guesses: marked as revealed if certain, and otherwise in pencil.
void takeHint(Grid& grid, const Hint& hint);

/// An estimate never claims 0% or 100%.
int percentSure(float confidence);

} // namespace cwh
