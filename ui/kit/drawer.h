#pragma once

#include <QFrame>

class QLabel;
class QStackedLayout;

namespace cwh {

/// A card that shows one of several pages under the page's window title, and can be closed.
class Drawer : public QFrame {
    Q_OBJECT

public:
    Drawer();

    void addPage(QWidget* page);
    void open(QWidget* page);
    /// As the close button does.
    void dismiss();
    bool isShowing(const QWidget* page) const;
    /// Focuses the first control of the current page.
    void focusPage();

signals:
    void closed(QWidget* page);

private:
    QLabel* title_;
    QStackedLayout* pages_;
};

} // namespace cwh
