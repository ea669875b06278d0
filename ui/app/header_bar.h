#pragma once

#include <QFrame>

class QHBoxLayout;
class QStackedWidget;
class QTabBar;

namespace cwh {

/// The tabs and, beside them, the tools of the tab that shows.
class HeaderBar : public QFrame {
    Q_OBJECT

public:
    /// The tools are actions that it finds by name under `window`.
    explicit HeaderBar(const QWidget& window);

    QTabBar* tabs() const { return tabs_; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QAction* named(const char* name) const;
    void addGroup(QHBoxLayout* row, std::initializer_list<const char*> names,
                  Qt::ToolButtonStyle style) const;
    /// For a tool of one mode, which would only take up room in the other.
    void addWhileEnabled(QHBoxLayout* row, const char* name, Qt::ToolButtonStyle style) const;
    QWidget* buildCrosswordTools() const;
    QWidget* buildLogicTools() const;

    const QWidget& window_;
    QTabBar* tabs_;
    QStackedWidget* tools_;
};

} // namespace cwh
