#include "cli/arguments.h"
#include "cli/commands.h"
#include "cli/language.h"
#include "cli/puzzle_io.h"
#include "cli/search_options.h"

namespace cwh::cli {
namespace {

Exit runNew(const Arguments& arguments) {
    arguments.forbidTogether("size", "sample");
    Puzzle puzzle = arguments.has("sample") ? samplePuzzle() : Puzzle();
    if (arguments.has("size"))
        puzzle.grid = gridOfSize(arguments.value("size"));
    applyLanguage(arguments, puzzle.grid);
    exportPuzzle(puzzle, arguments.operands().first(), arguments.has("force"));
    return Exit::Done;
}

} // namespace

Command newCommand() {
    return {
        .name = "new",
        .summary = "Write a blank grid or the sample puzzle",
        .usages = {"OUT [--size WxH | --sample] [--force]"},
        .minOperands = 1,
        .maxOperands = 1,
        .details = "The extension of OUT chooses the format.",
        .options = {{"size", "WxH", "Columns by rows (8x8 by default)"},
                    {"sample", nullptr, "Write the sample puzzle"},
                    {"force", nullptr, "Overwrite OUT if it exists"},
                    languageOption},
        .examples = {"cwh new --sample sample.ipuz", "cwh new --size 15x15 blank.txt"},
        .run = runNew,
    };
}

} // namespace cwh::cli
