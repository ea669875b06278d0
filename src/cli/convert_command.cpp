#include "base/error.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/dictionary.h"
#include "cli/puzzle_io.h"
#include "formats/puz_lock.h"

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

Exit runConvert(const Arguments& arguments) {
    const Format& format = targetFormat(arguments);
    Puzzle puzzle = openPuzzleInput(arguments.operands().first()).puzzle;
    if (arguments.has("unlock"))
        unlockAsAsked(puzzle, arguments);
    saveAndWarn(puzzle, arguments.operands().last(), format);
    return Exit::Done;
}

} // namespace

Command convertCommand() {
    return {
        .name = "convert",
        .summary = "Save a puzzle in another format",
        .usages = {"IN OUT [--format ID] [--unlock KEY|auto]"},
        .minOperands = 2,
        .maxOperands = 2,
        .details = "The extension of OUT chooses the format. A warning names whatever it cannot hold.",
        .options = {{"format", "ID", "Write this format, whatever the extension"},
                    {"unlock", "KEY", "Unscramble a locked puzzle with this key; auto tries them all"},
                    wordsOption},
        .examples = {"cwh convert sample.ipuz sample.puz", "cwh convert sample.ipuz grid.txt --format board"},
        .run = runConvert,
    };
}

} // namespace cwh::cli
