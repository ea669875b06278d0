#pragma once

#include "model/attempt.h"
#include "model/workspace.h"

#include <QThreadPool>
#include <QTimer>

#include <future>

namespace cwh {

/// Keeps the solver's progress in the library, so that it needs no saving. It does so for puzzles that can be
/// opened again: files and included ones. Windows on the same puzzle take up each other's moves.
class ProgressKeeper : public QObject {
    Q_OBJECT

public:
    explicit ProgressKeeper(Workspace& workspace);
    ~ProgressKeeper() override;

    /// Each puts a puzzle in the document, with the progress that is kept for it.
    void open(OpenedFile file);
    void openIncluded(Puzzle puzzle);
    /// Brings the store up to date, or finds that it cannot, before it returns.
    void flush();

private:
    struct Exchange {
        Attempt sent;
        /// What the store holds now, unless there is an error.
        Attempt kept;
        QString error;
        QString warning;
    };

    std::optional<Attempt> lookUp(const Puzzle& puzzle);
    void begin();
    void end();
    void followSave();
    void exchangeWithin(std::chrono::milliseconds delay);
    std::optional<Attempt> currentAttempt() const;
    bool hasNews() const;
    void startExchange();
    void finishExchange();
    void takeUp(const Exchange& done);

    Workspace& workspace_;
    Document& document_;
    /// The puzzle as it would open again, without any unsaved edits. None if its progress is not being kept.
    std::optional<Puzzle> subject_;
    /// What this window last knew the store to hold. None if the store is to be overwritten.
    std::optional<Attempt> base_;
    bool joined_ = false;
    bool failing_ = false;
    QTimer delay_;
    std::future<Exchange> pending_;
    /// Separate from the job runner's pool, since a write is never cancelled.
    QThreadPool writer_;
};

} // namespace cwh
