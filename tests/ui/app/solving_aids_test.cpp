#include "ui/support/window_driver.h"

#include <QPlainTextEdit>
#include <QTemporaryDir>

namespace cwh::test {

class SolvingAidsTest : public QObject {
    Q_OBJECT

private slots:
    void checksAndRevealsLeaveMarks() {
        WindowDriver app;
        const auto marks = [&](int col) { return app.document().grid()[{1, col}].marks; };
        app.type("jelx");
        app.press(Qt::Key_F7, Qt::ShiftModifier);
        CWH_VERIFY_CONTAINS(app.toast(), "2 letters are wrong");
        QVERIFY(marks(1).wrong && !marks(3).wrong && marks(4).wrong);
        app.press(Qt::Key_Home);
        app.type("h");
        QVERIFY(marks(1) == SolveMarks{.wasWrong = true});
        app.press(Qt::Key_F8, Qt::ShiftModifier);
        QCOMPARE(app.row(1), "#HELLO##");
        QVERIFY(marks(4).revealed && !marks(3).revealed);
    }

    void pencilSkippingAndCheckingAsYouType() {
        WindowDriver app;
        app.choose("skipFilled");
        app.choose("checkAsYouType");
        app.click("pencil");
        app.type("hlx");
        QCOMPARE(app.row(1), "#HELXO##");
        QVERIFY((app.document().grid()[{1, 4}].marks == SolveMarks{.pencilled = true, .wrong = true}));
    }

    void theTimerStartsWithTheFirstMoveAndIsSavedWithTheNotes() {
        const QTemporaryDir folder;
        int seconds = 0;
        {
            WindowDriver app;
            app.type("h");
            CWH_TRY_VERIFY(app.document().seconds() > 0);
            app.click("notes");
            QTest::keyClicks(app.find("ownNotes"), "try aim");
            QCOMPARE(app.document().history().count(), 2);
            app.click("timer");
            seconds = app.document().seconds();
            app.expectFileDialog(folder.filePath("mine.ipuz"));
            app.click("save");
        }
        WindowDriver app(WindowDriver::Start::LaterLaunch);
        QCOMPARE(app.document().seconds(), seconds);
        QCOMPARE(app.find<QPlainTextEdit>("ownNotes")->toPlainText(), "try aim");
    }

    void stylesAreEditedFromTheKeyboard() {
        WindowDriver app;
        app.load("....\n....\n", Mode::Edit);
        const QImage plain = app.find("grid")->grab().toImage();
        const auto both = Qt::ControlModifier | Qt::ShiftModifier;
        app.press(Qt::Key_Right, Qt::ShiftModifier);
        app.press(Qt::Key_O, both);
        app.press(Qt::Key_H, both);
        app.clickCell(0, 1);
        app.press(Qt::Key_Right, both);
        QVERIFY(
            (app.document().grid()[{0, 1}].style == CellStyle{true, true, false, CellStyle::defaultShade}));
        QCOMPARE(app.items("acrossClues").size(), 4);
        app.clickCell(0, 3);
        app.press(Qt::Key_X, both);
        QCOMPARE((app.document().grid()[{1, 0}].kind), CellKind::Void);
        QVERIFY(app.find("grid")->grab().toImage() != plain);
    }
};

CWH_SUITE(SolvingAidsTest)

} // namespace cwh::test

#include "solving_aids_test.moc"
