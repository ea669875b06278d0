#pragma once

#include "app/main_window.h"
#include "support/patience.h"
#include "support/suite.h"

#include <QMessageBox>
#include <QPointer>
#include <QTimer>

#include <deque>

class QAbstractItemView;

namespace cwh::test {

/// Opens the real window, as at launch, and drives it with real key and mouse events.
class WindowDriver {
public:
    enum class Start : std::uint8_t { FirstLaunch, LaterLaunch };

    explicit WindowDriver(Start start = Start::FirstLaunch);
    /// Fails the test if an expected dialog never opened.
    ~WindowDriver();

    Services& services() { return *services_; }
    Workspace& workspace() { return *workspace_; }
    Document& document() { return workspace_->document; }
    MainWindow& window() { return *window_; }

    template <typename T = QWidget>
    T* find(const char* name) {
        T* found = window_->findChild<T*>(name);
        if (!found)
            qFatal("The window has no %s", name);
        return found;
    }

    /// Types into the widget that has the focus.
    void type(const QString& text);
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void click(const char* name);
    void clickCell(int row, int col);
    void clickRow(const char* view, int row);
    QPoint centreOfRow(const char* view, int row);
    /// Opens the action's menu and clicks it.
    void choose(const char* action);
    /// Waits until no job runs.
    void settle();

    /// Each of these queues a handler for the next modal dialog that opens.
    void expectDialog(std::function<void(QDialog&)> work);
    void expectPrompt(QMessageBox::StandardButton answer);
    void expectFileDialog(const QString& path);
    const QString& lastPrompt() const { return lastPrompt_; }

    /// Opens a text grid as an untitled puzzle whose letters are answers, not given.
    void load(const char* rows, Mode mode);
    /// One row of the layer that the current mode shows, as plain text.
    QString row(int index);
    QString text(const char* label);
    /// The toast's text; empty if none is showing.
    QString toast();
    QStringList items(const char* view, int limit = 100);

private:
    void serveDialog();

    std::unique_ptr<Services> services_;
    std::unique_ptr<Workspace> workspace_;
    std::unique_ptr<MainWindow> window_;
    std::deque<std::function<void(QDialog&)>> dialogWork_;
    /// Dialog handlers that are queued, or posted but not yet started.
    int dialogsAwaited_ = 0;
    /// Their handlers are running, so the next handler is for a dialog that one of them opens.
    QList<QPointer<QDialog>> dialogsInHand_;
    QTimer dialogWatch_;
    QString lastPrompt_;
};

} // namespace cwh::test
