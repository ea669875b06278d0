#include "base/error.h"
#include "board/relayout.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/dictionary.h"
#include "cli/fill_report.h"
#include "cli/progress_line.h"
#include "cli/puzzle_io.h"
#include "cli/search_options.h"
#include "formats/text/givens.h"
#include "layout/added_blocks.h"

#include <QFileInfo>

namespace cwh::cli {
namespace {

Symmetry chosenSymmetry(const Arguments& arguments) {
    static const std::map<QString, Symmetry> byName{{"half-turn", Symmetry::HalfTurn},
                                                    {"quarter-turn", Symmetry::QuarterTurn},
                                                    {"left-right", Symmetry::LeftRight},
                                                    {"top-bottom", Symmetry::TopBottom},
                                                    {"none", Symmetry::None}};
    if (!arguments.has("symmetry"))
        return Symmetry::HalfTurn;
    const auto named = byName.find(arguments.value("symmetry"));
    if (named == byName.end())
        fail("--symmetry takes half-turn, quarter-turn, left-right, top-bottom or none, not '{}'",
             arguments.value("symmetry").toStdString());
    return named->second;
}

FillRequest fillSettings(const Arguments& arguments) {
    FillRequest request;
    request.timeout = arguments.seconds("timeout").value_or(request.timeout);
    request.improve = arguments.seconds("improve").value_or(request.improve);
    request.threads = chosenThreads(arguments);
    request.seed = chosenSeed(arguments);
    request.symmetry = chosenSymmetry(arguments);
    return request;
}

FillWords wordsToFillWith(const Arguments& arguments, const Language& language) {
    FillWords words = openDictionary(arguments, language).forFill();
    if (arguments.has("allow-near-duplicates"))
        words.avoidNearDuplicates = false;
    return words;
}

/// `cwh add` writes guesses, and a fill must keep those letters too.
Grid withGuessesAsAnswers(Grid grid) {
    for (Cell& cell : grid)
        if (cell.answer.empty())
            std::swap(cell.answer, cell.guess);
    return grid;
}

FillResult fillShowingProgress(const FillRequest& request, bool addsBlocks) {
    const ProgressLine line("Searching...");
    const auto search = addsBlocks ? fillAddingBlocks : fill;
    return search(request, {}, [&](const Filled& best) { line.show(improvingText(best)); });
}

Explanation explainQuickly(FillRequest request, const Impossible& failure, const Arguments& arguments) {
    request.improve = Seconds(0);
    return explain(request, failure, arguments.seconds("timeout").value_or(usualExplainingTime));
}

/// A fill takes the place of locked answers, which is safe only in a copy.
void dropLock(Puzzle& puzzle, const Arguments& arguments) {
    constexpr const char* advice = "'cwh convert --unlock auto' unlocks them";
    const QFileInfo output(arguments.value("output"));
    if (output.exists() && output == QFileInfo(arguments.operands().first()))
        fail("the fill would replace the locked answers; {}", advice);
    warn(fmt::format("the saved fill leaves out the locked answers; {}", advice));
    puzzle.lock.reset();
}

Exit runFill(const Arguments& arguments) {
    const FillNotation notation = arguments.has("json") ? FillNotation::Json : FillNotation::Text;
    FillRequest request = fillSettings(arguments);
    if (arguments.has("output"))
        requireSavable(arguments.value("output"));
    Puzzle puzzle = openPuzzleInput(arguments.operands().first()).puzzle;
    if (puzzle.lock && arguments.has("output"))
        dropLock(puzzle, arguments);
    const Language language = applyLanguage(arguments, puzzle.grid);
    request.grid = withGuessesAsAnswers(puzzle.grid);
    request.words = wordsToFillWith(arguments, language);

    const FillResult result = fillShowingProgress(request, arguments.has("add-blocks"));
    if (const auto* filled = std::get_if<Filled>(&result)) {
        if (gaveUpSymmetry(request.grid, filled->grid, request.symmetry))
            warn("the letters and blocks allow no good symmetric pattern, so this one has no symmetry");
        puzzle.grid = filled->grid;
        followLayout(puzzle, request.grid);
        settleTextLetters(puzzle);
        if (arguments.has("output"))
            exportPuzzle(puzzle, arguments.value("output"), true);
        reportFilled(*filled, notation);
        return Exit::Done;
    }
    if (const auto* failure = std::get_if<Impossible>(&result)) {
        std::optional<Explanation> explanation;
        if (arguments.has("explain"))
            explanation = explainQuickly(request, *failure, arguments);
        reportImpossible(request.grid, *failure, explanation, notation);
        return Exit::No;
    }
    reportTimeout(request.timeout, notation);
    return Exit::OutOfTime;
}

} // namespace

Command fillCommand() {
    return {
        .name = "fill",
        .summary = "Fill a grid with words, or say how to fix one that has no fill",
        .usages = {"GRID [--timeout S] [--improve S] [--threads N] [--seed N] [--explain] [--json] [-o OUT]",
                   "GRID --add-blocks [--symmetry KIND]"},
        .minOperands = 1,
        .maxOperands = 1,
        .details =
            "GRID is any puzzle file, or - for standard input. Its letters are kept, and no entry appears\n"
            "twice. The exit is 1 if it is proved that there is no fill, and 3 if time runs out.",
        .options =
            {{"add-blocks", nullptr, "Also add the blocks that give a good fill"},
             {"symmetry", "KIND",
              "For added blocks: half-turn (the default), quarter-turn, left-right, top-bottom or none"},
             {"timeout", "S", "Seconds to look for a first fill (60 by default)"},
             {"improve", "S", "Seconds then spent on a better one (1 by default)"},
             threadsOption,
             {"seed", "N", "With --threads 1 --improve 0, always gives the same fill"},
             {"explain", nullptr, "If there is no fill, look for repairs, for --timeout or 3 seconds"},
             {"json", nullptr, "Print the result as JSON"},
             {"output", "OUT", "Also save the filled puzzle, in the format of OUT's extension", "o"},
             {"allow-near-duplicates", nullptr, "Let shipped entries share a word, as EAT and EATING do"},
             wordsOption,
             personalOption,
             languageOption,
             minScoreOption,
             offensiveOption},
        .examples = {"cwh fill grid.txt -o puzzle.ipuz", "cwh fill grid.txt --words mine.txt --explain"},
        .run = runFill,
    };
}

} // namespace cwh::cli
