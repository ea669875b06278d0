#pragma once

#include "model/document.h"
#include "storage/autosave_slot.h"

#include <QThreadPool>
#include <QTimer>

namespace cwh {

/// Keeps a copy of a document's unsaved work on disk, for as long as there is any.
class Autosaver : public QObject {
    Q_OBJECT

public:
    explicit Autosaver(Document& document);
    /// Flushes unsaved work and leaves it on disk: only saving or discard() removes it.
    ~Autosaver() override;

    /// Loads a leftover autosave into the document, and keeps autosaving to the same file.
    void adopt(std::unique_ptr<AutosaveSlot> leftover, Autosave work);
    /// Brings the copy up to date before it returns.
    void flush();
    /// Removes the copy. The next change makes another.
    void discard();

signals:
    /// Emitted once, and not again until a write has succeeded.
    void failed(const QString& message);

private:
    bool hasWork() const { return document_.isModified() || document_.hasUnsavedDrafts(); }
    void followDocument();
    void writeIfDue();
    void startWrite();
    void finishWrite(const QString& error);

    Document& document_;
    std::unique_ptr<AutosaveSlot> slot_ = std::make_unique<AutosaveSlot>();
    /// Runs while there is unsaved work. Edits never restart it, so typing cannot delay a write.
    QTimer beat_;
    /// Separate from the job runner's pool: a write is never cancelled, and the slot is accessed only after
    /// waiting for this pool.
    QThreadPool writer_;
    int writtenSeconds_ = 0;
    bool outdated_ = false;
    bool failing_ = false;
};

} // namespace cwh
