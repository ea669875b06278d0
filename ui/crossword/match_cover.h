#pragma once

#include <QWidget>

class QLabel;
class QPushButton;

namespace cwh {

/// Stands in for the matches while they would spoil the puzzle: says how many there are, and offers them.
class MatchCover : public QWidget {
    Q_OBJECT

public:
    MatchCover();

    /// `hasOthers`: something that does not quite fit could be shown, such as a near miss.
    void showCount(int fitting, bool hasOthers);
    QSize minimumSizeHint() const override;

signals:
    void lifted();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QLabel* count_;
    QLabel* reason_;
    QPushButton* lift_;
    QLabel* tip_;
};

} // namespace cwh
