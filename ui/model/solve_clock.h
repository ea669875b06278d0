#pragma once

#include "model/document.h"

#include <QTimer>

namespace cwh {

/// The solving timer. It starts with the solver's first move, so that merely opening a puzzle changes
/// nothing.
class SolveClock : public QObject {
    Q_OBJECT

public:
    explicit SolveClock(Document& document);

    bool isRunning() const { return ticks_.isActive(); }
    /// "4:07", or "1:04:07".
    static QString textOf(int seconds);
    QString text() const { return textOf(document_.seconds()); }

    /// A paused clock resumes at the next move.
    void setPaused(bool paused);
    /// Set while the puzzle is hidden or solved; stops the clock.
    void setHeld(bool held);
    void reset();

signals:
    void changed();

private:
    void followEdit();
    void update();

    Document& document_;
    QTimer ticks_;
    bool paused_ = true;
    bool held_ = false;
};

} // namespace cwh
