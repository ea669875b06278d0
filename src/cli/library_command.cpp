#include "base/error.h"
#include "cli/arguments.h"
#include "cli/commands.h"
#include "cli/library_access.h"
#include "cli/library_knowledge.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace cwh::cli {
namespace {

/// Fewer are left to the next search, so that a script may add puzzles one at a time.
constexpr int cluesWorthPreparing = 10'000;

void prepareForSearches() {
    const WordSources shipped;
    withLibraryAnswers(openWords(shipped).list, shipped, openLibrary(openMeanings()), AnswerUse::Searches);
}

std::string additionText(const AddReport& report) {
    std::string files = report.puzzles > 0 ? libraryCount(report.puzzles, "puzzle") : "";
    if (report.collections > 0)
        files += (files.empty() ? "" : " and ") + libraryCount(report.collections, "collection");
    std::string text = files.empty()
                           ? "Added nothing"
                           : fmt::format("Added {}, with {}", files, libraryCount(report.clues, "clue"));
    if (report.known > report.moved)
        text += fmt::format("; {} already in the library", report.known - report.moved);
    if (report.moved > 0)
        text += fmt::format("; {} moved", report.moved);
    if (!report.skipped.empty())
        text += fmt::format("; {} passed over", report.skipped.size());
    return text;
}

Exit addToLibrary(const QStringList& paths) {
    for (const QString& path : paths)
        if (!QFileInfo::exists(path))
            fail("there is no file or folder {}; nothing was added", shownPath(path));
    Library library;
    repairIfNeeded(library);
    const AddReport report =
        writeLibrary("Adding", [&](const auto& progress) { return library.add(paths, {}, progress); });
    warnOfFiles(report);
    if (report.clues >= cluesWorthPreparing)
        prepareForSearches();
    if (report.puzzles + report.collections + report.known > 0) {
        printLine(additionText(report));
        return Exit::Done;
    }
    if (!std::ranges::all_of(paths, [](const QString& path) { return QFileInfo(path).isDir(); }))
        return Exit::BadInput;
    warn("found no puzzle or clue collection");
    return Exit::No;
}

QJsonObject itemJson(const LibraryItem& item) {
    const bool isPuzzle = item.kind == ItemKind::Puzzle;
    QJsonObject json{{"path", item.path},        {"kind", isPuzzle ? "puzzle" : "collection"},
                     {"title", item.title},      {"author", item.author},
                     {"date", item.date},        {"clues", item.clues},
                     {"missing", item.isMissing}};
    if (isPuzzle) {
        const SolveState& state = item.progress;
        json["width"] = item.width;
        json["height"] = item.height;
        json["progress"] = QJsonObject{
            {"filled", state.filled},
            {"cells", state.cells},
            {"seconds", state.seconds},
            {"solved", state.solved},
            {"played", state.played.isValid() ? state.played.toUTC().toString(Qt::ISODate) : QJsonValue()}};
    }
    return json;
}

std::string itemStatus(const LibraryItem& item) {
    const SolveState& state = item.progress;
    if (item.isMissing)
        return "missing";
    if (item.kind == ItemKind::Collection)
        return "collection";
    if (item.width == 0)
        return "unreadable";
    if (state.solved)
        return "solved";
    return state.filled == 0 ? "new" : fmt::format("{}%", 100 * state.filled / std::max(state.cells, 1));
}

Exit listLibrary(bool asJson) {
    std::vector<LibraryItem> items;
    if (Library::exists()) {
        Library library;
        repairIfNeeded(library);
        items = despiteLostProgress([&] { return library.items(); });
    }
    QJsonArray rows;
    for (const LibraryItem& item : items) {
        if (asJson)
            rows.append(itemJson(item));
        else
            printLine(fmt::format("{}\t{}\t{}\t{}\t{}\t{}", shownPath(item.path), item.title.toStdString(),
                                  item.author.toStdString(), item.date.toStdString(),
                                  libraryCount(item.clues, "clue"), itemStatus(item)));
    }
    if (asJson)
        printLine(QJsonDocument(QJsonObject{{"items", rows}}).toJson(QJsonDocument::Compact).toStdString());
    else if (items.empty() && isTerminal(stdout))
        warn("the library is empty; 'cwh library add PATH' adds to it");
    return Exit::Done;
}

Exit removeFromLibrary(const QStringList& paths) {
    int total = 0;
    bool isEachFound = true;
    for (const QString& path : paths) {
        const int count = Library::exists()
                              ? writeLibrary("Removing", [&](const auto&) { return Library().remove(path); })
                              : 0;
        if (count == 0)
            warn(fmt::format("{} is not in the library", shownPath(path)));
        total += count;
        isEachFound = isEachFound && count > 0;
    }
    if (total > 0)
        printLine(fmt::format("Removed {} from the library", libraryCount(total, "file")));
    return doneIf(isEachFound);
}

Exit printPastClues(const QString& word) {
    const std::vector<PastClue> clues = openLibrary(openMeanings()).clues.cluesOf(word.toStdString());
    for (const PastClue& clue : clues)
        printLine(fmt::format("{}\t{}\t{}", clue.text, clue.source, clue.date));
    if (clues.empty())
        warn(fmt::format("the library has no clue for {}", word.toStdString()));
    return doneIf(!clues.empty());
}

Exit runLibrary(const Arguments& arguments) {
    const QString& action = arguments.operands().first();
    const QStringList paths = arguments.operands().mid(1);
    if (action == u"list") {
        if (!paths.isEmpty())
            arguments.failUsage("list takes no path");
        return listLibrary(arguments.has("json"));
    }
    if (arguments.has("json"))
        arguments.failUsage("--json goes only with list");
    if (action == u"clues") {
        if (paths.isEmpty())
            arguments.failUsage("name a word");
        return printPastClues(paths.join(' '));
    }
    if (action != u"add" && action != u"remove")
        arguments.failUsage(fmt::format("there is no action '{}'", action.toStdString()));
    if (paths.isEmpty() || paths.contains(QString()))
        arguments.failUsage("name a file or a folder");
    return action == u"add" ? addToLibrary(paths) : removeFromLibrary(paths);
}

} // namespace

Command libraryCommand() {
    return {
        .name = "library",
        .summary = "Keep a library of your puzzles and clue collections",
        .usages = {"add PATH...", "list [--json]", "remove PATH...", "clues WORD"},
        .minOperands = 1,
        .maxOperands = Command::anyNumber,
        .details = "PATH is a puzzle, a clue collection or a folder of them. A collection is tab- or\n"
                   "comma-separated, with a header that names a clue and an answer column.\n"
                   "The files stay where they are, and are never changed or deleted.\n"
                   "clues prints a word's clues, the newest first, each with its source and date.",
        .options = {{"json", nullptr, "List as JSON"}},
        .examples = {"cwh library add puzzles clues.tsv", "cwh library list", "cwh library clues oreo"},
        .run = runLibrary,
    };
}

} // namespace cwh::cli
