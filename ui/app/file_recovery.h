#pragma once

#include "model/autosaver.h"

class QWidget;

namespace cwh {

/// Offers to recover work that earlier windows left unsaved.
class FileRecovery : public QObject {
    Q_OBJECT

public:
    FileRecovery(Autosaver& autosaver, QWidget* window);

    /// Asks about each leftover autosave. This window recovers the first that the user accepts; if
    /// `reservedFor` names a file, only an autosave of that file qualifies. True if this window recovered
    /// one.
    bool offerLeftovers(const QString& reservedFor = {});
    /// Recovers an autosave without asking: the user has already chosen it in another window.
    void recover(const QString& autosaveFile);

signals:
    /// The user wants to recover this autosave, but this window is in use.
    void windowWanted(const QString& autosaveFile);

private:
    std::optional<Autosave> readOrReport(AutosaveSlot& leftover);
    bool isWanted(AutosaveSlot& leftover, const Autosave& work);

    Autosaver& autosaver_;
    QWidget* window_;
};

} // namespace cwh
