#include "cli/dictionary.h"

#include "base/error.h"
#include "cli/console.h"
#include "storage/personal_list.h"

namespace cwh::cli {
namespace {

void warnIfNotUtf8(const QString& path, int firstLineNotUtf8) {
    if (firstLineNotUtf8 > 0)
        warn(fmt::format("{}: line {} is not UTF-8, so the whole list was read as Windows-1252",
                         path.toStdString(), firstLineNotUtf8));
}

void warnAbout(const SourceReport& report) {
    warnIfNotUtf8(report.path, report.firstLineNotUtf8);
    if (const AccentMerges& merges = report.merges; merges.count > 0)
        warn(fmt::format("{}: ignoring accents merges {} {}, such as {} with {}; --language keeps a "
                         "language's own letters apart",
                         report.path.toStdString(), merges.count, merges.count == 1 ? "word" : "words",
                         merges.first, merges.second));
    if (report.skipped > 0)
        warn(fmt::format("{}: {} {}; skipped {} {} at line {} ({})", report.path.toStdString(),
                         report.entries, report.entries == 1 ? "entry" : "entries", report.skipped,
                         report.skipped == 1 ? "line," : "lines, the first", report.firstSkippedLine,
                         report.firstSkippedReason));
}

} // namespace

Pattern patternFrom(std::string_view text, const Language& language) {
    try {
        return parsePattern(text, language);
    } catch (const Error& error) {
        fail("bad pattern: {}", error.what());
    }
}

Matches Dictionary::find(std::string_view pattern, int limit) const {
    return match(list, patternFrom(pattern, language), filter, limit);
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

Dictionary openDictionary(const Arguments& arguments, const Language& ofPuzzle) {
    const WordFilter filter{.minScore = arguments.integer(minScoreOption.name),
                            .offensive = arguments.has(offensiveOption.name)};
    const QStringList files = arguments.values(wordsOption.name);
    const WordSources sources{
        .shipped = files.isEmpty(), .files = files, .language = chosenLanguage(arguments, ofPuzzle)};
    const OpenedWords opened = openWords(sources);
    for (const SourceReport& report : opened.reports)
        warnAbout(report);
    PersonalList personal = PersonalList().in(sources.language);
    if (arguments.has(personalOption.name)) {
        personal.read();
        warnIfNotUtf8(personal.path(), personal.firstLineNotUtf8());
    }
    return {{withOverrides(opened.list, sources, personal.scored()), filter, personal.banned(),
             sources.shipped, sources.language},
            sources};
}

} // namespace cwh::cli
