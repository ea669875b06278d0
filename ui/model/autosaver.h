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
    /// Leaves unsaved work on disk, up to date: only saving it or discard() removes it.
    ~Autosaver() override;

    /// Puts a leftover's work in the document, and carries on in its file.
    void adopt(std::unique_ptr<AutosaveSlot> leftover, Autosave work);
    /// Brings the copy up to date before it returns.
    void flush();
    /// Removes the copy. The next change makes another.
    void discard();

signals:
    /// Once, and not again until a write has succeeded.
    void failed(const QString& message);

private:
    void followDocument();
    void writeIfDue();
    void startWrite();
    void finishWrite(const QString& error);

    Document& document_;
    std::unique_ptr<AutosaveSlot> slot_ = std::make_unique<AutosaveSlot>();
    /// Runs while there is unsaved work. Edits never restart it, so typing cannot put a write off.
    QTimer beat_;
    /// Not the job runner's pool: a write is never cancelled, and the slot is touched only after waiting for
    /// it.
    QThreadPool writer_;
    int writtenSeconds_ = 0;
    bool outdated_ = false;
    bool failing_ = false;
};

} // namespace cwh
