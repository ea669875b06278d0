#pragma once

#include "model/autosaver.h"

class QWidget;

namespace cwh {

/// Offers back the work that earlier windows left unsaved.
class FileRecovery : public QObject {
    Q_OBJECT

public:
    FileRecovery(Autosaver& autosaver, QWidget* window);

    /// Asks about each leftover. This window takes the first that is wanted and, if `reservedFor` names a
    /// file, is work on that file. True if it took one.
    bool offerLeftovers(const QString& reservedFor = {});
    /// Takes an autosave without asking: the user has chosen it in another window.
    void recover(const QString& autosaveFile);

signals:
    /// The user wants this autosave, and this window is taken.
    void windowWanted(const QString& autosaveFile);

private:
    std::optional<Autosave> readOrReport(AutosaveSlot& leftover);
    bool isWanted(AutosaveSlot& leftover, const Autosave& work);

    Autosaver& autosaver_;
    QWidget* window_;
};

} // namespace cwh
