#include "app/file_actions.h"
#include "storage/locations.h"
#include "ui/support/window_driver.h"

#include <QApplication>
#include <QClipboard>
#include <QTemporaryDir>

using namespace cwh;
using namespace cwh::test;

/// Writes the manual's screenshots to the folder named by CWH_SCREENSHOTS.
class ScreenshotsTest : public QObject {
    Q_OBJECT
private slots:
    void solving() {
        WindowDriver app;
        for (const char* word : {"aim", "hell", "mate"}) {
            app.press(Qt::Key_Tab);
            app.type(word);
        }
        app.clickRow("acrossClues", 0);
        app.settle();
        app.clickRow("matches", 0);
        save(app, "solving");
    }

    void hints() {
        WindowDriver app;
        app.workspace().preferences.set(setting::appearance, Appearance::Dark);
        app.document().replace(loadPuzzle(dataFile("puzzles/6-bird-watching.ipuz")).puzzle, Mode::Solve);
        app.press(Qt::Key_B, Qt::ControlModifier);
        CWH_VERIFY_CONTAINS(app.text("beliefsHeadline"), "Sure of");
        save(app, "likeliest");
        app.workspace().preferences.set(setting::appearance, Appearance::Light);
    }

    void filling() {
        WindowDriver app;
        Puzzle puzzle{loadPuzzle(dataFile("puzzles/6-bird-watching.ipuz")).puzzle.grid};
        for (const Position at : puzzle.grid.positions())
            puzzle.grid[at] = {.kind = puzzle.grid[at].kind};
        puzzle.about.title = "Work in Progress";
        app.document().replace(puzzle, Mode::Edit);
        app.clickCell(2, 0);
        app.type("secondguess");
        app.click("fill");
        CWH_VERIFY_CONTAINS(app.text("fillHeadline"), "Mean score");
        save(app, "filling");
        app.click("acceptFill");
        app.clickRow("weakestEntries", 0);
        save(app, "polishing");
    }

    void queens() {
        WindowDriver app;
        app.press(Qt::Key_2, Qt::ControlModifier);
        app.click("watchQueens");
        step(app, 22);
        save(app, "queens");
    }

    void sudoku() {
        WindowDriver app;
        app.press(Qt::Key_2, Qt::ControlModifier);
        app.click("sudokuPage");
        app.settle();
        QApplication::clipboard()->setText(
            "..24.....4..76...36.......7......652..3.4.8..257......7.......13...12..6.....69..");
        app.click("sudokuPaste");
        app.click("sudokuReasoning");
        app.press(Qt::Key_Home, Qt::AltModifier);
        step(app, 28);
        save(app, "sudoku");
    }

private:
    static void step(WindowDriver& app, int steps) {
        app.settle();
        for (; steps > 0; --steps) {
            app.press(Qt::Key_Right, Qt::AltModifier);
            app.settle();
        }
    }

    void save(WindowDriver& app, const QString& name) const {
        app.settle();
        const QString folder = qEnvironmentVariable("CWH_SCREENSHOTS", scratch_.path());
        QVERIFY(app.window().grab().save(folder + '/' + name + ".png"));
    }

    QTemporaryDir scratch_;
};

CWH_SUITE(ScreenshotsTest)
#include "screenshots_test.moc"
