#pragma once

#include "games/playback.h"

#include <QWidget>

class QUndoStack;

namespace cwh {

/// One page of the Queens & Sudoku tab. The playback bar and the Edit menu act on the current page.
class LogicPage : public QWidget {
    Q_OBJECT

public:
    /// The width of the controls at the right of each page.
    static constexpr int cardWidth = 310;

    explicit LogicPage(JobRunner& jobs) : playback_(jobs) {}

    Playback& playback() { return playback_; }
    const Playback& playback() const { return playback_; }

    /// Null if the page has nothing to undo.
    virtual QUndoStack* history() { return nullptr; }
    virtual void copy() = 0;
    virtual void paste() = 0;
    /// The actions for the page's menu.
    virtual QList<QAction*> commands() { return {}; }

private:
    Playback playback_;
};

} // namespace cwh
