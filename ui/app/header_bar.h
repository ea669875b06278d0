#pragma once

#include <QFrame>

class QHBoxLayout;
class QStackedWidget;
class QTabBar;

namespace cwh {

/// The tabs and, beside them, the current tab's tools.
class HeaderBar : public QFrame {
    Q_OBJECT

public:
    /// The tools are actions, looked up by object name under `window`.
    explicit HeaderBar(const QWidget& window);

    QTabBar* tabs() const { return tabs_; }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { fitTools(); }

private:
    void fitTools();
    QAction* named(const char* name) const;
    void addGroup(QHBoxLayout* row, std::initializer_list<const char*> names,
                  Qt::ToolButtonStyle style) const;
    /// Adds a tool for one mode only; it is hidden in the other to save space.
    void addWhileEnabled(QHBoxLayout* row, const char* name, Qt::ToolButtonStyle style) const;
    QWidget* buildCrosswordTools() const;
    QWidget* buildLogicTools() const;

    const QWidget& window_;
    QTabBar* tabs_;
    QStackedWidget* tools_;
};

} // namespace cwh
