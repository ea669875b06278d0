#pragma once

#include "services/job_runner.h"
#include "services/preferences.h"
#include "solving/active_words.h"
#include "solving/knowledge.h"
#include "storage/personal_list.h"
#include "storage/word_sources.h"

#include <QTimer>

namespace cwh {

/// The words that the window searches: the lists named in the preferences, opened in the background and
/// overridden by the personal list.
class Lexicon : public QObject {
    Q_OBJECT

public:
    Lexicon(const Preferences& preferences, JobRunner& jobs);

    /// False until the first lists are open; words() is empty till then.
    bool isReady() const { return ready_; }
    const WordList& words() const { return opened_.list; }
    const std::vector<SourceReport>& reports() const { return opened_.reports; }
    /// Why lists were left out, by path.
    const QMap<QString, QString>& failures() const { return failures_; }
    const Definitions& definitions() const { return definitions_; }
    /// Empty until they are loaded, or if loading fails.
    const Meanings& meanings() const { return meanings_; }
    WordFilter filter() const;
    /// Snapshots that are safe to pass to a job.
    ActiveWords active() const { return {words(), filter(), personal_.banned(), usesShipped_}; }
    FillWords fillWords() const { return active().forFill(); }
    Knowledge knowledge() const { return {words(), filter(), definitions_, meanings_}; }

    const PersonalList& personal() const { return personal_; }
    /// Each of these saves the personal list, or warns that it could not. A ban applies, and changed() is
    /// emitted, before the call returns; a score applies once the lists have been merged in the background.
    void ban(const std::string& word) { setScore(word, bannedScore); }
    void setScore(const std::string& word, int score);
    /// Removes the word from the personal list, so that the other lists apply again.
    void forget(const std::string& word);
    /// Picks up changes that another window or an editor made to the personal list.
    void rereadPersonal();

    void reload();

signals:
    void changed();
    void personalChanged();
    void informed(const QString& message);
    void warned(const QString& message);

private:
    struct Loaded;

    static Loaded openWhatOpens(WordSources sources);
    static Loaded openWithPersonal(const WordSources& sources, const PersonalList& personal);

    void load(const WordSources& sources);
    void stopWaiting();
    void adopt(Loaded loaded);
    void warnOfEncoding(const QString& path, int firstLineNotUtf8);
    void warnSoon(const QString& message);
    void changePersonal(const std::function<void()>& change);

    const Preferences& preferences_;
    Job wordsJob_;
    Job standInJob_;
    Job definitionsJob_;
    Job meaningsJob_;
    OpenedWords opened_;
    QMap<QString, QString> failures_;
    Definitions definitions_;
    Meanings meanings_;
    PersonalList personal_;
    /// Batches several new scores into one merge.
    QTimer mergeDelay_;
    bool usesShipped_ = false;
    bool ready_ = false;
};

} // namespace cwh
