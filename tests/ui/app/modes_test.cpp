#include "board/solving.h"
#include "crossword/grid_view.h"
#include "formats/puz/lock.h"
#include "formats/text/grid.h"
#include "storage/locations.h"
#include "ui/support/window_driver.h"

#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QRegularExpression>
#include <QToolButton>

namespace cwh::test {

/// What Edit, Fill and Check do for a solver.
class ModesTest : public QObject {
    Q_OBJECT

private slots:
    void everyWayIntoEditAsksFirst() {
        WindowDriver app;
        app.document().replace(warmUp(), Mode::Solve);
        const std::vector<std::function<void()>> ways{[&] { app.press(Qt::Key_E, Qt::ControlModifier); },
                                                      [&] { app.click("editMode"); },
                                                      [&] { app.choose("editMode"); }};
        for (const auto& way : ways) {
            app.expectPrompt(QMessageBox::Cancel);
            way();
            QCOMPARE(app.document().mode(), Mode::Solve);
            QVERIFY(app.find<QToolButton>("solveMode")->isChecked() &&
                    !app.find<QToolButton>("editMode")->isChecked());
        }
        CWH_VERIFY_CONTAINS(app.lastPrompt(), "shows all the answers");
        app.expectPrompt(QMessageBox::Yes);
        app.choose("editMode");
        QCOMPARE(app.row(0), "#MAPS");

        app.choose("solveMode");
        QVERIFY(!editAsks(app));
        app.document().replace(warmUp(), Mode::Solve);
        QVERIFY(editAsks(app));
    }

    void editDoesNotAskWhereNothingCanBeSpoiled() {
        WindowDriver app;
        QVERIFY(!editAsks(app));
        app.load("...\n...\n", Mode::Solve);
        QVERIFY(!editAsks(app));
        app.document().replace(warmUp(), Mode::Edit);
        app.choose("solveMode");
        QVERIFY(!editAsks(app));

        Puzzle finished = warmUp();
        revealCells(finished.grid, finished.grid.positions());
        app.document().replace(finished, Mode::Solve);
        QVERIFY(!editAsks(app));
        finished.grid[{0, 1}].guess = "Q";
        app.document().replace(finished, Mode::Solve);
        QVERIFY(editAsks(app));
    }

    void lockedAnswersAreGuardedOnceUnlocked() {
        WindowDriver app;
        app.document().replace(loadPuzzle(fixture("locked.ipuz")).puzzle, Mode::Solve);
        QVERIFY(!editAsks(app));
        app.choose("solveMode");
        app.document().edit("Unlock", [&](Puzzle& puzzle) {
            unlock(puzzle, findKey(puzzle, app.workspace().words().list()).value());
        });
        QVERIFY(editAsks(app));
    }

    void noPanelOrCopyNamesAHiddenAnswer() {
        WindowDriver app;
        app.load("zqxjk\n#####\nzqxjk\n", Mode::Solve);
        app.type("a");
        for (const char* command : {"statistics", "check", "notes", "copy"}) {
            app.choose(command);
            app.settle();
            QStringList texts{QGuiApplication::clipboard()->text(),
                              app.find<GridView>("grid")->spokenCell({1, 0})};
            for (const QLabel* label : app.window().findChildren<QLabel*>())
                texts << label->text() << label->toolTip();
            for (const QAction* action : app.window().findChildren<QAction*>())
                texts << action->text();
            texts << app.items("faults") << app.items("gridWarnings");
            QCOMPARE(texts.filter(QRegularExpression("QXJK|, Q$")), QStringList());
        }
        QVERIFY(!app.find<QAction>("writeClues")->isEnabled());
    }

    void fillGivesWayToSolvingFromTheClues() {
        WindowDriver app;
        Puzzle puzzle{parseTextGrid(".....\n")};
        puzzle.clues[{}] = {"Capital of France"};
        app.document().replace(puzzle, Mode::Solve);
        app.settle();
        QVERIFY(!app.find<QAction>("fill")->isVisible() && !app.find<QToolButton>("fill")->isVisible());
        QVERIFY(app.find<QToolButton>("solveBoard")->isVisible());
        app.press(Qt::Key_F, Qt::ControlModifier | Qt::ShiftModifier);
        app.settle();
        QCOMPARE((app.workspace().annotations.merged()[{0, 0}].ghost), "P");
        QCOMPARE(app.row(0), ".....");
        app.press(Qt::Key_Return, Qt::ControlModifier);
        QCOMPARE(app.row(0), "PARIS");
        QVERIFY(!app.find("beliefsHeadline")->isVisible());
        app.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(app.row(0), ".....");

        app.press(Qt::Key_Right, Qt::ShiftModifier);
        app.click("solveBoard");
        app.settle();
        app.click("acceptLetters");
        QCOMPARE(app.row(0), "PA...");

        app.choose("editMode");
        QVERIFY(app.find<QToolButton>("fill")->isVisible() &&
                !app.find<QToolButton>("solveBoard")->isVisible());
        app.press(Qt::Key_F, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(app.find("fillHeadline")->isVisible());
    }

    void theOneCheckMarksAndListsWrongLetters() {
        WindowDriver app;
        app.type("j");
        app.press(Qt::Key_F7, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(app.items("faults"), QStringList{"2 Across: letter 1 is wrong"});
        app.click("closeDrawer");
        QVERIFY((app.document().grid()[{1, 1}].marks.wrong));
        app.press(Qt::Key_Z, Qt::ControlModifier);
        app.choose("editMode");
        app.press(Qt::Key_K, Qt::ControlModifier);
        QVERIFY(app.find("verdict")->isVisible());
        QVERIFY((!app.document().grid()[{1, 1}].marks.wrong));
    }

private:
    static Puzzle warmUp() { return loadPuzzle(dataFile("puzzles/1-warm-up.ipuz")).puzzle; }

    /// Goes to Edit mode, and refuses if there is a question.
    static bool editAsks(WindowDriver& app) {
        QTimer refusal;
        refusal.callOnTimeout([] {
            if (QWidget* question = QApplication::activeModalWidget())
                QTest::keyClick(question, Qt::Key_Escape);
        });
        refusal.start(1);
        app.choose("editMode");
        return app.document().mode() == Mode::Solve;
    }
};

CWH_SUITE(ModesTest)

} // namespace cwh::test

#include "modes_test.moc"
