#include "board/enumeration.h"
#include "cli/clue_fit_wording.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/picture_input.h"
#include "cli/puzzle_io.h"
#include "scan/scanned_puzzle.h"

#include <algorithm>

namespace cwh::cli {
namespace {

std::string seenCellText(const Cell& cell) {
    if (!cell.isOpen())
        return cell.kind == CellKind::Block ? "a block" : "outside the grid";
    std::string text = cell.guess.empty() ? "an empty cell" : cell.guess;
    for (const auto& [has, mark] : {std::pair{cell.style.circled, ", circled"},
                                    {cell.style.barRight, ", with a bar on its right"},
                                    {cell.style.barBelow, ", with a bar below"}})
        text += has ? mark : "";
    return text;
}

void warnOfScanDoubts(const ScannedPuzzle& scanned) {
    const Puzzle& puzzle = scanned.puzzle;
    if (scanned.frameInDoubt)
        warn(fmt::format("check the grid's size: read as {}x{}", puzzle.grid.width(), puzzle.grid.height()));
    for (const Position at : scanned.doubtfulCells)
        warn(fmt::format("check {}: read as {}", at.name(), seenCellText(puzzle.grid[at])));
    if (scanned.fit.placed == 0 && scanned.fit.withoutEntry.empty()) {
        const bool isSudokuShaped = puzzle.grid == Grid(9, 9);
        warn(isSudokuShaped ? "found no blocks and no clues; if this is a sudoku, use cwh sudoku scan"
                            : "found no clues; give a picture of them with --clues");
        return;
    }
    const SlotMap map(puzzle.grid);
    for (const Slot& slot : map.all())
        if (scanned.doubtfulClues.contains(slot.key()))
            warn(fmt::format("check {}: read as {}", slot.name(), withEnumeration(puzzle.clue(slot))));
    for (const std::string& line : describeFit(scanned.fit, puzzle))
        warn(line);
}

Exit runScan(const Arguments& arguments) {
    if (!arguments.has("output"))
        arguments.failUsage("give the puzzle's file with -o");
    const QString output = arguments.value("output");
    requireSavable(output);
    std::vector<PageReading> pages =
        scanPictureInput(arguments.operands().first(), Subject::Crossword, arguments);
    for (const QString& path : arguments.values("clues"))
        pages.push_back(scanPictureInput(path, Subject::Clues, arguments).front());

    const ScannedPuzzle scanned = interpretPages(pages);
    saveAndWarn(scanned.puzzle, output, formatToWrite(output));
    warnOfScanDoubts(scanned);
    return Exit::Done;
}

} // namespace

Command scanCommand() {
    return {
        .name = "scan",
        .summary = "Read a crossword from a picture or a PDF",
        .usages = {"PICTURE -o OUT [--page N] [--clues PICTURE]"},
        .minOperands = 1,
        .maxOperands = 1,
        .details = "PICTURE is a PDF, PNG or JPEG file; - is standard input. The puzzle has no answers, and\n"
                   "printed letters become guesses. Doubts go to standard error.",
        .options = {{"output", "OUT", "Save the puzzle here; the extension chooses the format", "o"},
                    pageOption,
                    {"clues", "PICTURE", "Also read the clues in this picture; may be repeated"}},
        .examples = {"cwh scan today.pdf -o today.ipuz", "cwh scan grid.jpg --clues clues.jpg -o today.ipuz"},
        .run = runScan,
    };
}

} // namespace cwh::cli
