#include "solving/rebus.h"

#include "base/text.h"
#include "board/editing.h"
#include "board/enumeration.h"
#include "solving/clue_answers.h"
#include "words/matcher.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace cwh {
namespace {

constexpr int mostLettersInCell = 5;
/// With fewer known letters, or fewer than half, some long answer nearly always fits.
constexpr int leastKnownLetters = 3;
/// How likely the word must be from the clue alone, with that many letters known. Each further letter is
/// evidence of its own, and divides this.
constexpr double leastRebusProbability = 0.05;
constexpr double worthOfLetter = 5;
/// A rebus is rare, so it must be this many times likelier than all the plain matches together.
constexpr double leastLeadOverPlain = 100;
/// The ranking misses puns and trivia, so a word that fits plainly is never less likely than this.
constexpr double leastPlainProbability = 0.002;

constexpr char32_t blankCell = U'?';

/// Empty unless the pattern is one run of letters and blanks.
std::u32string lettersAndBlanks(const Pattern& pattern) {
    if (pattern.sequences.size() != 1 || pattern.sequences.front().segments.size() != 1 ||
        !pattern.anagrams.empty() || !pattern.enumeration.empty())
        return {};
    std::u32string cells;
    for (const PatternCell& cell : pattern.sequences.front().segments.front()) {
        if (!cell.isLiteral() && cell.kind != PatternCell::Kind::Any)
            return {};
        cells += cell.isLiteral() ? cell.ranges.front().first : blankCell;
    }
    return cells;
}

bool fitsCells(std::u32string_view letters, std::u32string_view cells) {
    return std::ranges::equal(
        letters, cells, [](char32_t letter, char32_t cell) { return cell == blankCell || cell == letter; });
}

/// The cell that can take the word's extra letters: the last blank one that can, or else the last filled one.
std::optional<int> rebusPosition(std::u32string_view word, std::u32string_view cells,
                                 std::span<const int> given) {
    const std::size_t shared = word.size() - cells.size() + 1;
    std::optional<int> found;
    for (int at = 0; at < std::ssize(cells); ++at) {
        const bool holds =
            cells[at] == blankCell || word.substr(at, shared).find(cells[at]) != std::u32string_view::npos;
        if (holds && std::ranges::count(given, at) == 0 &&
            fitsCells(word.substr(0, at), cells.substr(0, at)) &&
            fitsCells(word.substr(at + shared), cells.substr(at + 1)) &&
            (!found || cells[at] == blankCell || cells[*found] != blankCell))
            found = at;
    }
    return found;
}

/// How many of the positions in an answer's pattern a cell takes.
int positionsTaken(const Grid& grid, Step step, Layer layer) {
    return std::max(1, symbolCount(grid.folded(grid[step.at].text(layer, step.direction))));
}

} // namespace

std::optional<Rebus> findRebus(const Knowledge& knowledge, std::string_view clue, const Pattern& pattern,
                               std::span<const int> given) {
    const std::u32string cells = lettersAndBlanks(pattern);
    const auto length = static_cast<int>(cells.size());
    const auto known = length - static_cast<int>(std::ranges::count(cells, blankCell));
    const std::vector<int> stated = splitEnumeration(clue).wordLengths;
    if (clue.empty() || knowledge.style == ClueStyle::Cryptic || known < leastKnownLetters ||
        2 * known < length || std::reduce(stated.begin(), stated.end()) == length)
        return std::nullopt;

    // One ranking that ignores the letters puts plain and longer answers on the same scale.
    const ClueAnswers answers(knowledge, clue,
                              {.minLength = length,
                               .maxLength = std::min(length + mostLettersInCell - 1, maxWordLength),
                               .language = pattern.language});
    if (!answers.isUnderstood())
        return std::nullopt;
    std::optional<Rebus> best;
    double bestProbability = leastRebusProbability / std::pow(worthOfLetter, known - leastKnownLetters);
    double plainProbability =
        match(knowledge.words, pattern, knowledge.filter, 0).count > 0 ? leastPlainProbability : 0;
    for (const auto& [id, probability] : answers.best()) {
        const std::u32string word = toUtf32(knowledge.words.gridForm(id));
        if (word.size() <= cells.size()) {
            plainProbability += fitsCells(word, cells) ? probability : 0;
        } else if (const auto at = rebusPosition(word, cells, given); at && probability > bestProbability) {
            best = {id, *at, toUtf8(word.substr(*at, word.size() - cells.size() + 1))};
            bestProbability = probability;
        }
    }
    return bestProbability >= leastLeadOverPlain * plainProbability ? best : std::nullopt;
}

std::vector<int> givenPositions(const Grid& grid, const Answer& answer) {
    std::vector<int> given;
    int position = 0;
    for (const Step step : answer.steps())
        for (int left = positionsTaken(grid, step, Layer::Guesses); left > 0; --left, ++position)
            if (grid[step.at].given)
                given.push_back(position);
    return given;
}

void writeWord(Grid& grid, const Answer& answer, std::string_view word, Layer layer,
               const std::optional<Rebus>& rebus) {
    int start = 0;
    for (const Step step : rebus ? answer.steps() : std::vector<Step>()) {
        const int taken = positionsTaken(grid, step, layer);
        if (start + taken > rebus->position) {
            // addWord() gives a cell as many letters as it already has.
            const std::u32string letters =
                toUtf32(word).substr(start, taken - 1 + symbolCount(rebus->letters));
            writeCell(grid, step.at, layer, toUtf8(letters));
            break;
        }
        start += taken;
    }
    addWord(grid, answer, word, layer, Overwrite::Yes);
}

} // namespace cwh
