#include "cli/dictionary.h"

#include "base/error.h"
#include "cli/console.h"
#include "storage/word_sources.h"

namespace cwh::cli {
namespace {

void warnAbout(const SourceReport& report) {
    const std::string path = report.path.toStdString();
    if (report.encoding == Encoding::Windows1252)
        warn(fmt::format("{}: line {} is not UTF-8, so the whole list was read as Windows-1252", path,
                         report.firstLineNotUtf8));
    if (report.skipped > 0)
        warn(fmt::format("{}: {} {}; skipped {} {} at line {} ({})", path, report.entries,
                         report.entries == 1 ? "entry" : "entries", report.skipped,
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

WordOracle Dictionary::oracle() const {
    Dictionary whole = *this;
    whole.filter.offensive = true;
    return [whole](std::string_view pattern) { return whole.find(pattern, 0).count > 0; };
}

Dictionary openDictionary(const Arguments& arguments) {
    const WordFilter filter{.minScore = arguments.integer(minScoreOption.name),
                            .offensive = arguments.has(offensiveOption.name)};
    const QStringList files = arguments.values(wordsOption.name);
    const OpenedWords opened = openWords({.shipped = files.isEmpty(), .files = files});
    for (const SourceReport& report : opened.reports)
        warnAbout(report);
    return {opened.list, filter};
}

} // namespace cwh::cli
