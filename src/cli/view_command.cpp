#include "cli/arguments.h"
#include "cli/commands.h"
#include "cli/puzzle_io.h"

namespace cwh::cli {
namespace {

Exit runView(const Arguments& arguments) {
    printBoard(openPuzzle(arguments.operands().first()).puzzle.grid);
    return Exit::Done;
}

} // namespace

Command viewCommand() {
    return {
        .name = "view",
        .summary = "Print a puzzle's board with its guesses",
        .usages = {"FILE"},
        .minOperands = 1,
        .maxOperands = 1,
        .details = "A block is - and an empty cell is *. The output is itself a grid that cwh reads.",
        .examples = {"cwh view sample.ipuz"},
        .run = runView,
    };
}

} // namespace cwh::cli
