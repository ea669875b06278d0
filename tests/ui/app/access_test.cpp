#include "ui/support/window_driver.h"

#include <QAbstractSpinBox>
#include <QAccessible>
#include <QLineEdit>
#include <QTextBrowser>
#include <QToolButton>

using namespace cwh;
using namespace cwh::test;

class AccessTest : public QObject {
    Q_OBJECT
private slots:
    void theCrosswordSpeaksItsCells() {
        WindowDriver app;
        QAccessibleInterface* grid = QAccessible::queryAccessibleInterface(app.find("grid"));
        QCOMPARE(grid->role(), QAccessible::Table);
        app.press(Qt::Key_Right);
        QCOMPARE(focusedCell(app, "grid"), "2 Across, Friendly greeting, letter 2 of 5, E");
        QCOMPARE(grid->child(0)->text(QAccessible::Name), "row 1, column 1, block");
        QAccessibleInterface* cell = grid->tableInterface()->cellAt(2, 2);
        QCOMPARE(grid->indexOfChild(cell), 18);
        QCOMPARE(grid->childAt(cell->rect().center().x(), cell->rect().center().y()), cell);
        cell->actionInterface()->doAction(QAccessibleActionInterface::setFocusAction());
        QCOMPARE(app.workspace().cursor.position(), (Position{2, 2}));
        CWH_VERIFY_CONTAINS(focusedCell(app, "grid"), "letter 2 of 4, blank");
        app.load("..\n..\n", Mode::Edit);
        QVERIFY(!cell->isValid());
        QCOMPARE(cell->text(QAccessible::Name), "");
    }

    void theOtherBoardsSpeakToo() {
        WindowDriver app;
        app.press(Qt::Key_2, Qt::ControlModifier);
        app.settle();
        app.find("chessboard")->setFocus();
        QCOMPARE(focusedCell(app, "chessboard"), "column 1, row 1, queen");
        app.press(Qt::Key_Up);
        QCOMPARE(focusedCell(app, "chessboard"), "column 1, row 2, empty");
        app.click("sudokuPage");
        app.settle();
        app.click("sudokuTypeIn");
        app.type("7");
        app.press(Qt::Key_Left);
        QCOMPARE(focusedCell(app, "sudokuBoard"), "row 1, column 1, 7, given");
    }

    void everyControlHasAName() {
        WindowDriver app;
        app.press(Qt::Key_2, Qt::ControlModifier);
        app.click("sudokuPage");
        app.click("choicesPage");
        QStringList nameless;
        for (QWidget* widget : app.window().findChildren<QWidget*>()) {
            const bool isPart = qobject_cast<QAbstractSpinBox*>(widget->parent()) ||
                                widget->window() != &app.window() || widget->inherits("QTableCornerButton");
            if ((widget->focusPolicy() & Qt::TabFocus) && !isPart && !widget->focusProxy() &&
                QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
                nameless << widget->metaObject()->className() + (' ' + widget->objectName());
        }
        QCOMPARE(nameless.join(", "), "");
    }

    void noShortcutIsTakenTwice() {
        WindowDriver app;
        QSet<QKeySequence> taken;
        for (const QAction* action : app.window().findChildren<QAction*>()) {
            for (const QKeySequence& keys : action->shortcuts()) {
                QVERIFY2(!taken.contains(keys), qPrintable(keys.toString()));
                taken << keys;
            }
        }
        QVERIFY(taken.size() > 40);
    }

    void everyExampleInTheHelpFindsWords() {
        WindowDriver app;
        app.press(Qt::Key_F1);
        auto* help = app.find<QTextBrowser>("patternHelp");
        QSet<QString> tried;
        for (qsizetype left = help->toHtml().count("href="); left > 0; --left) {
            QTest::keyClick(help, Qt::Key_Tab);
            QTest::keyClick(help, Qt::Key_Return);
            const QString pattern = app.find<QLineEdit>("pattern")->text();
            QCOMPARE(pattern, help->textCursor().selectedText().replace(QChar::Nbsp, ' '));
            CWH_VERIFY_CONTAINS(app.text("echo"), " word");
            tried << pattern;
        }
        QCOMPARE(tried.size(), 15);
    }

    void theWindowFitsASmallScreenInEveryState() {
        WindowDriver app;
        for (const char* step : {"hint", "check", "notes", "statistics", "editMode", "fill"}) {
            app.click(step);
            app.press(Qt::Key_Escape);
            app.settle();
            app.window().resize(1024, 600);
            app.settle();
            const QSize least = app.window().size();
            for (const auto* button : app.window().findChildren<QToolButton*>())
                QVERIFY2(!button->isVisible() || button->width() >= button->sizeHint().width(),
                         qPrintable(button->objectName()));
            QVERIFY2(least.width() <= 1024 && least.height() <= 600,
                     qPrintable(QString("%1: %2 x %3").arg(step).arg(least.width()).arg(least.height())));
        }
    }

private:
    static QString focusedCell(WindowDriver& app, const char* board) {
        const QAccessibleInterface* cell =
            QAccessible::queryAccessibleInterface(app.find(board))->focusChild();
        return cell ? cell->text(QAccessible::Name) : QString();
    }
};

CWH_SUITE(AccessTest)
#include "access_test.moc"
