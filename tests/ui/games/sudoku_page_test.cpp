#include "games/sudoku_board.h"
#include "logic/sudoku_generator.h"
#include "services/qt_text.h"
#include "ui/support/window_driver.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QTemporaryDir>

namespace cwh::test {
namespace {

/// The window, with the Sudoku page open.
class SudokuDriver : public WindowDriver {
public:
    explicit SudokuDriver(Start start = Start::FirstLaunch) : WindowDriver(start) {
        press(Qt::Key_2, Qt::ControlModifier);
        click("sudokuPage");
        settle();
    }

    SudokuBoard& board() { return *find<SudokuBoard>("sudokuBoard"); }
    const SudokuScene& scene() { return board().scene(); }
    QString title() { return text("sudokuTitle"); }
    QImage picture() {
        settle();
        return board().parentWidget()->grab().toImage();
    }

    void pick(int cell) { QTest::mouseClick(&board(), Qt::LeftButton, {}, board().cellRect(cell).center()); }
    void undo() { press(Qt::Key_Z, Qt::ControlModifier); }

    void paste(const QString& text) {
        QApplication::clipboard()->setText(text);
        click("sudokuPaste");
    }

    Sudoku pasteGenerated(Level level) {
        const Sudoku puzzle = generateSudoku(level, 1).value_or(Sudoku{});
        paste(qt(sudokuText(puzzle)));
        return puzzle;
    }
};

QString paddedWithBlanks(const QString& start) {
    return start.leftJustified(sudokuCells, '.');
}

} // namespace

class SudokuPageTest : public QObject {
    Q_OBJECT

private slots:
    void startsEasyAndGeneratesTheChosenLevel() {
        SudokuDriver app;
        QCOMPARE(rateSudoku(app.scene().givens).level, Level::Easy);
        for (const Level level : {Level::Medium, Level::Hard, Level::Expert}) {
            QTest::keyClick(app.find("sudokuLevel"), Qt::Key_Down);
            app.click("sudokuGenerate");
            app.settle();
            QCOMPARE(rateSudoku(app.scene().givens).level, level);
        }
    }

    void takesDigitsAndMarksAndUndoesThem() {
        SudokuDriver app;
        app.paste(paddedWithBlanks("5"));
        app.pick(0);
        app.type("7");
        app.press(Qt::Key_Delete);
        QCOMPARE(app.board().cellText(0), "5, given");
        app.press(Qt::Key_Down);
        app.type("p1494p");
        QCOMPARE(app.board().cellText(9), "pencil 1 9");
        app.click("sudokuKey5");
        QCOMPARE(app.board().cellText(9), "5, clashes");
        QCOMPARE(app.board().cellText(0), "5, given, clashes");
        app.click("erase");
        QCOMPARE(app.board().cellText(9), "pencil 1 9");
        app.press(Qt::Key_Delete);
        QCOMPARE(app.board().cellText(9), "blank");
        app.undo();
        app.undo();
        QCOMPARE(app.board().cellText(9), "5, clashes");
        app.press(Qt::Key_Left);
        QCOMPARE(app.board().selectedCell(), 17);
    }

    void typedGivensMayClash() {
        SudokuDriver app;
        app.click("sudokuTypeIn");
        app.type("3.03");
        QCOMPARE(app.board().cellText(3), "3, given, clashes");
        for (const char* button : {"sudokuSolve", "sudokuHint", "sudokuReasoning", "sudokuBacktracking"}) {
            app.click(button);
            CWH_VERIFY_CONTAINS(app.title(), "No solution");
            QCOMPARE(app.scene().faults, SudokuCells().set(0).set(3));
        }
    }

    void solveFillsInTheOneSolution() {
        SudokuDriver app;
        const Sudoku puzzle = app.pasteGenerated(Level::Easy);
        app.click("sudokuSolve");
        QCOMPARE(app.title(), "One solution");
        app.press(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text(), qt(sudokuText(solveSudoku(puzzle).first)));
        app.undo();
        QCOMPARE(app.scene().grid, puzzle);
    }

