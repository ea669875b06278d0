#include "base/error.h"
#include "base/parallel.h"
#include "base/text.h"
#include "cli/arguments.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "logic/queens_count.h"
#include "logic/queens_list.h"

namespace cwh::cli {
namespace {

std::string attackText(const Attack& attack) {
    const char* line = attack.line == Attack::Line::Row          ? "row"
                       : attack.line == Attack::Line::Difference ? "the diagonal X-Y ="
                                                                 : "the diagonal X+Y =";
    return fmt::format("columns {} and {} share {} {}", attack.first + 1, attack.second + 1, line,
                       attack.value);
}

Exit checkQueens(const Arguments& arguments) {
    constexpr int mostPairs = 10'000;
    for (const char* other : {"all", "count", "unique", "threads"})
        arguments.forbidTogether("check", other);
    const QString rows = arguments.operands().join(' ');
    const Queens queens = parseQueens(rows == u"-" ? readTextInput(rows) : rows.toStdString());
    const std::vector<Attack> pairs = attacks(queens, mostPairs + 1);
    printLine(pairs.empty() ? "true" : "false");
    for (int pair = 0; pair < std::ssize(pairs) && pair < mostPairs; ++pair)
        printLine(attackText(pairs[pair]));
    if (pairs.size() > mostPairs)
        warn(fmt::format("only the first {} attacking pairs are listed", mostPairs));
    return doneIf(pairs.empty());
}

int queensBoardSize(const Arguments& arguments) {
    if (arguments.operands().size() > 1)
        arguments.failUsage("give one N; a list of rows goes with --check");
    const bool searchesAll = arguments.has("all") || arguments.has("count");
    const int limit = searchesAll ? maxCountedQueens : maxQueens;
    const std::string text = arguments.operands().first().toStdString();
    const std::optional<int> n = parseInt(text);
    if (!n || *n < 1 || *n > limit)
        fail("N must be a whole number from 1 to {}{}, not '{}'", limit,
             searchesAll ? " to count or list" : "", text);
    return *n;
}

bool printOneSolution(int n) {
    const std::optional<Queens> solution = oneSolution(n);
    if (solution)
        printLine(queensText(*solution));
    return solution.has_value();
}

bool printAllSolutions(int n, bool uniqueOnly) {
    // From this size up, solutions come so slowly that each is flushed at once.
    constexpr int slowSize = 20;
    bool found = false;
    listQueens(n, uniqueOnly, {}, {}, [&](const Queens& solution) {
        printLine(queensText(solution));
        if (n >= slowSize)
            flushOutput();
        found = true;
        return true;
    });
    return found;
}

bool printSolutionCount(int n, bool uniqueOnly, int threads) {
    const auto show = [onTerminal = isTerminal(stderr)](const std::string& status) {
        if (onTerminal)
            std::fprintf(stderr, "%-6s\r", status.c_str());
    };
    const auto showProgress = [&](double done) { show(fmt::format("{:.1f}%", 100 * done)); };
    const QueensCount count = countQueens(n, threads, {}, showProgress).value_or(QueensCount{});
    show("");
    printLine(std::to_string(uniqueOnly ? count.unique : count.all));
    return count.all > 0;
}

Exit runQueens(const Arguments& arguments) {
    if (arguments.has("check"))
        return checkQueens(arguments);
    arguments.forbidTogether("all", "count");
    const int n = queensBoardSize(arguments);
    const int threads = arguments.integer("threads", 1).value_or(availableThreads());
    const bool uniqueOnly = arguments.has("unique");
    if (uniqueOnly && !arguments.has("all") && !arguments.has("count"))
        arguments.failUsage("--unique goes with --all or --count");
    const bool found = arguments.has("count") ? printSolutionCount(n, uniqueOnly, threads)
                       : arguments.has("all") ? printAllSolutions(n, uniqueOnly)
                                              : printOneSolution(n);
    if (!found)
        warn(fmt::format("there is no solution for {} queens", n));
    return doneIf(found);
}

} // namespace

Command queensCommand() {
    return {
        .name = "queens",
        .summary = "Place N queens so that none attacks another",
        .usages = {"N", "N --all [--unique]", "N --count [--unique] [--threads T]", "--check ROWS"},
        .minOperands = 1,
        .maxOperands = Command::anyNumber,
        .details =
            "A solution is each column's row, from 1. N goes up to 1000000, or to 32 to count or list.",
        .options = {{"all", nullptr, "print every solution, in lexicographic order"},
                    {"count", nullptr, "print the number of solutions"},
                    {"unique", nullptr, "take rotations and reflections of a solution as one"},
                    {"threads", "T", "count on at most T cores; the default is all"},
                    {"check", nullptr, "print true, or false and the attacking pairs; - is standard input"}},
        .examples = {"cwh queens 8", "cwh queens 12 --count --unique", "cwh queens --check 4,2,7,3,6,8,5,1"},
        .run = runQueens,
    };
}

} // namespace cwh::cli
