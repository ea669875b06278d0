#include "solving/hints.h"

#include "base/text.h"
#include "board/markup.h"
#include "board/solving.h"
#include "solving/answer_description.h"
#include "solving/entry_choice.h"
#include "solving/inference.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace cwh {
namespace {

/// Below this a guess would mislead far more often than help, so none is given.
constexpr float leastConfidenceOffered = 0.05F;

/// Ends a sentence. An estimate never claims 0% or 100%.
std::string withConfidence(std::string_view sentence, std::optional<float> confidence) {
    if (!confidence)
        return fmt::format("{}.", sentence);
    return fmt::format("{} ({}% sure).", sentence, std::clamp(std::lround(*confidence * 100), 1L, 99L));
}

/// The hints about one entry: from its answer, or else from an inference whose first entry it is.
class EntryHints {
public:
    EntryHints(const Puzzle& puzzle, const Slot& slot, const Knowledge& knowledge,
               std::optional<Inference> inference)
        : puzzle_(puzzle), grid_(puzzle.grid), slot_(slot), knowledge_(knowledge),
          inference_(std::move(inference)) {}

    Hint give(HintStep step) const {
        if (step == HintStep::Mistakes)
            return mistakes();
        if (step == HintStep::Letter)
            return inference_ ? likelyLetter(*inference_) : knownLetter();
        if (wordConfidence().value_or(1) < leastConfidenceOffered)
            return tooLittleKnown();
        if (step == HintStep::Kind)
            return kind();
        if (step == HintStep::Definition)
            return meaning();
        return wholeWord();
    }

private:
    Hint say(std::string_view sentence, std::optional<float> confidence = {}) const {
        return {.text = withConfidence(sentence, confidence), .slot = slot_, .confidence = confidence};
    }

    Hint tooLittleKnown() const {
        Hint hint =
            say(fmt::format("There is too little to go on for {}; try its crossings first", slot_.name()));
        hint.confidence = 0;
        return hint;
    }

    Hint nothingToAdd(std::optional<float> confidence) const {
        return say(fmt::format("{} is complete and right", slot_.name()), confidence);
    }

    std::optional<float> wordConfidence() const {
        return inference_ ? std::optional(inference_->words.front().confidence) : std::nullopt;
    }

    DescribedAnswer answer() const {
        const std::string known = spell(grid_, slot_, Layer::Answers);
        const auto word = inference_ ? inference_->words.front().word : knowledge_.words.find(known);
        const Clue& clue = puzzle_.clue(slot_);
        return {.display = word ? knowledge_.words.display(*word) : "",
                .gridForm = word ? knowledge_.words.gridForm(*word) : known,
                .clue = plainFromMarkup(clue.text),
                .enumeration = clue.enumeration};
    }

    /// That no guess in the entry is wrong.
    float chanceAllRight(const Inference& inference) const {
        float chance = 1;
        for (const Position at : slot_.cells()) {
            if (!grid_[at].answer.empty())
                chance *= isWrong(grid_[at]) ? 0 : 1;
            else if (inference.guesses.contains(at))
                chance *= inference.guesses.at(at);
        }
        return chance;
    }

    Hint mistakes() const {
        if (!hasGuesses(grid_, slot_))
            return say(fmt::format("You have no letters in {} yet", slot_.name()));
        bool anyWrong = std::ranges::any_of(slot_.cells(), [&](Position at) { return isWrong(grid_[at]); });
        std::optional<float> confidence;
        if (inference_ && !anyWrong) {
            const float allRight = chanceAllRight(*inference_);
            anyWrong = allRight < 1 - allRight;
            confidence = std::max(allRight, 1 - allRight);
        }
        return say(anyWrong ? fmt::format("At least one letter in {} is wrong", slot_.name())
                            : fmt::format("Your letters in {} are right so far", slot_.name()),
                   confidence);
    }

    /// What the dictionary lacks is a fact, whatever the confidence in the word.
    Hint sayLacking(std::string_view sentence) const {
        Hint hint = say(sentence);
        hint.confidence = wordConfidence();
        return hint;
    }

    Hint kind() const {
        const std::string text = describeKind(answer(), knowledge_.definitions, knowledge_.meanings);
        if (text.empty())
            return sayLacking(fmt::format("The dictionary gives no kind for {}; it may be a name or a phrase",
                                          slot_.name()));
        return say(fmt::format("{} is {}", slot_.name(), text), wordConfidence());
    }

