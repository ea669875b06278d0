#pragma once

#include "board/check.h"
#include "clues/definitions.h"
#include "model/job_runner.h"
#include "model/preferences.h"
#include "storage/word_sources.h"

namespace cwh {

/// The words that the window searches: the lists that the preferences name, opened in the background.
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
    WordFilter filter() const;
    /// Owns a snapshot, so a job may take it along.
    WordOracle oracle() const;

    void reload();

signals:
    void changed();
    void warned(const QString& message);

private:
    const Preferences& preferences_;
    Job wordsJob_;
    Job definitionsJob_;
    OpenedWords opened_;
    QMap<QString, QString> failures_;
    Definitions definitions_;
    bool ready_ = false;
};

} // namespace cwh
