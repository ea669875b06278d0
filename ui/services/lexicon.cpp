#include "services/lexicon.h"

#include "base/error.h"

#include <QFileInfo>
#include <QGuiApplication>

namespace cwh {
namespace {

constexpr int mergeDelayMilliseconds = 300;

} // namespace

struct Lexicon::Loaded {
    /// The sources that opened successfully.
    WordSources sources;
    OpenedWords opened;
    QMap<QString, QString> failures;
};

/// A missing list must not stop the others from loading.
Lexicon::Loaded Lexicon::openWhatOpens(WordSources sources) {
    try {
        return {sources, openWords(sources), {}};
    } catch (const Error&) {
        if (sources.files.isEmpty())
            throw;
    }
    Loaded loaded;
    for (const QString& path : std::exchange(sources.files, {})) {
        try {
            openWords({.shipped = false, .files = {path}});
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

Lexicon::Loaded Lexicon::openWithPersonal(const WordSources& sources, const PersonalList& personal) {
    Loaded loaded = openWhatOpens(sources);
    try {
        loaded.opened.list = withOverrides(loaded.opened.list, loaded.sources, personal.scored());
    } catch (const Error& error) {
        loaded.failures[personal.path()] = personal.path() + ": " + QString::fromUtf8(error.what());
    }
    return loaded;
}

Lexicon::Lexicon(const Preferences& preferences, JobRunner& jobs)
    : preferences_(preferences), wordsJob_(jobs, tr("Reading word lists")), standInJob_(jobs),
      definitionsJob_(jobs), meaningsJob_(jobs) {
    preferences.watch(setting::wordLists, this, [this] { reload(); });
    preferences.watch(setting::useShippedWords, this, [this] { reload(); });
    preferences.watch(setting::showOffensive, this, [this] { emit changed(); });
    mergeDelay_.setSingleShot(true);
    mergeDelay_.setInterval(mergeDelayMilliseconds);
    mergeDelay_.callOnTimeout(this, &Lexicon::reload);
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        if (state == Qt::ApplicationActive)
            rereadPersonal();
    });
    rereadPersonal();
    reload();
    definitionsJob_.start([](const JobContext&) { return openDefinitions(); },
                          [this](Definitions definitions) {
                              definitions_ = std::move(definitions);
                              emit changed();
                          });
    meaningsJob_.start([](const JobContext&) { return openMeanings(); },
                       [this](Meanings meanings) {
                           meanings_ = std::move(meanings);
                           emit changed();
                       });
}

WordFilter Lexicon::filter() const {
    return {.offensive = preferences_.get(setting::showOffensive)};
}

void Lexicon::setScore(const std::string& word, int score) {
    changePersonal([&] { personal_.setScore(word, score); });
}

void Lexicon::forget(const std::string& word) {
    changePersonal([&] { personal_.remove(word); });
}

void Lexicon::rereadPersonal() {
    changePersonal([this] { personal_.read(); });
}

void Lexicon::changePersonal(const std::function<void()>& change) {
    const PersonalList before = personal_;
    try {
        change();
    } catch (const Error& error) {
        warnSoon(QString::fromUtf8(error.what()));
    }
    if (personal_.entries() == before.entries())
        return;
    warnOfEncoding(personal_.path(), personal_.firstLineNotUtf8());
    // Bans are passed to each fill, so they need no merge.
    if (personal_.scored() != before.scored())
        mergeDelay_.start();
    emit personalChanged();
    if (personal_.banned() != before.banned())
        emit changed();
}

void Lexicon::reload() {
    mergeDelay_.stop();
    WordSources sources{.files = preferences_.get(setting::wordLists)};
    sources.shipped = preferences_.get(setting::useShippedWords) || sources.files.isEmpty();
    load(sources);
}

void Lexicon::load(const WordSources& sources) {
    wordsJob_.start(
        [this, sources, personal = personal_](const JobContext& context) {
            const std::stop_callback onStop(context.stopToken(),
                                            [&] { context.post([this] { stopWaiting(); }); });
            return openWithPersonal(sources, personal);
        },
        [this](Loaded loaded) {
            standInJob_.cancel();
            adopt(std::move(loaded));
        },
        [this](const QString& message) {
            ready_ = true;
            emit changed();
            emit warned(message);
        });
}

/// Compiling a list cannot be interrupted, so it continues. The current words stay in use until it ends.
void Lexicon::stopWaiting() {
    emit informed(tr("Your word lists are still being read. They will be used as soon as they are ready."));
    if (!ready_)
        standInJob_.start([](const JobContext&) { return openWhatOpens({}); },
                          [this](Loaded shipped) { adopt(std::move(shipped)); });
}

void Lexicon::adopt(Loaded loaded) {
    opened_ = std::move(loaded.opened);
    failures_ = std::move(loaded.failures);
    usesShipped_ = loaded.sources.shipped;
    ready_ = true;
    emit changed();
    if (!failures_.isEmpty())
        emit warned(failures_.values().join('\n'));
    else if (opened_.isFresh) // Once for each version of a list, not at every launch.
        for (const SourceReport& report : opened_.reports)
            warnOfEncoding(report.path, report.firstLineNotUtf8);
}

void Lexicon::warnOfEncoding(const QString& path, int firstLineNotUtf8) {
    if (firstLineNotUtf8 > 0)
        warnSoon(tr("Line %1 of %2 is not UTF-8, so the whole list was read as Windows-1252.")
                     .arg(QString::number(firstLineNotUtf8), QFileInfo(path).fileName()));
}

/// Queued, because no slots are connected yet during construction.
void Lexicon::warnSoon(const QString& message) {
    QTimer::singleShot(0, this, [this, message] { emit warned(message); });
}

} // namespace cwh
