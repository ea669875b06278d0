#pragma once

#include "games/playback.h"

#include <QWidget>

class QUndoStack;

namespace cwh {

/// One page of the Queens & Sudoku tab. The tab's playback bar and the Edit menu act on the one that shows.
class LogicPage : public QWidget {
    Q_OBJECT

public:
    /// Of the controls at the right of each page.
    static constexpr int cardWidth = 310;

    explicit LogicPage(JobRunner& jobs) : playback_(jobs) {}

    Playback& playback() { return playback_; }
    const Playback& playback() const { return playback_; }

    /// Null if the page has nothing to undo.
    virtual QUndoStack* history() { return nullptr; }
    virtual void copy() = 0;
    virtual void paste() = 0;
    /// For the page's menu.
    virtual QList<QAction*> commands() { return {}; }

private:
    Playback playback_;
};

} // namespace cwh
