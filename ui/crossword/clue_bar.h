#pragma once

#include "model/workspace.h"

#include <QFrame>

class QLabel;

namespace cwh {

/// The selected entry's clue, above the grid.
class ClueBar : public QFrame {
    Q_OBJECT

public:
    explicit ClueBar(const Workspace& workspace);

signals:
    void editRequested();

protected:
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    void fitText();

    const Workspace& workspace_;
    QLabel* name_;
    QLabel* text_;
};

} // namespace cwh
