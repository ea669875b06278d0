#pragma once

#include "games/playback.h"

#include <QFrame>

class QLabel;
class QMenu;
class QSlider;

namespace cwh {

/// The controls and counters for whichever playback it is attached to.
class PlaybackBar : public QFrame {
    Q_OBJECT

public:
    /// Its actions go in `menu` too.
    explicit PlaybackBar(QMenu* menu);

    /// Null disables the bar.
    void attach(Playback* playback);

private:
    void addActions(QMenu* menu);
    void layOut();
    void scrubTo(int notch);
    void refresh();

    Playback* playback_ = nullptr;
    QAction* rewind_ = nullptr;
    QAction* back_ = nullptr;
    QAction* play_ = nullptr;
    QAction* forward_ = nullptr;
    QAction* solution_ = nullptr;
    QSlider* scrubber_;
    QSlider* speed_;
    /// The number of steps that the scrubber spans. It does not change during a drag.
    std::uint64_t span_ = 0;
    QLabel* speedText_;
    QLabel* position_;
    QLabel* counters_;
};

} // namespace cwh