    Hint meaning() const {
        const auto [text, isCue] = describeMeaning(answer(), knowledge_.definitions, knowledge_.meanings);
        if (text.empty())
            return sayLacking(
                fmt::format("The dictionary has nothing to add to the clue of {}", slot_.name()));
        return say(isCue ? fmt::format("Another clue for {}: {}", slot_.name(), text)
                         : fmt::format("{} means: {}", slot_.name(), text),
                   wordConfidence());
    }

    Hint letterAt(Position at, const std::string& letter, std::optional<float> confidence) const {
        Hint hint = say(fmt::format("Letter {} of {} is {}", slot_.offsetOf(at) + 1, slot_.name(), letter),
                        confidence);
        hint.letters = {{at, letter}};
        return hint;
    }

    Hint knownLetter() const {
        const std::optional<Position> at = mostTellingCell(grid_, slot_, knowledge_);
        return at ? letterAt(*at, grid_[*at].answer, std::nullopt) : nothingToAdd(std::nullopt);
    }

    /// A letter that may be wrong is the more useful the surer it is.
    Hint likelyLetter(const Inference& inference) const {
        std::vector<Position> cells = slot_.cells();
        std::erase_if(cells, [&](Position at) {
            return !needsLetter(grid_[at]) && !(inference.cells.at(at).doubtful && grid_[at].answer.empty());
        });
        if (cells.empty())
            return nothingToAdd(chanceAllRight(inference));
        const auto known =
            std::ranges::find_if(cells, [&](Position at) { return !grid_[at].answer.empty(); });
        if (known != cells.end())
            return letterAt(*known, grid_[*known].answer, std::nullopt);
        const Position at =
            std::ranges::max(cells, {}, [&](Position cell) { return inference.cells.at(cell).confidence; });
        const CellBelief& belief = inference.cells.at(at);
        return belief.confidence < leastConfidenceOffered ? tooLittleKnown()
                                                          : letterAt(at, belief.letter, belief.confidence);
    }

    Hint wholeWord() const {
        const std::string word = answer().gridForm;
        const std::u32string letters = toUtf32(word);
        Hint hint = say(fmt::format("{} is {}", slot_.name(), word), wordConfidence());
        for (const Position at : slot_.cells()) {
            const Cell& cell = grid_[at];
            const std::string letter = inference_ ? toUtf8(letters[slot_.offsetOf(at)]) : cell.answer;
            if (!cell.given && cell.guess != letter)
                hint.letters.emplace_back(at, letter);
        }
        return hint;
    }

    const Puzzle& puzzle_;
    const Grid& grid_;
    Slot slot_;
    const Knowledge& knowledge_;
    std::optional<Inference> inference_;
};

Hint recommend(const Grid& grid, const EntryChoice& choice) {
    const Slot& slot = choice.slot;
    const int letters = lettersIn(grid, slot);
    Hint hint{.text = fmt::format("Try {}", slot.name()), .slot = slot};
    if (letters == slot.length)
        hint.text += " again";
    else if (letters > 0)
        hint.text += fmt::format(": you have {} of its {} letters", letters, slot.length);
    hint.text += '.';
    if (!isFull(grid, slot, Layer::Answers)) {
        hint.confidence = choice.confidence;
        hint.text += ' ' + withConfidence("One word fits it best", choice.confidence);
    }
    return hint;
}

} // namespace

Hint giveHint(const Puzzle& puzzle, const std::optional<Slot>& slot, HintStep step,
              const Knowledge& knowledge, const std::stop_token& stop) {
    if (!slot || step == HintStep::NextEntry) {
        const std::optional<EntryChoice> choice = chooseEntry(puzzle, knowledge, stop);
        if (!choice)
            return {stop.stop_requested() ? "" : "No entry is left to fill."};
        return step == HintStep::NextEntry ? recommend(puzzle.grid, *choice)
                                           : giveHint(puzzle, choice->slot, step, knowledge, stop);
    }
    std::optional<Inference> inference;
    if (!isFull(puzzle.grid, *slot, Layer::Answers)) {
        inference = infer(puzzle, neighbourhoodOf(puzzle.grid, *slot), knowledge, stop);
        if (!inference)
            return {};
    }
    return EntryHints(puzzle, *slot, knowledge, std::move(inference)).give(step);
}

} // namespace cwh
