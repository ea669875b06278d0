#include "base/error.h"
#include "base/text.h"
#include "cli/clue_fit_wording.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/dictionary.h"
#include "cli/drawing.h"
#include "cli/puzzle_io.h"
#include "formats/clue_list.h"
#include "formats/files.h"
#include "formats/puz/lock.h"
#include "formats/text/givens.h"
#include "formats/word_bank.h"
#include "html/web_page.h"

#include <QFileInfo>

#include <algorithm>

namespace cwh::cli {
namespace {

const Format& targetFormat(const Arguments& arguments) {
    if (!arguments.has("format"))
        return formatToWrite(arguments.operands().last());
    const std::string id = arguments.value("format").toLower().toStdString();
    if (const Format* format = formatForId(id))
        return *format;
    QStringList known;
    for (const Format& format : formats())
        known << format.id;
    fail("--format takes one of {}, not '{}'", known.join(", ").toStdString(), id);
}

void unlockAsAsked(Puzzle& puzzle, const Arguments& arguments) {
    const std::string asked = arguments.value("unlock").toLower().toStdString();
    std::optional<int> key = parseInt(asked);
    if (asked != "auto" && (key < firstLockKey || key > lastLockKey))
        fail("--unlock takes a key from {} to {}, or auto, not '{}'", firstLockKey, lastLockKey, asked);
    if (!puzzle.lock)
        return;
    if (!key)
        key = findKey(puzzle, openDictionary(arguments).list);
    if (!key)
        fail("no key unlocks this puzzle");
    if (!unlock(puzzle, *key))
        fail("{} is not this puzzle's key", *key);
}

void giveListedClues(Puzzle& puzzle, const QString& path) {
    const std::vector<ListedClue> clues = parseClueList(readTextInput(path));
    if (clues.empty())
        fail("{} has no clues; each must start a line with its number, as in '1. Frozen dessert'",
             inputName(path));
    const ClueFit fit = giveClues(puzzle, clues);
    for (const std::string& line : describeFit(fit, puzzle))
        warn(line);
}

bool asksForDrawing(const Arguments& arguments) {
    const QString extension = QFileInfo(arguments.operands().last()).suffix().toLower();
    return !arguments.has("format") && QStringList{"pdf", "png", "svg"}.contains(extension);
}

Puzzle puzzleToConvert(const Arguments& arguments) {
    if (arguments.operands().first() == u"-" && arguments.value("clues") == u"-")
        fail("the grid and the clues cannot both come from standard input");
    Puzzle puzzle = openPuzzleInput(arguments.operands().first()).puzzle;
    applyLanguage(arguments, puzzle.grid);
    settleTextLetters(puzzle);
    if (arguments.has("unlock"))
        unlockAsAsked(puzzle, arguments);
    if (arguments.has("clues"))
        giveListedClues(puzzle, arguments.value("clues"));
    return puzzle;
}

void saveWebPage(const Puzzle& puzzle, const QString& path) {
    writeFile(path, webPage(puzzle));
    if (!hasAnyAnswer(puzzle.grid))
        warn(fmt::format("{} cannot check or reveal: {}", path.toStdString(),
                         puzzle.lock ? "the answers are locked; see --unlock" : "the puzzle has no answers"));
}

Exit runConvert(const Arguments& arguments) {
    if (asksForDrawing(arguments)) {
        for (const char* option : {"unlock", "clues"})
            if (arguments.has(option))
                fail("--{} does not go with a drawing; convert to .ipuz first, and draw that", option);
        return drawThroughWindow(arguments);
    }
    for (const Option& option : drawingOptions())
        if (arguments.has(option.name))
            fail("--{} goes only with a .pdf, .png or .svg file", option.name);
    const QString& path = arguments.operands().last();
    if (!arguments.has("format") && namesWebPage(path)) {
        saveWebPage(puzzleToConvert(arguments), path);
    } else {
        const Format& format = targetFormat(arguments);
        saveAndWarn(puzzleToConvert(arguments), path, format);
    }
    return Exit::Done;
}

} // namespace

Command convertCommand() {
    std::vector<Option> options{
        {"format", "ID", "Write this format, whatever the extension"},
        {"unlock", "KEY", "Unscramble a locked puzzle with this key; auto tries them all"},
        {"clues", "FILE", "Give the grid the clues of this typed or pasted list; - is standard input"},
        wordsOption,
        personalOption,
        languageOption};
    std::ranges::copy(drawingOptions(), std::back_inserter(options));
    return {
        .name = "convert",
        .summary = "Save a puzzle in another format, or draw it",
        .usages = {"IN OUT [--format ID] [--unlock KEY|auto]", "GRID OUT --clues FILE",
                   "IN OUT.pdf|png|svg [--show WHAT] [--paper SIZE]",
                   "IN OUT.pdf --layout newspaper|manuscript|worksheet", "IN OUT.html"},
        .minOperands = 2,
        .maxOperands = 2,
        .details = "The extension of OUT chooses the format. A warning names whatever it cannot hold.\n"
                   "An .html file is one page that can be solved in a browser, offline.",
        .options = options,
        .examples = {"cwh convert sample.ipuz sample.puz", "cwh convert sample.ipuz grid.txt --format board",
                     "cwh convert grid.txt puzzle.ipuz --clues clues.txt",
                     "cwh convert sample.ipuz class.pdf --layout worksheet --word-bank"},
        .run = runConvert,
    };
}

} // namespace cwh::cli