    void solveShowsWhereTwoSolutionsDiffer() {
        SudokuDriver app;
        app.paste(paddedWithBlanks("123"));
        app.click("sudokuSolve");
        QCOMPARE(app.title(), "Several solutions");
        SudokuState second{.grid = app.scene().grid};
        QVERIFY(second.isSolved());
        for (int cell = 0; cell < sudokuCells; ++cell) {
            if (app.scene().rivals[cell] != 0)
                second.grid[cell] = app.scene().rivals[cell];
        }
        QVERIFY(second.isSolved() && second.grid != app.scene().grid);
        app.pick(4);
        QCOMPARE(app.board().cellText(4), "blank");
    }

    void hintsFixAWrongEntryAndReachTheSolution() {
        SudokuDriver app;
        const Sudoku puzzle = app.pasteGenerated(Level::Expert);
        const Sudoku solution = solveSudoku(puzzle).first;
        app.type(QString::number(solution[app.board().selectedCell()] % 9 + 1));
        app.click("sudokuHint");
        CWH_VERIFY_CONTAINS(app.title(), "wrong entry");
        for (const SudokuStep& step : explainSudoku(puzzle)) {
            app.press(Qt::Key_H);
            QCOMPARE(app.text("sudokuSentence"), qt(step.sentence));
        }
        app.press(Qt::Key_H);
        QCOMPARE(app.scene().grid, solution);
    }

    void acknowledgesTheLastDigit() {
        SudokuDriver app;
        const QString solution = qt(sudokuText(solveSudoku(app.scene().givens).first));
        app.paste('.' + solution.mid(1));
        app.type(solution.left(1));
        CWH_VERIFY_CONTAINS(app.title(), "Solved");
        CWH_VERIFY_CONTAINS(app.toast(), "solved");
    }

    void opensAFileAndKeepsTheGameOnBadInput() {
        SudokuDriver app;
        const QTemporaryDir folder;
        const QString path = folder.filePath("two.txt");
        writeTo(path,
                "\xEF\xBB\xBF" + (paddedWithBlanks("8") + "\r\n" + paddedWithBlanks("9") + "\r\n").toUtf8());
        app.expectFileDialog(path);
        app.click("sudokuOpen");
        CWH_VERIFY_CONTAINS(app.toast(), "first of 2");
        app.paste(paddedWithBlanks("12?"));
        CWH_VERIFY_CONTAINS(app.toast(), "column 3");
        app.paste({});
        CWH_VERIFY_CONTAINS(app.toast(), "no valid sudoku");
        QCOMPARE(app.board().cellText(0), "8, given");
    }

    void survivesARestart() {
        {
            SudokuDriver app;
            app.paste(paddedWithBlanks("5"));
            app.type("6");
            app.press(Qt::Key_Right);
            app.type("p27");
        }
        SudokuDriver app(WindowDriver::Start::LaterLaunch);
        QCOMPARE(app.board().cellText(0), "5, given");
        QCOMPARE(app.board().cellText(1), "6");
        QCOMPARE(app.board().cellText(2), "pencil 2 7");
    }

    void ignoresADamagedGame() {
        Preferences preferences;
        const QString blanks = QString(" 0:0:0:0").repeated(sudokuCells - 1);
        const auto restores = [&](const QString& start) {
            preferences.set(setting::sudokuGame, start + blanks);
            return SudokuGame(preferences).hasBegun();
        };
        QVERIFY(restores("1 5:5:0:0"));
        for (const char* start :
             {"2 5:5:0:0", "1", "1 5:4:0:0", "1 0:10:0:0", "1 0:0:512:0", "1 0:0:0:-1", "1 0:x:0:0", "1 0:0"})
            QVERIFY2(!restores(start), start);
    }

    void stepsForwardAndBackToTheSamePicture() {
        SudokuDriver app;
        const Sudoku puzzle = app.pasteGenerated(Level::Hard);
        for (const char* method : {"sudokuReasoning", "sudokuBacktracking"}) {
            app.click(method);
            app.click("play");
            std::vector<QImage> pictures;
            for (int step = 0; step < 25; ++step) {
                pictures.push_back(app.picture());
                app.click("stepForward");
                QVERIFY(app.picture() != pictures.back());
            }
            for (; !pictures.empty(); pictures.pop_back()) {
                app.click("stepBack");
                QCOMPARE(app.picture(), pictures.back());
            }
        }
        app.pick(0);
        QCOMPARE(app.scene().grid, puzzle);
        QVERIFY(!app.find("stepForward")->isEnabled());
    }
};

CWH_SUITE(SudokuPageTest)

} // namespace cwh::test

#include "sudoku_page_test.moc"
