#include "ui/support/window_driver.h"

#include "app/file_actions.h"
#include "crossword/grid_view.h"
#include "formats/text/grid.h"
#include "services/qt_text.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>

namespace cwh::test {
namespace {

/// The suite runner points all the standard folders at one temporary one.
void forgetEarlierLaunches() {
    QDir(qEnvironmentVariable("XDG_CONFIG_HOME") + "/crossword-helper").removeRecursively();
    QFile::remove(personalListPath());
    QDir(libraryFolder()).removeRecursively();
}

} // namespace

WindowDriver::WindowDriver(Start start) {
    if (start == Start::FirstLaunch)
        forgetEarlierLaunches();
    dialogWatch_.callOnTimeout([this] { serveDialog(); });
    dialogWatch_.start(5);
    services_ = std::make_unique<Services>();
    workspace_ = std::make_unique<Workspace>(*services_);
    window_ = std::make_unique<MainWindow>(*workspace_);
    // A toast must outlast the jobs that a test waits for, however slow the machine is.
    find("toast")->findChild<QTimer*>()->blockSignals(true);
    window_->resize(1220, 780);
    window_->files().openAtLaunch();
    window_->show();
    if (!QTest::qWaitForWindowActive(window_.get()))
        qFatal("The window did not open");
    settle();
}

WindowDriver::~WindowDriver() {
    if (!QTest::currentTestFailed())
        QVERIFY2(dialogsAwaited_ == 0, "An expected dialog never came");
}

void WindowDriver::type(const QString& text) {
    for (const QChar character : text)
        QTest::keyClicks(QApplication::focusWidget(), character);
}

void WindowDriver::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(window_->windowHandle(), key, modifiers);
    if (!QApplication::activeWindow() && window_->isVisible()) {
        window_->activateWindow();
        QCoreApplication::processEvents();
    }
}

void WindowDriver::click(const char* name) {
    for (QWidget* widget : window_->findChildren<QWidget*>(name)) {
        if (widget->isVisible()) {
            QTest::mouseClick(widget, Qt::LeftButton);
            return;
        }
    }
    qFatal("The window shows no %s", name);
}

void WindowDriver::clickCell(int row, int col) {
    auto* grid = find<GridView>("grid");
    QTest::mouseClick(grid, Qt::LeftButton, {}, grid->cellRect({row, col}).center());
}

QPoint WindowDriver::centreOfRow(const char* view, int row) {
    const auto* list = find<QAbstractItemView>(view);
    return list->visualRect(list->model()->index(row, 0)).center();
}

void WindowDriver::clickRow(const char* view, int row) {
    QTest::mouseClick(find<QAbstractItemView>(view)->viewport(), Qt::LeftButton, {}, centreOfRow(view, row));
}

void WindowDriver::choose(const char* action) {
    auto* wanted = find<QAction>(action);
    auto* menu = qobject_cast<QMenu*>(wanted->parent());
    menu->popup(window_->mapToGlobal(QPoint(10, 10)));
    QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(wanted).center());
    menu->hide();
    window_->activateWindow();
    QCoreApplication::processEvents();
}

void WindowDriver::settle() {
    QCoreApplication::processEvents();
    if (!QTest::qWaitFor([this] { return workspace_->jobs.isIdle(); }, patienceMs))
        qFatal("A job did not end");
}

void WindowDriver::expectDialog(std::function<void(QDialog&)> work) {
    ++dialogsAwaited_;
    dialogWork_.emplace_back([this, work = std::move(work)](QDialog& dialog) {
        --dialogsAwaited_;
        dialogsInHand_ << &dialog;
        work(dialog);
        dialogsInHand_.removeLast();
    });
}

void WindowDriver::expectPrompt(QMessageBox::StandardButton answer) {
    expectDialog([this, answer](QDialog& dialog) {
        auto& box = dynamic_cast<QMessageBox&>(dialog);
        lastPrompt_ = box.text();
        QTest::mouseClick(box.button(answer), Qt::LeftButton);
    });
}

void WindowDriver::expectFileDialog(const QString& path) {
    expectDialog([path](QDialog& dialog) {
        auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
    });
}

void WindowDriver::load(const char* rows, Mode mode) {
    Puzzle puzzle{parseTextGrid(rows)};
    for (Cell& cell : puzzle.grid)
        cell.given = false;
    document().replace(std::move(puzzle), mode);
    settle();
}

QString WindowDriver::row(int index) {
    return qt(plainRows(document().grid(), document().layer()).at(index));
}

QString WindowDriver::text(const char* label) {
    settle();
    return find<QLabel>(label)->text();
}

QString WindowDriver::toast() {
    settle();
    return find("toast")->isVisible() ? text("toast") : QString();
}

QStringList WindowDriver::items(const char* view, int limit) {
    settle();
    const QAbstractItemModel& model = *find<QAbstractItemView>(view)->model();
    QStringList texts;
    for (int index = 0; index < std::min(limit, model.rowCount()); ++index)
        texts << model.index(index, 0).data().toString();
    return texts;
}

void WindowDriver::serveDialog() {
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (!dialog || dialogWork_.empty() || dialogsInHand_.contains(dialog))
        return;
    // Queued, because a timer does not fire again while its handler is blocked in a nested dialog.
    QMetaObject::invokeMethod(
        dialog, [dialog, work = dialogWork_.front()] { work(*dialog); }, Qt::QueuedConnection);
    dialogWork_.pop_front();
}

} // namespace cwh::test
