#include "logic/sudoku.h"
#include "support/suite.h"

namespace cwh::test {

class SudokuTextTest : public QObject {
    Q_OBJECT

    /// Nine rows, each with nine cells put into `row`, and `rule` round every band.
    QString drawn(const QString& row, const QString& rule = {}) const {
        QString text;
        for (int cell = 0; cell < sudokuCells; cell += 9) {
            QString filled = row;
            for (const QChar symbol : line_.mid(cell, 9))
                filled = filled.arg(symbol);
            text += (cell % 27 == 0 ? rule : QString()) + filled;
        }
        return text + rule;
    }

    QString line_ = QString("1.3..6.8..5.7...2.9...4...7").repeated(3);

private slots:
    void readsEveryShape_data() {
        QTest::addColumn<QString>("text");
        QTest::newRow("line") << line_;
        for (const char* blank : {"0", "_", "*"})
            QTest::newRow(blank) << QString(line_).replace(".", blank);
        QTest::newRow("BOM and CRLF") << QChar(0xFEFF) + line_ + "\r\n\r\n";
        QTest::newRow("comments") << "# 12 May\n// mine\n" + line_ + "# good";
        QTest::newRow("rating") << line_ + "\t11.2 ED=1.2/3";
        QTest::newRow("field") << line_ + ",hard";
        QTest::newRow("rows") << drawn("%1%2%3%4%5%6%7%8%9\n");
        QTest::newRow("commas") << drawn("%1,%2,%3,%4,%5,%6,%7,%8,%9\r\n", "\r\n");
        QTest::newRow("rules") << drawn(" %1 %2 %3 | %4 %5 %6 | %7 %8 %9\n", "-------+-------+------\n");
        QTest::newRow("starred frame") << drawn("|%1%2%3|%4%5%6|%7%8%9|\n", "*-----------*\n");
        QTest::newRow("box drawing") << drawn("│%1%2%3│%4%5%6│%7%8%9│\n", "├───┼───┼───┤\n");
    }

    void readsEveryShape() {
        QFETCH(const QString, text);
        const auto puzzles = parseSudokus((text + "\n" + text).toStdString());
        QCOMPARE(puzzles.size(), 2U);
        for (const Sudoku& puzzle : puzzles)
            QCOMPARE(sudokuText(puzzle), line_.toStdString());
    }

    void namesThePlaceOfAFault() {
        const auto fault = [](const QString& text) {
            return errorFrom([&] { parseSudokus(text.toStdString()); });
        };
        CWH_VERIFY_CONTAINS(fault("\n│12é"), "line 2, column 4: 'é'");
        CWH_VERIFY_CONTAINS(fault(line_.chopped(1)), "line 1, column 81: the line ends after 80 cells");
        CWH_VERIFY_CONTAINS(fault(line_ + "5"), "line 1, column 82");
        CWH_VERIFY_CONTAINS(fault(line_ + "\n123456789\n........."), "line 2, column 1");
        CWH_VERIFY_CONTAINS(fault("123456789\n" + line_), "only 1 of its 9 rows");
    }

    void marksClashesInRowsColumnsAndBoxes() {
        for (const int other : {8, 72, 20, 30}) {
            Sudoku grid{};
            grid[0] = grid[other] = 5;
            grid[1] = 6;
            QCOMPARE(clashingCells(grid), other == 30 ? SudokuCells() : SudokuCells().set(0).set(other));
        }
    }
};

CWH_SUITE(SudokuTextTest)

} // namespace cwh::test

#include "sudoku_text_test.moc"
