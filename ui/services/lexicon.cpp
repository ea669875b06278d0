#include "services/lexicon.h"

#include "base/error.h"

#include <QFileInfo>
#include <QGuiApplication>

namespace cwh {
namespace {

constexpr int mergeDelayMilliseconds = 300;

std::vector<WordEntry> listedAs(const PersonalList& list, bool banned) {
    std::vector<WordEntry> entries = list.listed();
    std::erase_if(entries, [&](const WordEntry& entry) { return (entry.score <= bannedScore) != banned; });
    return entries;
}

} // namespace

Lexicon::Lexicon(const Preferences& preferences, JobRunner& jobs)
    : preferences_(preferences), jobs_(jobs), definitionsJob_(jobs), meaningsJob_(jobs),
      libraryJob_(jobs, tr("Learning from the library")) {
    preferences.watch(setting::wordLists, this, [this] { reload(); });
    preferences.watch(setting::listLanguages, this, [this] { reload(); });
    preferences.watch(setting::useShippedWords, this, [this] { reload(); });
    preferences.watch(setting::listsBeneathShipped, this, [this] { reload(); });
    preferences.watch(setting::preferredList, this, [this] { reload(); });
    preferences.watch(setting::fillFromLibrary, this, [this] { reload(); });
    preferences.watch(setting::minScore, this, [this] { emit changed(); });
    preferences.watch(setting::showOffensive, this, [this] { emit changed(); });
    mergeDelay_.setSingleShot(true);
    mergeDelay_.setInterval(mergeDelayMilliseconds);
    mergeDelay_.callOnTimeout(this, &Lexicon::reload);
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        if (state == Qt::ApplicationActive)
            rereadPersonal();
    });
    rereadPersonal();
    mergeDelay_.stop();
    in({});
    definitionsJob_.start([](const JobContext&) { return openDefinitions(); },
                          [this](Definitions definitions) {
                              definitions_ = std::move(definitions);
                              emit changed();
                          });
    meaningsJob_.start([](const JobContext&) { return openMeanings(); },
                       [this](Meanings meanings) {
                           meanings_ = std::move(meanings);
                           emit changed();
                           learnFromLibrary();
                       });
}

const LanguageWords& Lexicon::in(const Language& language) {
    std::unique_ptr<LanguageWords>& words = languages_[language.id()];
    if (!words)
        words = std::make_unique<LanguageWords>(*this, language, jobs_);
    else if (words->isStale())
        words->reload();
    return *words;
}

WordFilter Lexicon::filter() const {
    return {.offensive = preferences_.get(setting::showOffensive)};
}

void Lexicon::setScore(const std::string& word, int score, const Language& language) {
    changePersonal(language, [&](PersonalList& list) { list.setScore(word, score); });
}

void Lexicon::forget(const std::string& word, const Language& language) {
    changePersonal(language, [&](PersonalList& list) { list.remove(word); });
}

void Lexicon::rereadPersonal() {
    changePersonal({}, [](PersonalList& list) { list.read(); });
}

void Lexicon::changePersonal(const Language& language, const std::function<void(PersonalList&)>& change) {
    PersonalList list = personal_.in(language);
    try {
        change(list);
    } catch (const Error& error) {
        warnSoon(QString::fromUtf8(error.what()));
    }
    const PersonalList before = std::exchange(personal_, list.in({}));
    if (personal_.listed() == before.listed())
        return;
    warnOfEncoding(personal_.path(), personal_.firstLineNotUtf8());
    for (const auto& [id, words] : languages_)
        words->followPersonal();
    // Bans are passed to each fill, so they need no merge.
    if (listedAs(personal_, false) != listedAs(before, false))
        mergeDelay_.start();
    emit personalChanged();
    if (listedAs(personal_, true) != listedAs(before, true))
        emit changed();
}

void Lexicon::reload() {
    mergeDelay_.stop();
    for (const auto& [id, words] : languages_)
        words->markStale();
    in({});
    // Other languages are reloaded only if a view asks for them again.
    if (languages_.size() > 1)
        emit changed();
}

void Lexicon::learnFromLibrary() {
    if (meaningsJob_.isRunning() || !Library::exists())
        return;
    libraryJob_.start(
        [meanings = meanings_](const JobContext& context) {
            Library library;
            return openLibraryClues(library, meanings, context.stopToken(),
                                    [&](double fraction) { context.reportProgress(fraction); });
        },
        [this](std::optional<LibraryClues> opened) {
            if (!opened || opened->stamp == library_.stamp)
                return;
            library_ = std::move(*opened);
            reload();
        });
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
