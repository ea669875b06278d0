#include "app/file_recovery.h"

#include "app/prompts.h"
#include "base/error.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDeadlineTimer>
#include <QDir>
#include <QLocale>
#include <QThread>
#include <QWindow>

namespace cwh {
namespace {

/// A prompt is centred on its window, which has no position until the desktop has shown it.
void awaitExposure(const QWidget& window) {
    constexpr int pollMs = 10;
    const QDeadlineTimer patience(std::chrono::seconds(1));
    while (window.isVisible() && !window.windowHandle()->isExposed() && !patience.hasExpired()) {
        QThread::msleep(pollMs);
        QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents);
    }
}

} // namespace

FileRecovery::FileRecovery(Autosaver& autosaver, QWidget* window) : autosaver_(autosaver), window_(window) {}

bool FileRecovery::offerLeftovers(const QString& reservedFor) {
    bool taken = false;
    QStringList forOtherWindows;
    for (auto& leftover : AutosaveSlot::claimLeftovers()) {
        awaitExposure(*window_);
        auto work = readOrReport(*leftover);
        if (!work || !isWanted(*leftover, *work))
            continue;
        if (taken || (!reservedFor.isEmpty() && QFileInfo(reservedFor) != QFileInfo(work->path))) {
            forOtherWindows << leftover->file();
        } else {
            autosaver_.adopt(std::move(leftover), std::move(*work));
            taken = true;
        }
    }
    // Their locks are not released until the loop above has ended.
    for (const QString& file : forOtherWindows)
        emit windowWanted(file);
    return taken;
}

void FileRecovery::recover(const QString& autosaveFile) {
    auto leftover = AutosaveSlot::claim(autosaveFile);
    if (!leftover)
        ask(window_,
            {tr("The work was not recovered"), tr("Its autosave is gone, or open in another window.")});
    else if (auto work = readOrReport(*leftover))
        autosaver_.adopt(std::move(leftover), std::move(*work));
}

std::optional<Autosave> FileRecovery::readOrReport(AutosaveSlot& leftover) {
    try {
        return leftover.read();
    } catch (const Error& error) {
        const QString detail =
            tr("Reason: %1.\n\nThe file is %2").arg(error.what(), QDir::toNativeSeparators(leftover.file()));
        if (ask(window_,
                {.headline = tr("An autosave cannot be read"),
                 .detail = detail,
                 .preferred = QMessageBox::Cancel},
                {{QMessageBox::Cancel, tr("&Keep It")}, {QMessageBox::Discard, tr("&Delete It")}}) ==
            QMessageBox::Discard)
            leftover.remove();
        return std::nullopt;
    }
}

bool FileRecovery::isWanted(AutosaveSlot& leftover, const Autosave& work) {
    Document preview;
    preview.recover(work);
    QStringList detail{
        tr("This %1 × %2 puzzle had unsaved work on %3.")
            .arg(work.puzzle.grid.width())
            .arg(work.puzzle.grid.height())
            .arg(QLocale().toString(QFileInfo(leftover.file()).lastModified(), QLocale::ShortFormat))};
    detail << (work.path.isEmpty() ? tr("It was never saved.")
                                   : tr("Its file is %1").arg(QDir::toNativeSeparators(work.path)));
    if (preview.isChangedOnDisk())
        detail << tr("That file has changed since.");
    const auto answer = ask(window_,
                            {.headline = tr("Recover “%1”?").arg(preview.displayName()),
                             .detail = detail.join('\n'),
                             .preferred = QMessageBox::Open},
                            {{QMessageBox::Open, tr("&Recover")},
                             {QMessageBox::Discard, tr("&Discard")},
                             {QMessageBox::Cancel, tr("Ask &Next Time")}});
    if (answer == QMessageBox::Discard)
        leftover.remove();
    return answer == QMessageBox::Open;
}

} // namespace cwh
