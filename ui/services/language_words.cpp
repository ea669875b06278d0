#include "services/language_words.h"

#include "base/error.h"
#include "services/lexicon.h"
#include "services/list_choice.h"
#include "services/qt_text.h"

#include <QFileInfo>

namespace cwh {

struct LanguageWords::Loaded {
    /// The sources that opened successfully.
    WordSources sources;
    OpenedWords opened;
    QMap<QString, QString> failures;
    /// The list with the answers of the past clues, if they were added.
    std::optional<WordList> withAnswers;
    PastClues pastClues;
};

/// A missing list must not stop the others from loading.
LanguageWords::Loaded LanguageWords::openWhatOpens(WordSources sources) {
    try {
        return {sources, openWords(sources), {}};
    } catch (const Error&) {
        if (sources.files.isEmpty())
            throw;
    }
    Loaded loaded;
    for (const QString& path : std::exchange(sources.files, {})) {
        try {
            openWords({.shipped = false, .files = {path}, .language = sources.language});
            sources.files << path;
        } catch (const Error& error) {
            loaded.failures[path] = QString::fromUtf8(error.what());
        }
    }
    sources.shipped |= sources.files.isEmpty();
    loaded.opened = openWords(sources);
    loaded.sources = sources;
    return loaded;
}

LanguageWords::Loaded LanguageWords::openWithPersonal(const WordSources& sources,
                                                      const PersonalList& personal) {
    Loaded loaded = openWhatOpens(sources);
    try {
        loaded.opened.list = withOverrides(loaded.opened.list, loaded.sources, personal.scored());
    } catch (const Error& error) {
        loaded.failures[personal.path()] = personal.path() + ": " + QString::fromUtf8(error.what());
    }
    return loaded;
}

LanguageWords::Loaded LanguageWords::withLibrary(Loaded loaded, const LibraryClues& library, AnswerUse use) {
    try {
        loaded.withAnswers = withLibraryAnswers(loaded.opened.list, loaded.sources, library, use);
    } catch (const Error& error) {
        loaded.failures[libraryFolder()] =
            tr("The library's answers cannot be searched: %1").arg(error.what());
    }
    loaded.pastClues = library.clues;
    return loaded;
}

LanguageWords::LanguageWords(Lexicon& lexicon, Language language, JobRunner& jobs)
    : lexicon_(lexicon), language_(std::move(language)), wordsJob_(jobs, tr("Reading word lists")),
      standInJob_(jobs) {
    followPersonal();
    reload();
}

ActiveWords LanguageWords::active() const {
    const int minScore = lexicon_.preferences().get(setting::minScore);
    return {list(),       lexicon_.filter(), personal_.banned(),
            usesShipped_, language_,         minScore > 0 ? std::optional(minScore) : std::nullopt};
}

Knowledge LanguageWords::knowledge() const {
    // The meanings are of English words, and would mislead where a foreign word is spelt like one.
    if (!usesShipped_ && !language_.code().empty() && language_.code() != "en")
        return {list(), lexicon_.filter()};
    return {list(), lexicon_.filter(), lexicon_.definitions(), lexicon_.meanings()};
}

void LanguageWords::followPersonal() {
    personal_ = lexicon_.personal().in(language_);
}

void LanguageWords::reload() {
    stale_ = false;
    const WordSources sources = sourcesFor(lexicon_.preferences(), language_);
    const bool fills = lexicon_.preferences().get(setting::fillFromLibrary);
    wordsJob_.start(
        [this, sources, personal = personal_, library = lexicon_.library_, fills](const JobContext& context) {
            const std::stop_callback onStop(context.stopToken(),
                                            [&] { context.post([this] { stopWaiting(); }); });
            return withLibrary(openWithPersonal(sources, personal), library,
                               fills ? AnswerUse::SearchesAndFills : AnswerUse::Searches);
        },
        [this](Loaded loaded) {
            standInJob_.cancel();
            adopt(std::move(loaded));
        },
        [this](const QString& message) {
            ready_ = true;
            emit lexicon_.changed();
            emit lexicon_.warned(message);
        });
}

/// Compiling a list cannot be interrupted, so it continues. The current words stay in use until it ends.
void LanguageWords::stopWaiting() {
    emit lexicon_.informed(
        tr("Your word lists are still being read. They will be used as soon as they are ready."));
    if (!ready_)
        standInJob_.start([](const JobContext&) { return openWhatOpens({}); },
                          [this](Loaded shipped) { adopt(std::move(shipped)); });
}

void LanguageWords::adopt(Loaded loaded) {
    opened_ = std::move(loaded.opened);
    list_ = loaded.withAnswers.value_or(opened_.list);
    pastClues_ = std::move(loaded.pastClues);
    failures_ = std::move(loaded.failures);
    usesShipped_ = loaded.sources.shipped;
    ready_ = true;
    emit lexicon_.changed();
    if (!failures_.isEmpty())
        emit lexicon_.warned(failures_.values().join('\n'));
    else if (opened_.isFresh) // Once for each version of a list, not at every launch.
        for (const SourceReport& report : opened_.reports)
            warnAbout(report);
}

void LanguageWords::warnAbout(const SourceReport& report) {
    lexicon_.warnOfEncoding(report.path, report.firstLineNotUtf8);
    if (report.merges.count > 0)
        emit lexicon_.warned(
            tr("%1 and %2 in %3 count as one word. To keep them apart, choose the list’s language in Word "
               "Lists.")
                .arg(qt(report.merges.first), qt(report.merges.second), QFileInfo(report.path).fileName()));
}

} // namespace cwh
