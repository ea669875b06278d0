#include "services/lexicon.h"

#include "base/error.h"
#include "words/matcher.h"

#include <QGuiApplication>

namespace cwh {
namespace {

constexpr int mergeDelayMilliseconds = 300;

struct Loaded {
    /// Those that opened.
    WordSources sources;
    OpenedWords opened;
    QMap<QString, QString> failures;
};

/// One list that has gone missing must not take the others with it.
Loaded openWhatOpens(WordSources sources) {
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

Loaded openWithPersonal(const WordSources& sources, const PersonalList& personal) {
    Loaded loaded = openWhatOpens(sources);
    try {
        loaded.opened.list = withOverrides(loaded.opened.list, loaded.sources, personal.scored());
    } catch (const Error& error) {
        loaded.failures[personal.path()] = personal.path() + ": " + QString::fromUtf8(error.what());
    }
    return loaded;
}

} // namespace

Lexicon::Lexicon(const Preferences& preferences, JobRunner& jobs)
    : preferences_(preferences), wordsJob_(jobs, tr("Reading word lists")), definitionsJob_(jobs),
      meaningsJob_(jobs) {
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

WordOracle Lexicon::oracle() const {
    // A hidden word is still a word when the user has written it.
    return [words = words()](std::string_view pattern) {
        return match(words, parsePattern(pattern), {.offensive = true}, 0).count > 0;
    };
}

FillWords Lexicon::fillWords() const {
    FillWords fill{.list = words(), .banned = personal_.banned(), .avoidNearDuplicates = usesShipped_};
    fill.filter.offensive = filter().offensive;
    return fill;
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
        // Queued, because nobody listens yet while the lexicon is being made.
        QTimer::singleShot(0, this,
                           [this, message = QString::fromUtf8(error.what())] { emit warned(message); });
    }
    if (personal_.entries() == before.entries())
        return;
    // Bans are handed to each fill, and so need no merge.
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

void Lexicon::goWithout(const QStringList& files) {
    if (files.isEmpty())
        return;
    load({});
    emit warned(tr("Your word lists were not read. They are tried again at the next launch."));
}

void Lexicon::load(const WordSources& sources) {
    wordsJob_.start(
        [this, sources, personal = personal_](const JobContext& context) {
            // Compiling a list cannot be interrupted, but the user need not wait for it.
            const std::stop_callback abandon(context.stopToken(), [&] {
                context.post([this, files = sources.files] { goWithout(files); });
            });
            return openWithPersonal(sources, personal);
        },
        [this](Loaded loaded) {
            opened_ = std::move(loaded.opened);
            failures_ = std::move(loaded.failures);
            usesShipped_ = loaded.sources.shipped;
            ready_ = true;
            emit changed();
            if (!failures_.isEmpty())
                emit warned(failures_.values().join('\n'));
        });
}

} // namespace cwh
