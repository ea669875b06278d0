#include "base/error.h"
#include "base/text.h"
#include "cli/build_wording.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/dictionary.h"
#include "cli/fill_report.h"
#include "cli/progress_line.h"
#include "cli/puzzle_io.h"
#include "cli/search_options.h"
#include "formats/file_content.h"
#include "formats/files.h"
#include "layout/build_puzzle.h"

#include <QFileInfo>
#include <QJsonArray>

namespace cwh::cli {
namespace {

using BuildClock = std::chrono::steady_clock;

BuildStyle chosenBuildStyle(const Arguments& arguments) {
    const QString name = arguments.value("style").toLower().remove(u'-');
    if (!arguments.has("style") || name == u"american")
        return BuildStyle::American;
    if (name == u"british")
        return BuildStyle::British;
    if (name == u"crisscross")
        return BuildStyle::CrissCross;
    fail("--style takes american, british or crisscross, not '{}'", arguments.value("style").toStdString());
}

BuildRequest buildSettings(const Arguments& arguments) {
    BuildRequest request{.language = chosenLanguage(arguments),
                         .style = chosenBuildStyle(arguments),
                         .mostEntries = arguments.integer("max-entries", 1),
                         .threads = chosenThreads(arguments),
                         .seed = chosenSeed(arguments)};
    request.timeout = arguments.seconds("timeout").value_or(request.timeout);
    if (arguments.has("size")) {
        const Grid blank = gridOfSize(arguments.value("size"));
        request.size = GridSize{blank.width(), blank.height()};
    }
    return request;
}

AnswerList readEntries(const QString& path) {
    const FileContent file(path == u"-" ? readStandardInput()
                                        : readFile(path, mostAnswerListMegabytes * megabyte));
    try {
        AnswerList list = readAnswerList(file.text);
        if (list.answers.empty())
            warn(fmt::format("{} has no entries", inputName(path)));
        return list;
    } catch (const Error& error) {
        fail("{}: {}", inputName(path), error.what());
    }
}

void requireOtherFile(const QString& output, const QString& entries) {
    if (QFileInfo::exists(output) && QFileInfo(output) == QFileInfo(entries))
        fail("the puzzle would replace the entries in {}; give -o another name", entries.toStdString());
}

void warnOfProblems(const std::vector<EntryProblem>& problems, const BuildRequest& request,
                    const QString& path) {
    for (const EntryProblem& problem : problems) {
        const std::string text = entryProblemText(problem, request);
        const int line = problem.entry.line;
        warn(line == 0 ? text : fmt::format("{}, line {}: {}", inputName(path), line, text));
    }
}

/// Keeps back enough of the run's time to start the program, wind the search down and save the entries.
Seconds timeToSearch(Seconds timeout, std::size_t entries, BuildClock::time_point started) {
    const Seconds reserve = std::min(Seconds(0.1) + timeout / 20, Seconds(0.4)) + entries * Seconds(0.001);
    return std::max<Seconds>(Seconds(0), timeout - reserve - (BuildClock::now() - started));
}

std::optional<BuiltGrid> buildShowingProgress(const BuildPlan& plan) {
    const ProgressLine line("Searching...");
    return buildGrid(plan, {}, [&](const BuiltGrid& best) { line.show(improvingText(best.fill)); });
}

QJsonArray leftOutJson(const BuildPlan& plan, const BuiltPuzzle& built) {
    QJsonArray entries;
    for (const auto* problems : {&plan.problems, &built.unplaced})
        for (const EntryProblem& problem : *problems)
            if (problem.effect == EntryProblem::Effect::LeftOut)
                entries << QJsonObject{
                    {"entry", QString::fromStdString(problem.entry.spelling)},
                    {"line", problem.entry.line},
                    {"reason", QString::fromStdString(entryProblemText(problem, plan.request))}};
    return entries;
}

QJsonArray placedJson(const BuiltPuzzle& built) {
    QJsonArray entries;
    for (const Slot& slot : built.ownSlots)
        entries << QJsonObject{
            {"word", QString::fromStdString(spell(built.puzzle.grid, slot, Layer::Answers))},
            {"row", slot.start.row},
            {"col", slot.start.col},
            {"direction", QString::fromStdString(lowerCase(directionName(slot.direction)))}};
    return entries;
}

Exit runBuild(const Arguments& arguments) {
    BuildClock::time_point started = BuildClock::now();
    const FillNotation notation = arguments.has("json") ? FillNotation::Json : FillNotation::Text;
    BuildRequest request = buildSettings(arguments);
    const Seconds timeout = request.timeout;
    const QString path = arguments.operands().value(0);
    if (arguments.has("output")) {
        requireSavable(arguments.value("output"));
        requireOtherFile(arguments.value("output"), path);
    }
    const AnswerList list = arguments.operands().isEmpty() ? AnswerList() : readEntries(path);
    if (path == u"-" && isTerminal(stdin)) // The time spent typing is not the program's.
        started = BuildClock::now();
    if (request.style != BuildStyle::CrissCross)
        request.words = openDictionary(arguments).forFill();

    BuildPlan plan = planBuild(list, std::move(request));
    warnOfProblems(plan.problems, plan.request, path);
    if (plan.isRefused())
        return Exit::BadInput;
    plan.request.timeout = timeToSearch(timeout, plan.answers.size(), started);
    const std::optional<BuiltGrid> grid = buildShowingProgress(plan);
    if (!grid) {
        reportTimeout(timeout, notation);
        warn(buildAdvice(plan.request));
        return Exit::OutOfTime;
    }

    const BuiltPuzzle built = dressGrid(plan, *grid);
    if (arguments.has("output"))
        exportPuzzle(built.puzzle, arguments.value("output"), true);
    const QJsonArray leftOut = leftOutJson(plan, built);
    reportFilled(grid->fill, notation,
                 {{"placed", placedJson(built)}, {"left_out", leftOut}, {"crossings", built.crossings}});
    warnOfProblems(built.unplaced, plan.request, path);
    return doneIf(plan.request.style != BuildStyle::CrissCross || leftOut.isEmpty());
}

} // namespace

Command buildCommand() {
    return {
        .name = "build",
        .summary = "Make a filled puzzle from your own words",
        .usages =
            {"[ENTRIES] [--style STYLE] [--size WxH] [--max-entries N] [--timeout S] [--seed N] [--json] "
             "[-o OUT]"},
        .maxOperands = 1,
        .details = "ENTRIES, or - for standard input, has an answer a line, with an optional clue after a "
                   "tab, a comma\n"
                   "or a semicolon. SWEET[HEART] has a rebus cell. With no entries the puzzle is themeless. "
                   "The exit\n"
                   "is 1 if a criss-cross leaves a word out, and 3 if no grid is found in time.",
        .options = {{"style", "STYLE", "american (the default), british or crisscross"},
                    {"size", "WxH", "Columns by rows (15x15 by default); a criss-cross stays within it"},
                    {"max-entries", "N", "The most entries that the grid may have"},
                    {"timeout", "S", "Seconds for the whole run (10 by default)"},
                    threadsOption,
                    {"seed", "N", "Start the search from this number; without it every run differs"},
                    {"json", nullptr, "Print the result as JSON"},
                    {"output", "OUT", "Also save the puzzle and its clues, in the format of OUT's extension",
                     "o"},
                    wordsOption,
                    personalOption,
                    languageOption,
                    minScoreOption,
                    offensiveOption},
        .examples = {"cwh build theme.txt -o puzzle.ipuz",
                     "cwh build words.csv --style crisscross -o quiz.ipuz"},
        .run = runBuild,
    };
}

} // namespace cwh::cli
