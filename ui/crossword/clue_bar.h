#pragma once

#include "model/workspace.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace cwh {

/// The selected entry's clue, above the grid. A cryptic clue has the marks that panels put on it.
class ClueBar : public QFrame {
    Q_OBJECT

public:
    explicit ClueBar(const Workspace& workspace);

signals:
    void editRequested();
    void whyAsked();

protected:
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void layOut();
    void refresh();
    void showMarks(const std::string& text);
    void fitText();

    const Workspace& workspace_;
    QLabel* name_;
    QLabel* text_;
    QLabel* key_;
    QPushButton* why_;
};

} // namespace cwh
