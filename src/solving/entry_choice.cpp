#include "solving/entry_choice.h"

#include "board/links.h"
#include "board/solving.h"
#include "solving/inference.h"
#include "words/matcher.h"

#include <algorithm>

namespace cwh {
namespace {

constexpr std::size_t mostEntriesWeighed = 20;

/// The entries with empty cells or, if there are none, those with wrong letters.
std::vector<Answer> unfinishedEntries(const Puzzle& puzzle) {
    std::vector<Answer> open;
    std::vector<Answer> wrong;
    for (const Answer& answer : allAnswers(puzzle, SlotMap(puzzle.grid))) {
        if (!isFull(puzzle.grid, answer, Layer::Guesses))
            open.push_back(answer);
        else if (needsLetters(puzzle.grid, answer))
            wrong.push_back(answer);
    }
    return open.empty() ? wrong : open;
}

/// How many words fit the entry's correct letters, plus the answer's letter at `revealed`.
int wordsFitting(const Grid& grid, const Answer& answer, std::optional<Position> revealed,
                 const Knowledge& knowledge) {
    std::string spelling;
    for (const Position at : answer.cells()) {
        const Cell& cell = grid[at];
        spelling += needsLetter(grid, at) && at != revealed ? "?" : grid.folded(cell.answerOrGuess());
    }
    if (spelling.size() > maxWordLength)
        return 0;
    return match(knowledge.words, parsePattern(literalPattern(spelling), grid.language()), knowledge.filter,
                 0)
        .count;
}

} // namespace

bool needsLetter(const Grid& grid, Position at) {
    return grid[at].text(Layer::Guesses).empty() || isWrong(grid, at);
}

bool needsLetters(const Grid& grid, const Answer& answer) {
    return std::ranges::any_of(answer.cells(), [&](Position at) { return needsLetter(grid, at); });
}

bool hasGuesses(const Grid& grid, const Answer& answer) {
    return std::ranges::any_of(answer.cells(),
                               [&](Position at) { return !grid[at].given && !grid[at].guess.empty(); });
}

int lettersIn(const Grid& grid, const Answer& answer) {
    return static_cast<int>(std::ranges::count_if(
        answer.cells(), [&](Position at) { return !grid[at].text(Layer::Guesses).empty(); }));
}

std::vector<Answer> neighbourhoodOf(const Puzzle& puzzle, const Answer& answer) {
    const SlotMap map(puzzle.grid);
    std::vector<Answer> near{answer};
    for (std::size_t next = 0; next < near.size(); ++next) {
        for (const auto [at, direction] : near[next].steps()) {
            const std::optional<Slot> crossing = map.slotAt(at, turned(direction));
            const auto hasCrossing = [&](const Answer& known) { return known.hasPart(*crossing); };
            if (crossing && near.size() < mostEntriesWeighed && std::ranges::none_of(near, hasCrossing))
                near.push_back(answerAt(puzzle, map, *crossing));
        }
    }
    return near;
}

std::optional<EntryChoice> chooseEntry(const Puzzle& puzzle, const Knowledge& knowledge,
                                       const std::stop_token& stop) {
    const Grid& grid = puzzle.grid;
    std::vector<Answer> entries = unfinishedEntries(puzzle);
    std::ranges::stable_sort(entries, std::greater(), [&](const Answer& answer) {
        return std::pair(!puzzle.clue(answer.head()).text.empty(),
                         (lettersIn(grid, answer) + 1.0) / (answer.length() + 1));
    });
    if (entries.size() > mostEntriesWeighed)
        entries.erase(entries.begin() + mostEntriesWeighed, entries.end());
    const std::optional<Inference> inference = infer(puzzle, entries, knowledge, stop);
    if (!inference)
        return std::nullopt;

    std::optional<EntryChoice> best;
    for (std::size_t index = 0; index < entries.size(); ++index) {
        const Answer& answer = entries[index];
        const WordBelief& belief = inference->words[index];
        const bool misleads = isFull(grid, answer, Layer::Answers) &&
                              belief.word != knowledge.words.find(spell(grid, answer, Layer::Answers));
        const float confidence = misleads ? 0 : belief.confidence;
        if (!best || confidence > best->confidence)
            best = EntryChoice{answer, confidence, misleads ? std::nullopt : belief.word};
    }
    return best;
}

std::optional<Position> mostTellingCell(const Grid& grid, const Answer& answer, const Knowledge& knowledge) {
    std::vector<Position> cells = answer.cells();
    std::erase_if(cells, [&](Position at) { return !needsLetter(grid, at); });
    if (cells.empty())
        return std::nullopt;
    const SlotMap map(grid);
    return std::ranges::max(cells, {}, [&](Position at) {
        double narrowing = 1;
        for (const Direction direction : {Direction::Across, Direction::Down})
            if (const std::optional<Slot> entry = map.slotAt(at, direction))
                narrowing *= (wordsFitting(grid, *entry, std::nullopt, knowledge) + 1.0) /
                             (wordsFitting(grid, *entry, at, knowledge) + 1.0);
        return std::pair(isWrong(grid, at), narrowing);
    });
}

} // namespace cwh
