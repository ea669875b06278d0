#pragma once

#include "library/library_clues.h"
#include "services/job_runner.h"
#include "solving/active_words.h"
#include "solving/knowledge.h"
#include "storage/personal_list.h"
#include "storage/word_sources.h"

#include <QMap>

namespace cwh {

class Lexicon;

/// The words for puzzles in one language: the lists chosen for it, opened in the background, overridden by
/// the personal list and joined by the library's answers. Changes are signalled by the lexicon that owns it.
class LanguageWords : public QObject {
    Q_OBJECT

public:
    LanguageWords(Lexicon& lexicon, Language language, JobRunner& jobs);

    /// False until the first lists are open; list() is empty till then.
    bool isReady() const { return ready_; }
    const WordList& list() const { return list_; }
    /// Without the library's answers.
    const WordList& unaidedList() const { return opened_.list; }
    /// Those whose answers are in list(). A puzzle must take its own out: see PuzzleWords.
    const PastClues& pastClues() const { return pastClues_; }
    const std::vector<SourceReport>& reports() const { return opened_.reports; }
    /// Why lists were left out, by path.
    const QMap<QString, QString>& failures() const { return failures_; }
    /// Snapshots that are safe to pass to a job.
    ActiveWords active() const;
    FillWords fillWords() const { return active().forFill(); }
    Knowledge knowledge() const;

    void reload();
    /// Stale words stay in use until they are reloaded.
    void markStale() { stale_ = true; }
    bool isStale() const { return stale_; }
    /// Bans apply at once; scores apply after reload().
    void followPersonal();

private:
    struct Loaded;

    static Loaded openWhatOpens(WordSources sources);
    static Loaded openWithPersonal(const WordSources& sources, const PersonalList& personal);
    static Loaded withLibrary(Loaded loaded, const LibraryClues& library, AnswerUse use);

    void stopWaiting();
    void adopt(Loaded loaded);
    void warnAbout(const SourceReport& report);

    Lexicon& lexicon_;
    Language language_;
    Job wordsJob_;
    Job standInJob_;
    OpenedWords opened_;
    WordList list_;
    PastClues pastClues_;
    QMap<QString, QString> failures_;
    PersonalList personal_;
    bool usesShipped_ = false;
    bool ready_ = false;
    bool stale_ = false;
};

} // namespace cwh
