#pragma once

#include <QFile>

#include <stop_token>

namespace cwh {

/// Makes threads and processes take turns, by locking an empty file. A process that is killed loses its turn.
class Turn {
public:
    /// Waits until it has the turn, or is stopped. Throws if the file cannot be made.
    explicit Turn(const QString& path, const std::stop_token& stop = {});
    /// Whether anyone has the turn now.
    static bool isTaken(const QString& path);

private:
    QFile file_;
};

} // namespace cwh
