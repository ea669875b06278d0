#include "solving/hints.h"

#include "base/text.h"
#include "board/clue_text.h"
#include "board/editing.h"
#include "board/markup.h"
#include "board/solving.h"
#include "cryptic/cryptic_ranker.h"
#include "recall/recall_measurer.h"
#include "solving/cryptic_hints.h"
#include "solving/entry_choice.h"
#include "solving/inference.h"

#include <algorithm>
#include <cmath>

namespace cwh {
namespace {

/// Below this a guess would mislead far more often than help, so none is given.
constexpr float leastConfidenceOffered = 0.05F;

int timesCluedAlike(const Puzzle& puzzle, const Answer& entry, std::optional<WordId> word,
                    const Knowledge& knowledge) {
    if (!word || knowledge.pastClues.empty())
        return 0;
    return RecallMeasurer(plainFromMarkup(puzzle.clue(entry.head()).text), knowledge.pastClues,
                          knowledge.meanings)
        .precedentFor(knowledge.words.gridForm(*word))
        .times;
}

/// The hints for one entry: from its answer, or else from an inference in which it is the first entry.
class EntryHints {
public:
    EntryHints(const Puzzle& puzzle, Answer entry, const Knowledge& knowledge,
               std::optional<Inference> inference)
        : puzzle_(puzzle), grid_(puzzle.grid), entry_(std::move(entry)), knowledge_(knowledge),
          inference_(std::move(inference)) {
        if (knowledge.style == ClueStyle::Cryptic)
            parse_ = CrypticRanker(knowledge.words, knowledge.meanings, wordingOf(puzzle.clue(entry_.head())))
                         .parse(answer().gridForm);
    }

    Hint give(HintStep step, IfNotParsed ifNotParsed) const {
        if (step == HintStep::Mistakes)
            return mistakes();
        if (step == HintStep::Letter)
            return oneLetter();
        if (wordConfidence().value_or(1) < leastConfidenceOffered)
            return say(fact::TooLittleKnown{});
        if (step == HintStep::Word)
            return wholeWord();
        if (std::optional<CrypticHint> cryptic = crypticHint(parse_, step))
            return {.fact = std::move(cryptic->fact),
                    .answer = entry_,
                    .confidence = wordConfidence(),
                    .marks = std::move(cryptic->marks)};
        return isAboutWordplay(step) && ifNotParsed == IfNotParsed::SaySo ? say(fact::NotParsed{})
                                                                          : plainHint(step);
    }

private:
    Hint say(HintFact told, std::optional<float> confidence = {}) const {
        return {std::move(told), entry_, confidence};
    }

    std::optional<float> wordConfidence() const {
        return inference_ ? std::optional(inference_->words.front().confidence) : std::nullopt;
    }

    /// The steps about wordplay are replaced by the plain ones that reveal about as much.
    Hint plainHint(HintStep step) const {
        if (step == HintStep::Kind || step == HintStep::Wordplay)
            return sayDescription(describeKind(answer(), knowledge_.definitions, knowledge_.meanings));
        return step == HintStep::Pieces ? oneLetter() : sayDescription(meaning());
    }

    DescribedAnswer answer() const {
        const std::string known = spell(grid_, entry_, Layer::Answers);
        const auto word = inference_ ? inference_->words.front().word : knowledge_.words.find(known);
        const Clue& clue = puzzle_.clue(entry_.head());
        return {.display = word ? knowledge_.words.display(*word) : "",
                .gridForm = word ? knowledge_.words.gridForm(*word) : known,
                .clue = parse_.definition.empty() ? plainFromMarkup(clue.text)
                                                  : std::string(parse_.text(parse_.definition)),
                .enumeration = clue.enumeration};
    }

    AnswerMeaning meaning() const {
        AnswerMeaning found = describeMeaning(answer(), knowledge_.definitions, knowledge_.meanings);
        return found.empty() ? recallMeaning(answer(), knowledge_) : found;
    }

    /// The probability that no guess in the entry is wrong.
    float chanceAllRight(const Inference& inference) const {
        float chance = 1;
        for (const Position at : entry_.cells()) {
            if (!grid_[at].answer.empty())
                chance *= isWrong(grid_, at) ? 0 : 1;
            else if (inference.guesses.contains(at))
                chance *= inference.guesses.at(at);
        }
        return chance;
    }

    Hint mistakes() const {
        if (!hasGuesses(grid_, entry_))
            return say(fact::NoLetters{});
        bool anyWrong = std::ranges::any_of(entry_.cells(), [&](Position at) { return isWrong(grid_, at); });
        std::optional<float> confidence;
        if (inference_ && !anyWrong) {
            const float allRight = chanceAllRight(*inference_);
            anyWrong = allRight < 1 - allRight;
            confidence = std::max(allRight, 1 - allRight);
        }
        return say(fact::Mistakes{anyWrong}, confidence);
    }

