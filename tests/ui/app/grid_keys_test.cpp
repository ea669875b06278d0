#include "ui/support/window_driver.h"

#include <QApplication>
#include <QClipboard>
#include <QLineEdit>

namespace cwh::test {

class GridKeysTest : public QObject {
    Q_OBJECT

private slots:
    void lettersAdvanceAndPassOverGivens() {
        WindowDriver app;
        app.clickCell(1, 2);
        app.press(Qt::Key_Home);
        app.type("hxllxz");
        QCOMPARE(app.row(1), "#HELLO##");
        QCOMPARE(app.workspace().cursor.position(), (Position{1, 5}));
    }

    void clicksEnterAndArrowsTurn() {
        WindowDriver app;
        app.clickCell(1, 2);
        QCOMPARE(app.text("entryName"), "2 Across");
        app.clickCell(1, 2);
        QCOMPARE(app.text("entryName"), "3 Down");
        app.press(Qt::Key_Return);
        QCOMPARE(app.text("entryName"), "2 Across");
        app.press(Qt::Key_Down);
        QCOMPARE(app.workspace().cursor.position(), (Position{1, 2}));
        app.press(Qt::Key_Down);
        QCOMPARE(app.workspace().cursor.position(), (Position{2, 2}));
        app.press(Qt::Key_End);
        QCOMPARE(app.workspace().cursor.position(), (Position{4, 2}));
    }

    void tabGoesRoundTheEntriesAndCanSkipFullOnes() {
        WindowDriver app;
        app.type("hello");
        app.press(Qt::Key_Tab);
        QCOMPARE(app.text("entryName"), "4 Across");
        app.press(Qt::Key_Backtab, Qt::ShiftModifier);
        QCOMPARE(app.text("entryName"), "2 Across");
        app.press(Qt::Key_Tab);
        app.workspace().preferences.set(setting::tabSkipsFull, true);
        app.press(Qt::Key_Backtab, Qt::ShiftModifier);
        QCOMPARE(app.text("entryName"), "7 Down");
        app.press(Qt::Key_F6);
        QCOMPARE(QApplication::focusWidget(), app.find("acrossClues"));
        QCOMPARE(app.text("entryName"), "7 Down");
    }

    void clearingKeys() {
        WindowDriver app;
        app.load("ABCD\nEFGH\n", Mode::Edit);
        app.type(" ");
        QCOMPARE(app.row(0), ".BCD");
        app.press(Qt::Key_End);
        app.press(Qt::Key_Backspace);
        QCOMPARE(app.row(0), ".BC.");
        app.press(Qt::Key_Backspace);
        QCOMPARE(app.row(0), ".B..");
        app.press(Qt::Key_Left);
        app.press(Qt::Key_Delete);
        QCOMPARE(app.row(0), "....");
        QCOMPARE(app.workspace().cursor.position(), (Position{0, 1}));
        app.workspace().preferences.set(setting::spaceTurns, true);
        app.type(" ");
        QCOMPARE(app.workspace().cursor.direction(), Direction::Down);
    }

    void blocksKeepSymmetryAndUndoAsOne() {
        WindowDriver app;
        app.type(".");
        QCOMPARE(app.document().history().count(), 0);
        app.load("...\n...\n...\n", Mode::Edit);
        app.type(".");
        QCOMPARE(app.row(0) + app.row(2), "#....#");
        app.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(app.row(0) + app.row(2), "......");
        app.press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        app.choose("noSymmetry");
        app.clickCell(0, 0);
        app.type("#");
        QCOMPARE(app.row(0) + app.row(2), ".....#");
    }

    void aRowIsTypedWithItsBlocks_data() {
        QTest::addColumn<QByteArray>("row");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<Mode>("mode");
        QTest::addColumn<QString>("expected");
        QTest::newRow("new block") << QByteArray("......") << "at.dog" << Mode::Edit << "AT#DOG";
        QTest::newRow("two new") << QByteArray("......") << "at##do" << Mode::Edit << "AT##DO";
        QTest::newRow("there already") << QByteArray("..#...") << "at.dog" << Mode::Edit << "AT#DOG";
        QTest::newRow("two there") << QByteArray("..##..") << "at..do" << Mode::Edit << "AT##DO";
        QTest::newRow("new beside old") << QByteArray("...#..") << "at..do" << Mode::Edit << "AT##DO";
        QTest::newRow("solving") << QByteArray("..##..") << "at..do" << Mode::Solve << "AT##DO";
    }

    void aRowIsTypedWithItsBlocks() {
        QFETCH(const QByteArray, row);
        QFETCH(const QString, typed);
        QFETCH(const Mode, mode);
        WindowDriver app;
        app.workspace().preferences.set(setting::symmetry, Symmetry::None);
        app.load((row + "\n......\n").constData(), mode);
        app.type(typed);
        QTEST(app.row(0), "expected");
    }

    void insertTakesARebusAndEscapeCancelsIt() {
        WindowDriver app;
        app.press(Qt::Key_Insert);
        app.type("no");
        app.press(Qt::Key_Escape);
        QCOMPARE(app.document().history().count(), 0);
        app.press(Qt::Key_Insert);
        app.type("heart");
        app.press(Qt::Key_Return);
        QCOMPARE((app.document().grid()[{1, 1}].guess), "HEART");
        QCOMPARE(QApplication::focusWidget(), app.find("grid"));
    }

    void inputMethodsCommitLetters() {
        WindowDriver app;
        QInputMethodEvent composed;
        composed.setCommitString("é");
        QApplication::sendEvent(app.find("grid"), &composed);
        QCOMPARE(app.row(1), "#ÉE..O##");
    }

    void copyAndPasteCarryPlainText() {
        WindowDriver app;
        app.load("AB#\n...\n", Mode::Edit);
        app.press(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text(), "AB#\n...\n");
        QApplication::clipboard()->setText("cat#\r\n#dog\r\n");
        app.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(app.row(0) + app.row(1), "CAT##DOG");
        QApplication::clipboard()->setText("cat\ndo");
        app.press(Qt::Key_V, Qt::ControlModifier);
        CWH_VERIFY_CONTAINS(app.toast(), "line 2");
        QCOMPARE(app.row(1), "#DOG");
    }

    void resizingKeepsTheCursorInside() {
        WindowDriver app;
        app.click("editMode");
        app.clickCell(7, 7);
        app.expectDialog(
            [](QDialog& dialog) { QTest::keyClicks(dialog.findChild<QWidget*>("columns"), "4\r"); });
        app.choose("resize");
        QCOMPARE(app.row(1), "#HEL");
        QCOMPARE(app.workspace().cursor.position(), (Position{7, 3}));
        app.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(app.document().puzzle() == samplePuzzle());
    }
};

CWH_SUITE(GridKeysTest)

} // namespace cwh::test

#include "grid_keys_test.moc"
