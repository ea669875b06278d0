#include "storage/word_sources.h"

#include "base/error.h"
#include "base/mapped_file.h"
#include "base/text.h"
#include "formats/files.h"
#include "storage/list_cache.h"
#include "storage/locations.h"
#include "words/compile.h"

#include <QFileInfo>

#include <algorithm>
#include <atomic>
#include <climits>

namespace cwh {
namespace {

/// Calls `open` with a shipped file's path, and adds advice to the error if that fails.
template <typename Open>
auto openShipped(const char* name, Open open) {
    const QFileInfo file(dataFile(name));
    try {
        return open(file.filesystemFilePath());
    } catch (const Error& error) {
        fail("the shipped dictionary in {} is missing or damaged ({}); build or install the program again",
             file.path().toStdString(), error.what());
    }
}

WordList shippedWords() {
    return openShipped(shippedWordsFile, [](const auto& path) { return WordList::fromFile(path); });
}

struct UsersList {
    std::vector<WordEntry> entries;
    SourceReport report;
};

UsersList readUsersList(const QString& path, const Language& language) {
    const FileContent file(readFile(path, maxListBytes));
    try {
        ParsedList parsed = readWordList(file.text);
        const int line = file.encoding == Encoding::Windows1252 ? firstLineNotUtf8(file.bytes) : 0;
        const AccentMerges merges = language.isPlain() ? findAccentMerges(parsed.entries) : AccentMerges();
        return {std::move(parsed.entries), {parsed.report, path, file.encoding, line, merges}};
    } catch (const Error& error) {
        fail("{}: {}", path.toStdString(), error.what());
    }
}

// A merged list's note is the cache's stamp and then a line for each file's report.
std::string noteLine(const SourceReport& report) {
    return fmt::format("{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\n", report.entries, report.skipped,
                       report.firstSkippedLine, report.firstSkippedReason, static_cast<int>(report.encoding),
                       report.firstLineNotUtf8, report.merges.count, report.merges.first,
                       report.merges.second);
}

SourceReport reportFromNote(std::string_view line, const QString& path) {
    auto fields = split(line, '\t');
    fields.resize(9);
    const auto number = [&](int field) { return parseInt(fields[field]).value_or(0); };
    return {{number(0), number(1), number(2), std::string(fields[3])},
            path,
            static_cast<Encoding>(number(4)),
            number(5),
            {number(6), std::string(fields[7]), std::string(fields[8])}};
}

/// The sources' files in the order of merging, with an empty path for the shipped list.
QStringList mergeOrder(const WordSources& sources) {
    QStringList order = sources.files;
    if (sources.shipped)
        order.prepend(QString());
    std::ranges::stable_sort(order, {}, [&](const QString& path) {
        return std::pair(!path.isEmpty() && path == sources.preferred,
                         !sources.beneathShipped.contains(path));
    });
    return order;
}

void addBonus(std::vector<WordEntry>& entries) {
    for (WordEntry& entry : entries)
        if (entry.score > 0)
            entry.score = std::min(entry.score, INT_MAX - preferenceBonus) + preferenceBonus;
}

std::string compileMerged(const WordSources& sources, const ListCache& cache) {
    cache.waitOutClockTick();
    std::vector<WordEntry> entries;
    std::string note = cache.stamp();
    for (const QString& path : mergeOrder(sources)) {
        UsersList next =
            path.isEmpty() ? UsersList{entriesOf(shippedWords())} : readUsersList(path, sources.language);
        if (!path.isEmpty())
            note += noteLine(next.report);
        if (!path.isEmpty() && path == sources.preferred)
            addBonus(next.entries);
        if (entries.empty())
            entries = std::move(next.entries);
        else
            std::ranges::move(next.entries, std::back_inserter(entries));
    }
    try {
        return compileToBytes(std::move(entries), note, sources.language);
    } catch (const Error& error) {
        fail("{}: {}", sources.files.join(", ").toStdString(), error.what());
    }
}

OpenedWords withReports(const WordList& list, const WordSources& sources, const ListCache& cache) {
    auto lines = split(list.note().substr(cache.stamp().size()), '\n');
    lines.resize(sources.files.size());
    OpenedWords opened{list, {}};
    QStringList merged = mergeOrder(sources);
    merged.removeAll(QString());
    for (const QString& path : sources.files)
        opened.reports.push_back(reportFromNote(lines[merged.indexOf(path)], path));
    // The cached list is shared with languages such as French, in which merging is intended.
    if (sources.language != Language())
        for (SourceReport& report : opened.reports)
            report.merges = {};
    return opened;
}

ListCache cacheFor(const WordSources& sources, const QByteArray& recipe = {},
                   const QByteArray& additions = {}) {
    QStringList paths = mergeOrder(sources);
    std::ranges::replace(paths, QString(), dataFile(shippedWordsFile));
    return {paths, sources.language, (sources.files.contains(sources.preferred) ? "preferred" : "") + recipe,
            additions};
}

WordList cachedOrCompiled(const ListCache& cache, const Recompile& compile) {
    const auto compileAndStore = [cache, compile] {
        std::string compiled = compile();
        cache.store(compiled);
        return compiled;
    };
    if (const auto cached = cache.load(compileAndStore))
        return *cached;
    const std::string compiled = compileAndStore();
    // Once mapped, only the parts in use take memory.
    const auto stored = cache.load(compileAndStore);
    return stored ? *stored : WordList::fromBytes(compiled);
}

} // namespace

OpenedWords openWords(const WordSources& sources) {
    if (sources.files.isEmpty())
        return {sources.shipped ? shippedWords() : WordList(), {}};

    const ListCache cache = cacheFor(sources);
    // Shared, because the list keeps the function in order to recompile if its cache turns out damaged.
    const auto compiled = std::make_shared<std::atomic<bool>>(false);
    const WordList list = cachedOrCompiled(cache, [sources, cache, compiled] {
        *compiled = true;
        return compileMerged(sources, cache);
    });
    OpenedWords opened = withReports(list, sources, cache);
    opened.isFresh = *compiled;
    return opened;
}

WordList derivedList(const WordList& base, const WordSources& sources, const QByteArray& recipe,
                     std::string_view additions, const std::function<std::vector<WordEntry>()>& entries) {
    // The note ties the result to the exact list that it was built from, in case a source has changed since.
    const ListCache cache =
        cacheFor(sources, recipe, QByteArray::fromStdString(fmt::format("{}\n{}", base.note(), additions)));
    return cachedOrCompiled(cache, [entries, language = sources.language, note = cache.stamp()] {
        return compileToBytes(entries(), note, language);
    });
}

WordList withOverrides(const WordList& base, const WordSources& sources,
                       const std::vector<WordEntry>& overrides) {
    if (overrides.empty())
        return base;
    std::string additions;
    for (const WordEntry& entry : overrides)
        additions += fmt::format("{};{}\n", entry.display, entry.score);
    return derivedList(base, sources, {}, additions, [base, overrides] {
        std::vector<WordEntry> entries = entriesOf(base);
        for (const WordEntry& entry : overrides) {
            const auto known = base.find(entry.display);
            entries.push_back({known ? base.display(*known) : entry.display, entry.score});
        }
        return entries;
    });
}

Definitions openDefinitions() {
    return openShipped(shippedDefinitionsFile, [](const auto& path) {
        const auto file = std::make_shared<const MappedFile>(path);
        return Definitions(file->bytes(), file);
    });
}

Meanings openMeanings() {
    return openShipped(shippedMeaningsFile,
                       [](const auto& path) { return Meanings(std::make_shared<const MappedFile>(path)); });
}

} // namespace cwh
