#include "cli/commands.h"
#include "cli/console.h"
#include "cli/knowledge.h"
#include "cli/puzzle_io.h"
#include "cli/wording.h"
#include "formats/json.h"
#include "formats/puz/lock.h"

#include <QJsonArray>

namespace cwh::cli {
namespace {

QJsonObject flawJson(const Flaw& flaw) {
    QJsonArray cells;
    for (const Position at : flaw.cells)
        cells.append(QJsonArray{at.row, at.col});
    const auto nameOf = [](const std::optional<Flaw::Entry>& entry) {
        return entry ? jsonString(entry->answer.name()) : QJsonValue();
    };
    return {{"kind", flawId(flaw.kind)},
            {"message", jsonString(flawText(flaw))},
            {"entry", nameOf(flaw.entry)},
            {"answer", flaw.entry ? jsonString(flaw.entry->letters) : QJsonValue()},
            {"other", nameOf(flaw.earlier)},
            {"minor", flaw.isMinor},
            {"cells", cells}};
}

Exit runLint(const Arguments& arguments) {
    Puzzle puzzle = openPuzzleInput(arguments.operands().first()).puzzle;
    const Dictionary dictionary = openDictionary(arguments, applyLanguage(arguments, puzzle.grid));
    if (const auto key = findKey(puzzle, dictionary.list))
        unlock(puzzle, *key);
    if (puzzle.lock)
        warn("the answers are locked and no key gives words, so they are not checked");
    const std::vector<Flaw> flaws =
        lintPuzzle(puzzle, Layer::Answers, dictionary, openKnowledge(dictionary).definitions,
                   arguments.has("strict") ? Strictness::WithMinor : Strictness::Usual);
    if (arguments.has("json")) {
        QJsonArray list;
        for (const Flaw& flaw : flaws)
            list.append(flawJson(flaw));
        print(jsonText({{"problems", list}}).toStdString());
    } else {
        for (const Flaw& flaw : flaws)
            printLine(flawText(flaw));
    }
    return doneIf(flaws.empty());
}

} // namespace

Command lintCommand() {
    return {
        .name = "lint",
        .summary = "List what an editor would query in a puzzle",
        .usages = {"FILE [--json]"},
        .minOperands = 1,
        .maxOperands = 1,
        .details = "Prints a line for each fault in the grid or the clues, and exits with 1 if there is any.",
        .options = {{"json", nullptr, "Print a JSON object"},
                    {"strict", nullptr, "Also list minor points, such as two phrases that share a word"},
                    wordsOption,
                    personalOption,
                    languageOption},
        .examples = {"cwh lint sample.ipuz", "cwh lint sample.ipuz --strict --json"},
        .run = runLint,
    };
}

} // namespace cwh::cli
