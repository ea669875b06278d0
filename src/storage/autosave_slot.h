#pragma once

#include "storage/autosave_file.h"

#include <QLockFile>

#include <memory>
#include <vector>

namespace cwh {

QString autosaveFolder();

/// One autosave file, locked against other windows for the lifetime of this object. Destroying it leaves the
/// file behind, as a crash does.
class AutosaveSlot {
public:
    /// A slot with a new name. Nothing is on disk until the first write.
    AutosaveSlot();

    /// Null if a live window holds the file, or if it is gone.
    static std::unique_ptr<AutosaveSlot> claim(const QString& file);
    /// The autosaves that no live window holds, newest first.
    static std::vector<std::unique_ptr<AutosaveSlot>> claimLeftovers();

    const QString& file() const { return file_; }
    /// Both throw Error. Writes are atomic.
    Autosave read() const;
    void write(const Autosave& work);
    void remove();

private:
    explicit AutosaveSlot(QString file);

    QString file_;
    QLockFile lock_;
};

} // namespace cwh
