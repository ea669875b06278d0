// Turns clues into candidates and the user's letters into evidence, then runs a BeliefNetwork to convergence.
#include "solving/inference.h"

#include "base/parallel.h"
#include "base/text.h"
#include "clues/enumeration.h"
#include "recall/recall_ranker.h"
#include "solving/belief_network.h"
#include "solving/clue_answers.h"

#include <algorithm>
#include <cmath>
#include <thread>

namespace cwh {
namespace {

/// Divided among the entries, which bounds the memory and the time per round on any grid.
constexpr int candidateBudget = 3'000'000;
constexpr int mostRounds = 40;
constexpr double settledChange = 0.01;
/// The fraction of the reported progress that is spent ranking the clues.
constexpr double rankingShare = 0.7;

/// The weight of each other letter, against 1 for the one in the cell.
constexpr double oddsAgainstGiven = 1e-12;
constexpr double oddsAgainstPen = 1e-3;
constexpr double oddsAgainstPencil = 2e-2;

/// How often an answer is not in the list. Long ones are mostly phrases made for the puzzle.
double unlistedShare(int length) {
    constexpr double perLetterSquared = 0.003;
    constexpr double most = 0.7;
    return std::min(most, perLetterSquared * length * length);
}

/// None for an empty cell, a rebus, or a letter that is not among the list's common ones.
std::optional<Symbol> symbolIn(const Grid& grid, Position at, const Alphabet& alphabet) {
    const auto symbols = alphabet.encode(grid.folded(grid[at].text(Layer::Guesses)));
    return symbols && symbols->size() == 1 && symbols->front() < Alphabet::maxCommon
               ? std::optional(symbols->front())
               : std::nullopt;
}

LetterWeights evidenceIn(const Grid& grid, Position at, const Alphabet& alphabet) {
    const Cell& cell = grid[at];
    const double oddsAgainstGuess = cell.marks.pencilled ? oddsAgainstPencil : oddsAgainstPen;
    const double odds = cell.given ? oddsAgainstGiven : oddsAgainstGuess;
    LetterWeights weights{};
    std::fill_n(weights.begin(), alphabet.commonCount(), odds);
    if (const auto symbol = symbolIn(grid, at, alphabet))
        weights[*symbol] = 1;
    return weights;
}

/// The inputs to ranking. Entries with equal ones, such as entries without clues, share their candidates.
struct Question {
    std::string clue;
    /// The given letters. Empty if a rebus makes the answer longer than its entry.
    std::string pattern;
    bool operator<(const Question& other) const {
        return std::tie(clue, pattern) < std::tie(other.clue, other.pattern);
    }
};

Question questionOf(const Puzzle& puzzle, const Answer& answer) {
    if (answer.length() > maxWordLength)
        return {};
    std::string givens;
    for (const Position at : answer.cells()) {
        const Cell& cell = puzzle.grid[at];
        const std::string text = puzzle.grid.folded(cell.text(Layer::Guesses));
        if (symbolCount(text) > 1)
            return {};
        givens += cell.given && !text.empty() ? text : "?";
    }
    return {withEnumeration(puzzle.clue(answer.head())), literalPattern(givens)};
}

std::vector<RankedWord> rankInStyle(const std::string& clue, const Pattern& pattern, Knowledge knowledge,
                                    int limit) {
    knowledge.filter.rareLetters = false;
    if (knowledge.style == ClueStyle::Cryptic)
        return ClueAnswers(knowledge, clue, pattern, limit).best();
    return RecallRanker(knowledge.words, knowledge.meanings, knowledge.pastClues, clue)
        .rank(pattern, knowledge.filter, limit);
}

Candidates candidatesFor(const Question& question, const Language& language, const Knowledge& knowledge,
                         int limit) {
    Candidates candidates;
    if (question.pattern.empty())
        return candidates;
    const Pattern pattern = parsePattern(question.pattern, language);
    for (const RankedWord& ranked : rankInStyle(question.clue, pattern, knowledge, limit)) {
        const auto word = knowledge.words.ofLength(ranked.word.length).word(ranked.word.index);
        const double probability = ranked.probability * (1 - unlistedShare(ranked.word.length));
        candidates.letters.insert(candidates.letters.end(), word.begin(), word.end());
        candidates.probabilities.push_back(static_cast<float>(probability));
        candidates.unlisted -= probability;
    }
    return candidates;
}

/// Returns the entries with their candidates; the caller fills in their cells.
std::vector<NetworkEntry> rankEntries(const Puzzle& puzzle, std::span<const Answer> entries,
                                      const Knowledge& knowledge, const std::stop_token& stop,
                                      const std::function<void(double)>& progress) {
    std::map<Question, std::shared_ptr<Candidates>> answers;
    std::vector<NetworkEntry> ranked;
    for (const Answer& answer : entries) {
        const auto asked =
            answers.try_emplace(questionOf(puzzle, answer), std::make_shared<Candidates>()).first;
        ranked.push_back({.direction = answer.head().direction, .candidates = asked->second});
        if (answer.isLinked())
            std::ranges::transform(answer.steps(), std::back_inserter(ranked.back().linkedDirections),
                                   &Step::direction);
    }
    const std::vector tasks(answers.begin(), answers.end());
    const int count = static_cast<int>(tasks.size());
    const auto caller = std::this_thread::get_id();
    forEachInParallel(count, stop, [&](int index) {
        const int limit = candidateBudget / static_cast<int>(entries.size());
        *tasks[index].second = candidatesFor(tasks[index].first, puzzle.grid.language(), knowledge, limit);
        if (progress && std::this_thread::get_id() == caller)
            progress(rankingShare * index / count);
    });
    return ranked;
}

void settle(BeliefNetwork& network, const std::stop_token& stop,
            const std::function<void(double)>& progress) {
    for (int round = 1; round <= mostRounds && network.propagate(stop) > settledChange; ++round)
        if (progress)
            progress(std::lerp(rankingShare, 1.0, static_cast<double>(round) / mostRounds));
}

/// Loops count the same evidence repeatedly, which makes beliefs overconfident, most of all when much of the
/// board is uncertain, as with rebuses or puns. Returns the exponent that tempers the odds.
double trustIn(const BeliefNetwork& network, int cells) {
    constexpr double trustWhenSettled = 0.7;
    double sum = 0;
    for (int cell = 0; cell < cells; ++cell)
        sum += std::ranges::max(network.belief(cell));
    return trustWhenSettled * std::pow(sum / std::max(cells, 1), 4);
}

/// Tempers the belief, but not below its first-round value, which no loop has inflated.
float confidenceIn(double belief, double firstBelief, double trust) {
    constexpr double greatestOdds = 1e6;
    const double odds = std::pow(belief / (1 - belief + 1 / greatestOdds), trust);
    return static_cast<float>(std::min(belief, std::max(firstBelief, odds / (1 + odds))));
}

void readCell(Inference& inference, const Grid& grid, Position at, const BeliefNetwork& network, int index,
              const Alphabet& alphabet, double trust) {
    constexpr float doubtfulBelow = 0.5F;
    if (const Cell& cell = grid[at]; cell.given && !cell.answer.empty()) {
        inference.cells[at] = {cell.answer, 1};
        return;
    }
    const LetterWeights belief = network.beliefOfEntries(index);
    const Symbol best = heaviest(belief);
    CellBelief& found = inference.cells[at];
    if (belief[best] > 0)
        found = {alphabet.decode({&best, 1}),
                 confidenceIn(belief[best], network.firstBelief(index)[best], trust)};
    if (const auto guess = symbolIn(grid, at, alphabet)) {
        inference.guesses[at] = static_cast<float>(network.belief(index)[*guess]);
        found.doubtful = inference.guesses[at] < doubtfulBelow;
    }
}

} // namespace

std::optional<Inference> infer(const Puzzle& puzzle, std::span<const Answer> entries,
                               const Knowledge& knowledge, const std::stop_token& stop,
                               const std::function<void(double)>& progress) {
    const Alphabet& alphabet = knowledge.words.alphabet();
    std::vector<NetworkEntry> ranked = rankEntries(puzzle, entries, knowledge, stop, progress);
    std::map<Position, int> indexOfCell;
    std::vector<LetterWeights> evidence;
    for (std::size_t entry = 0; entry < entries.size(); ++entry) {
        for (const Position at : entries[entry].cells()) {
            const auto [known, isNew] = indexOfCell.try_emplace(at, static_cast<int>(evidence.size()));
            if (isNew)
                evidence.push_back(evidenceIn(puzzle.grid, at, alphabet));
            ranked[entry].cells.push_back(known->second);
        }
    }
    BeliefNetwork network(LetterModel(knowledge.words), std::move(evidence), std::move(ranked));
    settle(network, stop, progress);

    Inference inference{.words = std::vector<WordBelief>(entries.size())};
    forEachInParallel(static_cast<int>(entries.size()), stop, [&](int entry) {
        const LikeliestWord best = network.likeliestWord(entry);
        if (!best.letters.empty())
            inference.words[entry] = {knowledge.words.find(alphabet.decode(best.letters)),
                                      static_cast<float>(best.probability)};
    });
    if (stop.stop_requested())
        return std::nullopt;
    const double trust = trustIn(network, static_cast<int>(indexOfCell.size()));
    for (const auto& [at, index] : indexOfCell)
        readCell(inference, puzzle.grid, at, network, index, alphabet, trust);
    // Cap a word's confidence at that of each letter it would add.
    for (std::size_t entry = 0; entry < entries.size(); ++entry)
        for (const Position at : entries[entry].cells())
            if (float& confidence = inference.words[entry].confidence;
                puzzle.grid[at].text(Layer::Guesses).empty())
                confidence = std::min(confidence, inference.cells[at].confidence);
    return inference;
}

} // namespace cwh
