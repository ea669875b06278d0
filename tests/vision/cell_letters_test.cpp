#include "drawn_cells.h"
#include "support/suite.h"
#include "vision/cell_letters.h"

namespace cwh::test {
namespace {

const std::string pangram = "THEQUICKBROWNFOXJUMPSOVERTHELAZY.DOG";
const std::string noLetters(36, '.');

std::vector<SeenCell> cellsReadFrom(const DrawnCells& grid,
                                    std::vector<SeenCell> cells = std::vector<SeenCell>(36)) {
    readCellLetters(grid.picture, grid.lattice, cells);
    return cells;
}

std::string lettersOf(const std::vector<SeenCell>& cells) {
    std::string letters;
    for (const SeenCell& cell : cells)
        letters += cell.letter ? cell.letter : '.';
    return letters;
}

} // namespace

class CellLettersTest : public QObject {
    Q_OBJECT

private slots:
    void readsEveryCapitalWithOrWithoutSerifs() {
        for (const int font : {cv::FONT_HERSHEY_DUPLEX, cv::FONT_HERSHEY_TRIPLEX}) {
            DrawnCells grid(6);
            grid.print(pangram, {}, font);
            QCOMPARE(lettersOf(cellsReadFrom(grid)), pangram);
        }
    }

    void readsThroughColoursNumbersAndCircles() {
        DrawnCells grid(6);
        for (int cell = 0; cell < 6; ++cell) {
            grid.shade(cell, {0, 218, 255});
            grid.number(6 * cell, 10 + cell);
            cv::circle(grid.picture, grid.centre(7 * cell), DrawnCells::pitch / 2 - 1, {}, 1, cv::LINE_AA);
        }
        grid.print(pangram, {200, 80, 30});
        QCOMPARE(lettersOf(cellsReadFrom(grid)), pangram);
    }

    void readsLightLettersOnDarkCells() {
        DrawnCells grid(6);
        grid.print(pangram);
        cv::bitwise_not(grid.picture, grid.picture);
        QCOMPARE(lettersOf(cellsReadFrom(grid)), pangram);
    }

    void takesNoClueNumberForALetter() {
        DrawnCells grid(6);
        for (int cell = 0; cell < 36; ++cell)
            grid.number(cell, 1 + 3 * cell);
        QVERIFY(cellsReadFrom(grid) == std::vector<SeenCell>(36));
    }

    void leavesClosedCellsAlone() {
        DrawnCells grid(6);
        grid.print(pangram);
        std::vector<SeenCell> cells(36);
        cells[0].closed = 1;
        QCOMPARE(lettersOf(cellsReadFrom(grid, cells)), "." + pangram.substr(1));
    }

    void leavesHandwritingOut() {
        DrawnCells grid(6);
        grid.write(pangram);
        QCOMPARE(lettersOf(cellsReadFrom(grid)), noLetters);
    }

    void doubtsALetterPrintedOverAnother() {
        DrawnCells grid(6);
        grid.print(pangram);
        grid.print("S");
        const std::vector<SeenCell> cells = cellsReadFrom(grid);
        QVERIFY(cells[0].marksInDoubt);
        QVERIFY(!cells[1].marksInDoubt);
    }
};

CWH_SUITE(CellLettersTest)

} // namespace cwh::test

#include "cell_letters_test.moc"
