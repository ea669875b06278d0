#include "base/random.h"
#include "ui/support/window_driver.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QMenu>
#include <QMenuBar>

using namespace cwh;
using namespace cwh::test;

namespace {

/// Sends random input to the window, without waiting for its jobs.
class Monkey {
public:
    Monkey(WindowDriver& app, int seed) : app_(app), random_(seed) {
        closer_.callOnTimeout([] {
            if (QWidget* popup = QApplication::activePopupWidget())
                popup->close();
            if (QWidget* dialog = QApplication::activeModalWidget())
                dialog->close();
        });
        closer_.start(1);
    }

    void act() {
        const int roll = random_.below(100);
        if (roll < 50)
            pressKey();
        else if (roll < 70)
            click();
        else if (roll < 80)
            clickButton();
        else if (roll < 98)
            runAction();
        else
            QTest::qWait(random_.below(30));
        QCoreApplication::processEvents();
        if (QApplication::activeWindow() != &app_.window())
            app_.window().activateWindow();
    }

private:
    void pressKey() {
        constexpr std::array keys{Qt::Key_Left,   Qt::Key_Right,  Qt::Key_Up,    Qt::Key_Down,
                                  Qt::Key_Tab,    Qt::Key_Return, Qt::Key_Space, Qt::Key_Backspace,
                                  Qt::Key_Delete, Qt::Key_Insert, Qt::Key_Home,  Qt::Key_End,
                                  Qt::Key_Escape, Qt::Key_Menu};
        constexpr std::string_view characters = "etaoinsrqz..#?*/[1258";
        if (random_.chance(0.5F))
            QTest::keyClick(app_.window().windowHandle(), random_.pick(characters));
        else
            app_.press(random_.pick(keys), random_.chance(0.2F) ? Qt::ShiftModifier : Qt::NoModifier);
    }

    void click() {
        const QRect area = app_.window().centralWidget()->geometry();
        const QPoint at = area.topLeft() + QPoint(random_.below(area.width()), random_.below(area.height()));
        const QWidget* target = app_.window().childAt(at);
        if (!target || leavesThePuzzle(target->objectName()))
            return;
        if (random_.chance(0.15F))
            QTest::mouseDClick(app_.window().windowHandle(), Qt::LeftButton, {}, at);
        else
            QTest::mouseClick(app_.window().windowHandle(),
                              random_.chance(0.1F) ? Qt::RightButton : Qt::LeftButton, {}, at);
    }

    void clickButton() {
        QList<QAbstractButton*> buttons = app_.window().findChildren<QAbstractButton*>();
        buttons.removeIf([](const QWidget* button) {
            return !button->isVisible() || leavesThePuzzle(button->objectName());
        });
        QTest::mouseClick(random_.pick(buttons), Qt::LeftButton);
    }

    void runAction() {
        QList<QAction*> actions;
        for (const QMenu* menu : app_.window().menuBar()->findChildren<QMenu*>())
            actions << menu->actions();
        actions.removeIf([](const QAction* action) {
            return action->objectName().isEmpty() || !action->isEnabled() ||
                   leavesThePuzzle(action->objectName());
        });
        random_.pick(actions)->trigger();
    }

    /// These actions cannot be undone.
    static bool leavesThePuzzle(const QString& name) {
        return QStringList{"quit", "library", "new", "open"}.contains(name);
    }

    WindowDriver& app_;
    Random random_;
    QTimer closer_;
};

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT
private slots:
    void undoingEverythingGivesTheStartingPuzzle_data() {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= std::max(2, qEnvironmentVariableIntValue("CWH_MONKEYS")); ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }
    void undoingEverythingGivesTheStartingPuzzle() {
        QFETCH(const int, seed);
        WindowDriver app;
        if (seed % 2 == 0)
            app.load("...#.\n.....\n..A..\n.....\n.#...\n", Mode::Edit);
        const Puzzle start = app.document().puzzle();
        Monkey monkey(app, seed);
        for (int step = 0; step < 1500; ++step)
            monkey.act();
        app.workspace().jobs.stopActivities();
        QUndoStack& history = app.document().history();
        QVERIFY2(history.count() > 10, qPrintable(QString::number(history.count())));
        history.setIndex(history.count());
        const Puzzle end = app.document().puzzle();
        history.setIndex(0);
        QVERIFY(app.document().puzzle() == start);
        history.setIndex(history.count());
        QVERIFY(app.document().puzzle() == end);
    }
};

CWH_SUITE(MonkeyTest)
#include "monkey_test.moc"