    /// An empty description is reported as certain, whatever the confidence in the word.
    Hint sayDescription(const auto& description) const {
        return say(description, description.empty() ? std::nullopt : wordConfidence());
    }

    Hint letterAt(Position at, const std::string& letter, std::optional<float> confidence) const {
        Hint hint = say(fact::Letter{entry_.offsetOf(at), letter}, confidence);
        hint.letters = {{at, letter}};
        return hint;
    }

    Hint oneLetter() const { return inference_ ? likelyLetter(*inference_) : knownLetter(); }

    Hint knownLetter() const {
        const std::optional<Position> at = mostTellingCell(grid_, entry_, knowledge_);
        return at ? letterAt(*at, grid_[*at].fullText(Layer::Answers), std::nullopt)
                  : say(fact::EntryFinished{});
    }

    /// Prefers a letter whose answer is known, and otherwise gives the most confident estimate.
    Hint likelyLetter(const Inference& inference) const {
        std::vector<Position> cells = entry_.cells();
        std::erase_if(cells, [&](Position at) {
            return !needsLetter(grid_, at) && !(inference.cells.at(at).doubtful && grid_[at].answer.empty());
        });
        if (cells.empty())
            return say(fact::EntryFinished{}, chanceAllRight(inference));
        const auto known =
            std::ranges::find_if(cells, [&](Position at) { return !grid_[at].answer.empty(); });
        if (known != cells.end())
            return letterAt(*known, grid_[*known].fullText(Layer::Answers), std::nullopt);
        const Position at =
            std::ranges::max(cells, {}, [&](Position cell) { return inference.cells.at(cell).confidence; });
        const CellBelief& belief = inference.cells.at(at);
        return belief.confidence < leastConfidenceOffered ? say(fact::TooLittleKnown{})
                                                          : letterAt(at, belief.letter, belief.confidence);
    }

    Hint wholeWord() const {
        const std::string word = answer().gridForm;
        const std::u32string letters = toUtf32(word);
        Hint hint =
            say(fact::Word{word, parse_.isComplete ? describeWordplay(parse_) : ""}, wordConfidence());
        if (parse_.isComplete)
            hint.marks = marksOf(parse_);
        if (inference_)
            hint.timesClued = timesCluedAlike(puzzle_, entry_, inference_->words.front().word, knowledge_);
        for (const Position at : entry_.cells()) {
            const Cell& cell = grid_[at];
            const std::string letter =
                inference_ ? toUtf8(letters[entry_.offsetOf(at)]) : cell.fullText(Layer::Answers);
            if (!cell.given && grid_.folded(cell.guess) != grid_.folded(letter))
                hint.letters.emplace_back(at, letter);
        }
        return hint;
    }

    const Puzzle& puzzle_;
    const Grid& grid_;
    Answer entry_;
    const Knowledge& knowledge_;
    std::optional<Inference> inference_;
    /// Empty for a plain clue.
    Parse parse_;
};

Hint recommend(const Puzzle& puzzle, const EntryChoice& choice, const Knowledge& knowledge) {
    const Grid& grid = puzzle.grid;
    const bool isEstimate = !isFull(grid, choice.answer, Layer::Answers);
    return {fact::TryEntry{lettersIn(grid, choice.answer)},
            choice.answer,
            isEstimate ? std::optional(choice.confidence) : std::nullopt,
            {},
            timesCluedAlike(puzzle, choice.answer, choice.word, knowledge)};
}

} // namespace

std::optional<Hint> giveHint(const Puzzle& puzzle, const std::optional<Answer>& answer, HintStep step,
                             const Knowledge& knowledge, const std::stop_token& stop,
                             IfNotParsed ifNotParsed) {
    if (!answer || step == HintStep::NextEntry) {
        const std::optional<EntryChoice> choice = chooseEntry(puzzle, knowledge, stop);
        if (!choice)
            return stop.stop_requested() ? std::nullopt : std::optional(Hint{fact::GridFinished{}});
        return step == HintStep::NextEntry
                   ? recommend(puzzle, *choice, knowledge)
                   : giveHint(puzzle, choice->answer, step, knowledge, stop, ifNotParsed);
    }
    std::optional<Inference> inference;
    if (!isFull(puzzle.grid, *answer, Layer::Answers)) {
        inference = infer(puzzle, neighbourhoodOf(puzzle, *answer), knowledge, stop);
        if (!inference)
            return std::nullopt;
    }
    return EntryHints(puzzle, *answer, knowledge, std::move(inference)).give(step, ifNotParsed);
}

void takeHint(Grid& grid, const Hint& hint) {
    for (const auto& [at, letter] : hint.letters) {
        writeCell(grid, at, Layer::Guesses, letter);
        grid[at].marks.revealed = !hint.confidence;
        grid[at].marks.pencilled = hint.confidence.has_value();
    }
}

int percentSure(float confidence) {
    return std::clamp(static_cast<int>(std::lround(confidence * 100)), 1, 99);
}

} // namespace cwh
