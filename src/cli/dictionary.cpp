#include "cli/dictionary.h"

#include "base/error.h"
#include "cli/console.h"
#include "storage/personal_list.h"
#include "storage/word_sources.h"

namespace cwh::cli {
namespace {

void warnIfNotUtf8(const QString& path, int firstLineNotUtf8) {
    if (firstLineNotUtf8 > 0)
        warn(fmt::format("{}: line {} is not UTF-8, so the whole list was read as Windows-1252",
                         path.toStdString(), firstLineNotUtf8));
}

void warnAbout(const SourceReport& report) {
    warnIfNotUtf8(report.path, report.firstLineNotUtf8);
    if (report.skipped > 0)
        warn(fmt::format("{}: {} {}; skipped {} {} at line {} ({})", report.path.toStdString(),
                         report.entries, report.entries == 1 ? "entry" : "entries", report.skipped,
                         report.skipped == 1 ? "line," : "lines, the first", report.firstSkippedLine,
                         report.firstSkippedReason));
}

} // namespace

Pattern patternFrom(std::string_view text) {
    try {
        return parsePattern(text);
    } catch (const Error& error) {
        fail("bad pattern: {}", error.what());
    }
}

Matches Dictionary::find(std::string_view pattern, int limit) const {
    return match(list, patternFrom(pattern), filter, limit);
}

std::string Dictionary::joined(const Matches& matches) const {
    std::string text;
    for (const WordId id : matches.best) {
        if (!text.empty())
            text += ' ';
        text += list.gridForm(id);
    }
    return text;
}

Dictionary openDictionary(const Arguments& arguments) {
    const WordFilter filter{.minScore = arguments.integer(minScoreOption.name),
                            .offensive = arguments.has(offensiveOption.name)};
    const QStringList files = arguments.values(wordsOption.name);
    const WordSources sources{.shipped = files.isEmpty(), .files = files};
    const OpenedWords opened = openWords(sources);
    for (const SourceReport& report : opened.reports)
        warnAbout(report);
    PersonalList personal;
    if (arguments.has(personalOption.name)) {
        personal.read();
        warnIfNotUtf8(personal.path(), personal.firstLineNotUtf8());
    }
    return {
        {withOverrides(opened.list, sources, personal.scored()), filter, personal.banned(), sources.shipped}};
}

} // namespace cwh::cli
