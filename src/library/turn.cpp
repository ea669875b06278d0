#include "library/turn.h"

#include "library/library_errors.h"

#include <QDir>

#include <sys/file.h>

#include <cerrno>
#include <thread>

namespace cwh {
namespace {

/// False on a file system without locks, where SQLite's own errors will speak.
bool isRefused(const QFile& file, int operation) {
    return flock(file.handle(), operation) != 0 && (errno == EWOULDBLOCK || errno == EINTR);
}

} // namespace

Turn::Turn(const QString& path, const std::stop_token& stop) : file_(path) {
    if (!file_.open(QIODevice::ReadWrite))
        throw StorageError(fmt::format("cannot write {}: {}", QDir::toNativeSeparators(path).toStdString(),
                                       file_.errorString().toStdString()));
    while (!stop.stop_requested() && isRefused(file_, stop.stop_possible() ? LOCK_EX | LOCK_NB : LOCK_EX))
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
}

bool Turn::isTaken(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && isRefused(file, LOCK_SH | LOCK_NB);
}

} // namespace cwh
