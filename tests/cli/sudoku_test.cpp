#include "run_cwh.h"

#include <QRegularExpression>

namespace cwh::test {

class SudokuCommandTest : public QObject {
    Q_OBJECT

    Terminal terminal_;

private slots:
    void generatesWhatItSolvesAndRates() {
        for (const QString level : {"easy", "medium", "hard", "expert"}) {
            const Outcome made = terminal_.run("sudoku generate --count 3 --seed 1 --level " + level);
            terminal_.write("made.txt", made.out.toUtf8());
            const Outcome solved = terminal_.run("sudoku solve made.txt --threads 2");
            QCOMPARE(solved.exit, 0);
            QCOMPARE(solved.lines().size(), 3);
            QVERIFY(!solved.out.contains('.'));
            // A puzzle is a regular expression for its solution.
            QVERIFY(QRegularExpression(made.out).match(solved.out).hasMatch());
            QCOMPARE(terminal_.run("sudoku rate made.txt").out.count(level + '\t'), 3);
        }
    }

    void aSeedRepeats() {
        const QString first = terminal_.run("sudoku generate --seed 7").out;
        QCOMPARE(first.size(), 82);
        QCOMPARE(terminal_.run("sudoku generate --seed 7").out, first);
        QVERIFY(terminal_.run("sudoku generate --seed 8").out != first);
    }

    void explainsAnEasyPuzzleCellByCell() {
        const QByteArray puzzle = terminal_.run("sudoku generate --level easy --seed 2").out.toUtf8();
        const Outcome steps = terminal_.run("sudoku explain -", puzzle);
        QCOMPARE(steps.exit, 0);
        QCOMPARE(steps.lines().size(), puzzle.count('.'));
    }

    void saysNoneOrMultiple() {
        const QByteArray puzzles = "11" + QByteArray(79, '.') + "\r\n" + QByteArray(81, '0');
        for (const QString action : {"solve", "rate", "explain"}) {
            const Outcome outcome = terminal_.run("sudoku " + action + " -", puzzles);
            QCOMPARE(outcome.lines(), QStringList({"none", "multiple"}));
            QCOMPARE(outcome.exit, 1);
        }
    }

    void refusesBadInput() {
        terminal_.write("bad.txt", QByteArray(81, '.') + "\n12x");
        CWH_VERIFY_REFUSED(terminal_.run("sudoku solve bad.txt"), "bad.txt, line 2, column 3");
        CWH_VERIFY_REFUSED(terminal_.run("sudoku solve -", "# nothing\n"), "holds no sudoku");
        CWH_VERIFY_REFUSED(terminal_.run("sudoku solve missing.txt"), "missing.txt");
        CWH_VERIFY_REFUSED(terminal_.run("sudoku solve bad.txt --threads 0"), "--threads");
        CWH_VERIFY_REFUSED(terminal_.run("sudoku rate"), "give a file");
        CWH_VERIFY_REFUSED(terminal_.run("sudoku rate bad.txt --seed 1"), "only with generate");
        CWH_VERIFY_REFUSED(terminal_.run("sudoku generate bad.txt"), "takes no file");
        CWH_VERIFY_REFUSED(terminal_.run("sudoku generate --level fiendish"), "expert");
        CWH_VERIFY_REFUSED(terminal_.run("sudoku play"), "'play'");
    }
};

CWH_SUITE(SudokuCommandTest)

} // namespace cwh::test

#include "sudoku_test.moc"
