#include "cli/commands.h"
#include "cli/console.h"
#include "cli/knowledge.h"
#include "cli/library_knowledge.h"
#include "cli/puzzle_io.h"
#include "cli/style_options.h"
#include "formats/files.h"
#include "formats/text/grid.h"
#include "solving/board_solver.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <cmath>

namespace cwh::cli {
namespace {

using BoardBeliefs = std::map<Position, CellBelief>;

Grid withLikeliestLetters(Grid grid, const BoardBeliefs& beliefs) {
    for (const auto& [at, belief] : beliefs)
        if (grid[at].guess.empty())
            grid[at].guess = belief.letter;
    return grid;
}

QJsonObject beliefJson(Position at, const CellBelief& belief) {
    constexpr double thousandths = 1000;
    return {{"row", at.row},
            {"col", at.col},
            {"letter", QString::fromStdString(belief.letter)},
            {"confidence", std::round(belief.confidence * thousandths) / thousandths},
            {"doubtful", belief.doubtful}};
}

void printSolutionJson(const Grid& solved, const BoardBeliefs& beliefs) {
    QJsonArray rows;
    for (const std::string& row : plainRows(solved, Layer::Guesses))
        rows << QString::fromStdString(row);
    QJsonArray cells;
    for (const auto& [at, belief] : beliefs)
        cells << beliefJson(at, belief);
    const QJsonObject solution{{"rows", rows}, {"cells", cells}};
    printLine(viewOf(QJsonDocument(solution).toJson(QJsonDocument::Compact)));
}

void printSolution(const Grid& solved, const BoardBeliefs& beliefs) {
    print(plainText(solved, Layer::Guesses));
    for (const auto& [at, belief] : beliefs)
        if (belief.doubtful)
            warn(fmt::format("the {} at {} is doubtful; {} is likelier", solved[at].guess, at.name(),
                             belief.letter));
}

Exit runSolve(const Arguments& arguments) {
    Puzzle puzzle = openPuzzleInput(arguments.operands().first()).puzzle;
    const Language language = applyLanguage(arguments, puzzle.grid);
    if (std::ranges::all_of(puzzle.clues, [](const auto& entry) { return entry.second.text.empty(); }))
        warn("the puzzle has no clues, so this is a guess from its letters alone");
    const Dictionary dictionary = openDictionary(arguments, language);
    Knowledge knowledge = withLibrary(openKnowledge(dictionary), arguments, dictionary, &puzzle);
    knowledge.style = chosenStyle(arguments).value_or(recogniseStyle(puzzle, knowledge.meanings));
    const BoardBeliefs beliefs = solveBoard(puzzle, knowledge).value_or(BoardBeliefs());
    const auto report = arguments.has("json") ? printSolutionJson : printSolution;
    report(withLikeliestLetters(puzzle.grid, beliefs), beliefs);
    return Exit::Done;
}

} // namespace

Command solveCommand() {
    return {
        .name = "solve",
        .summary = "Print the likeliest letters of a puzzle, going by its clues",
        .usages = {"FILE [--json] [--cryptic | --plain]"},
        .minOperands = 1,
        .maxOperands = 1,
        .details =
            "FILE is any puzzle file, or - for standard input. Its answers are ignored, but for given\n"
            "letters. Guesses are kept, and doubtful ones are named on standard error.\n"
            "A cryptic puzzle is recognised, and solved by its wordplay too.",
        .options = {{"json", nullptr, "Print JSON, with a confidence for each cell"},
                    crypticOption,
                    plainOption,
                    libraryOption,
                    wordsOption,
                    personalOption,
                    languageOption,
                    minScoreOption,
                    offensiveOption},
        .examples = {"cwh solve puzzle.ipuz", "cwh solve puzzle.puz --json"},
        .run = runSolve,
    };
}

} // namespace cwh::cli
