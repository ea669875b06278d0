#include "model/lexicon.h"

#include "base/error.h"
#include "words/matcher.h"

namespace cwh {
namespace {

struct Loaded {
    OpenedWords opened;
    QMap<QString, QString> failures;
};

/// One list that has gone missing must not take the others with it.
Loaded openWhatOpens(WordSources sources) {
    try {
        return {openWords(sources), {}};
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
    return loaded;
}

} // namespace

Lexicon::Lexicon(const Preferences& preferences, JobRunner& jobs)
    : preferences_(preferences), wordsJob_(jobs, tr("Reading word lists")), definitionsJob_(jobs) {
    preferences.watch(setting::wordLists, this, [this] { reload(); });
    preferences.watch(setting::useShippedWords, this, [this] { reload(); });
    preferences.watch(setting::showOffensive, this, [this] { emit changed(); });
    reload();
    definitionsJob_.start([](const JobContext&) { return openDefinitions(); },
                          [this](Definitions definitions) {
                              definitions_ = std::move(definitions);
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

void Lexicon::reload() {
    WordSources sources{.files = preferences_.get(setting::wordLists)};
    sources.shipped = preferences_.get(setting::useShippedWords) || sources.files.isEmpty();
    wordsJob_.start([sources](const JobContext&) { return openWhatOpens(sources); },
                    [this](Loaded loaded) {
                        opened_ = std::move(loaded.opened);
                        failures_ = std::move(loaded.failures);
                        ready_ = true;
                        emit changed();
                        if (!failures_.isEmpty())
                            emit warned(failures_.values().join('\n'));
                    });
}

} // namespace cwh
