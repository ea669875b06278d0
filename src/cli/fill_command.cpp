#include "base/error.h"
#include "base/parallel.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/dictionary.h"
#include "cli/fill_report.h"
#include "cli/puzzle_io.h"
#include "formats/text/givens.h"

#include <QFileInfo>
#include <QRandomGenerator>
#include <QScopeGuard>

namespace cwh::cli {
namespace {

std::uint64_t fillSeed(const Arguments& arguments) {
    if (!arguments.has("seed"))
        return QRandomGenerator::system()->generate64();
    bool isNumber = false;
    const std::uint64_t seed = arguments.value("seed").toULongLong(&isNumber);
    if (!isNumber)
        fail("--seed takes a whole number from 0 to {}, not '{}'", UINT64_MAX,
             arguments.value("seed").toStdString());
    return seed;
}

FillRequest fillSettings(const Arguments& arguments) {
    // Each thread runs its own search, so many more threads than cores would only waste memory.
    constexpr int mostThreadsPerCore = 4;
    const int cores = availableThreads();
    FillRequest request;
    request.timeout = arguments.seconds("timeout").value_or(request.timeout);
    request.improve = arguments.seconds("improve").value_or(request.improve);
    request.threads = std::min(arguments.integer("threads", 1).value_or(cores), mostThreadsPerCore * cores);
    request.seed = fillSeed(arguments);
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

/// Checks the output path up front, so that a long search is not wasted.
void requireSavable(const QString& path) {
    const QFileInfo file(path);
    formatToWrite(path);
    if (file.fileName().isEmpty() || file.isDir())
        fail("-o takes the name of a file, not '{}'", path.toStdString());
    if (!QFileInfo(file.path()).isDir())
        fail("cannot write {}: there is no folder {}", path.toStdString(), file.path().toStdString());
    if (!QFileInfo(file.exists() ? path : file.path()).isWritable())
        fail("cannot write {}: permission denied", path.toStdString());
}

/// On a terminal, shows progress on one line of standard error, and clears it afterwards.
FillResult fillShowingProgress(const FillRequest& request) {
    if (!isTerminal(stderr))
        return fill(request);
    const auto show = [](std::string_view text) {
        std::fputs(fmt::format("{:<50}\r", text).c_str(), stderr);
    };
    const auto wipe = qScopeGuard([&] { show(""); });
    show("Searching...");
    return fill(request, {}, [&](const Filled& best) {
        show(fmt::format("Improving: mean score {:.1f}, lowest {}", best.meanScore, best.minScore));
    });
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

    const FillResult result = fillShowingProgress(request);
    if (const auto* filled = std::get_if<Filled>(&result)) {
        puzzle.grid = filled->grid;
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
        .usages = {"GRID [--timeout S] [--improve S] [--threads N] [--seed N] [--explain] [--json] [-o OUT]"},
        .minOperands = 1,
        .maxOperands = 1,
        .details =
            "GRID is any puzzle file, or - for standard input. Its letters are kept, and no entry appears\n"
            "twice. The exit is 1 if it is proved that there is no fill, and 3 if time runs out.",
        .options = {{"timeout", "S", "Seconds to look for a first fill (60 by default)"},
                    {"improve", "S", "Seconds then spent on a better one (1 by default)"},
                    {"threads", "N", "Threads to use (one for each core by default)"},
                    {"seed", "N", "With --threads 1 --improve 0, always gives the same fill"},
                    {"explain", nullptr, "If there is no fill, look for repairs, for --timeout or 3 seconds"},
                    {"json", nullptr, "Print the result as JSON"},
                    {"output", "OUT", "Also save the filled puzzle, in the format of OUT's extension", "o"},
                    {"allow-near-duplicates", nullptr,
                     "Let shipped entries share a word, as EAT and EATING do"},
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
