#include "base/error.h"
#include "base/parallel.h"
#include "base/random.h"
#include "cli/arguments.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/picture_input.h"
#include "logic/sudoku_generator.h"

#include <algorithm>
#include <atomic>
#include <random>

namespace cwh::cli {
namespace {

/// Answers are printed in batches of this size, which bounds their memory.
constexpr std::size_t sudokusAtOnce = 16384;
/// How many puzzles a thread takes at a time.
constexpr std::size_t sudokusPerShare = 256;

std::vector<Sudoku> readSudokus(const Arguments& arguments) {
    if (arguments.operands().size() < 2)
        arguments.failUsage("give a file of puzzles, or - for standard input");
    const QString& path = arguments.operands().last();
    const std::string text = readTextInput(path);
    std::vector<Sudoku> puzzles;
    try {
        puzzles = parseSudokus(text);
    } catch (const Error& error) {
        fail("{}, {}", inputName(path), error.what());
    }
    if (puzzles.empty())
        fail("{} holds no sudoku", inputName(path));
    return puzzles;
}

std::string sudokuAnswerText(const SudokuAnswer& answer) {
    if (answer.count == Solutions::One)
        return sudokuText(answer.first);
    return answer.count == Solutions::None ? "none" : "multiple";
}

std::vector<SudokuAnswer> solveSudokusOnThreads(std::span<const Sudoku> puzzles, int threads) {
    std::vector<SudokuAnswer> answers(puzzles.size());
    std::atomic<std::size_t> next = 0;
    const auto useful =
        static_cast<int>(std::min<std::size_t>(threads, puzzles.size() / sudokusPerShare + 1));
    runOnThreads(useful, [&](int) {
        for (std::size_t first = next.fetch_add(sudokusPerShare); first < puzzles.size();
             first = next.fetch_add(sudokusPerShare)) {
            const std::size_t count = std::min(sudokusPerShare, puzzles.size() - first);
            solveSudokus(puzzles.subspan(first, count), std::span(answers).subspan(first, count));
        }
    });
    return answers;
}

Exit runSudokuSolve(const Arguments& arguments) {
    const int threads = arguments.integer("threads", 1).value_or(availableThreads());
    const std::vector<Sudoku> puzzles = readSudokus(arguments);
    bool allUnique = true;
    for (std::span<const Sudoku> left = puzzles; !left.empty();) {
        const std::size_t count = std::min(sudokusAtOnce, left.size());
        for (const SudokuAnswer& answer : solveSudokusOnThreads(left.first(count), threads)) {
            printLine(sudokuAnswerText(answer));
            allUnique &= answer.count == Solutions::One;
        }
        left = left.subspan(count);
    }
    return doneIf(allUnique);
}

Exit runSudokuGenerate(const Arguments& arguments) {
    if (arguments.operands().size() > 1)
        arguments.failUsage("generate takes no file");
    const Level level =
        arguments.has("level") ? parseLevel(arguments.value("level").toStdString()) : Level::Medium;
    const int count = arguments.integer("count", 0).value_or(1);
    const std::optional<int> seed = arguments.integer("seed");
    Random seeds(seed ? static_cast<std::uint64_t>(*seed) : std::random_device()());
    for (int made = 0; made < count; ++made)
        if (const std::optional<Sudoku> puzzle = generateSudoku(level, seeds.next()))
            printLine(sudokuText(*puzzle));
    return Exit::Done;
}

/// Calls `describe` for each puzzle with one solution, and prints `none` or `multiple` for the others.
Exit describeSudokus(const Arguments& arguments, void (*describe)(const Sudoku&), const char* between) {
    bool allUnique = true;
    const char* separator = "";
    for (const Sudoku& puzzle : readSudokus(arguments)) {
        print(std::exchange(separator, between));
        const SudokuAnswer answer = solveSudoku(puzzle);
        if (answer.count == Solutions::One) {
            describe(puzzle);
        } else {
            printLine(sudokuAnswerText(answer));
            allUnique = false;
        }
    }
    return doneIf(allUnique);
}

void printSudokuRating(const Sudoku& puzzle) {
    const Rating rating = rateSudoku(puzzle);
    printLine(fmt::format("{}\t{}", nameOf(rating.level), nameOf(rating.hardest)));
}

void printSudokuSteps(const Sudoku& puzzle) {
    for (const SudokuStep& step : explainSudoku(puzzle))
        printLine(fmt::format("{}: {}", nameOf(step.technique), step.sentence));
}

Exit runSudokuScan(const Arguments& arguments) {
    if (arguments.operands().size() < 2)
        arguments.failUsage("give a picture or a PDF, or - for standard input");
    const PageReading page =
        scanPictureInput(arguments.operands().last(), Subject::SudokuGrid, arguments).front();
    printLine(sudokuText(page.sudoku->digits));
    for (int cell = 0; cell < sudokuCells; ++cell)
        if (const int digit = page.sudoku->digits[cell]; page.sudoku->doubtful[cell])
            warn(fmt::format("check row {}, column {}: read as {}", cell / 9 + 1, cell % 9 + 1,
                             digit == 0 ? "blank" : std::to_string(digit)));
    if (const Solutions count = solveSudoku(page.sudoku->digits).count; count != Solutions::One)
        warn(fmt::format("as read, the sudoku has {}",
                         count == Solutions::None ? "no solution" : "more than one solution"));
    return Exit::Done;
}

Exit runSudoku(const Arguments& arguments) {
    const QString& action = arguments.operands().first();
    if (!QStringList{"solve", "generate", "rate", "explain", "scan"}.contains(action))
        arguments.failUsage(
            fmt::format("'{}' is not solve, generate, rate, explain or scan", action.toStdString()));
    for (const auto& [option, owner] : {std::pair{"threads", "solve"},
                                        {"level", "generate"},
                                        {"count", "generate"},
                                        {"seed", "generate"},
                                        {"page", "scan"}})
        if (arguments.has(option) && action != owner)
            arguments.failUsage(fmt::format("--{} goes only with {}", option, owner));

    if (action == "solve")
        return runSudokuSolve(arguments);
    if (action == "generate")
        return runSudokuGenerate(arguments);
    if (action == "scan")
        return runSudokuScan(arguments);
    if (action == "rate")
        return describeSudokus(arguments, printSudokuRating, "");
    return describeSudokus(arguments, printSudokuSteps, "\n");
}

} // namespace

Command sudokuCommand() {
    return {
        .name = "sudoku",
        .summary = "Solve, generate, rate, explain or scan sudoku puzzles",
        .usages = {"solve FILE [--threads T]", "generate [--level L] [--count N] [--seed N]", "rate FILE",
                   "explain FILE", "scan PICTURE [--page N]"},
        .minOperands = 1,
        .maxOperands = 2,
        .details = "FILE holds puzzles of 81 characters a line, or of nine lines; - is standard input.\n"
                   "A blank is . 0 _ * - x or an empty field. Titles, ids and ratings are passed over.\n"
                   "A puzzle without exactly one solution gives none or multiple.\n"
                   "scan prints the sudoku in a PDF, PNG or JPEG file; doubts go to standard error.",
        .options = {{"threads", "T", "Solve on T threads (by default, one for each core)"},
                    {"level", "L", "Generate easy, medium (the default), hard or expert puzzles"},
                    {"count", "N", "Generate N puzzles (1 by default)"},
                    {"seed", "N", "Generate the same puzzles every time"},
                    pageOption},
        .examples = {"cwh sudoku solve puzzles.txt",
                     "cwh sudoku generate --level hard | cwh sudoku explain -"},
        .run = runSudoku,
    };
}

} // namespace cwh::cli
