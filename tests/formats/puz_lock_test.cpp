#include "formats/puz/lock.h"

#include "board/grids.h"
#include "formats/puz/container.h"
#include "formats/puz/content.h"
#include "formats/puz/puz.h"
#include "support/suite.h"
#include "words/compile.h"

using namespace cwh;
using namespace cwh::test;

class PuzLockTest : public QObject {
    Q_OBJECT
private slots:
    void unlocksAKnownExample() {
        Puzzle puzzle{.grid = Grid(13, 1), .lock = Lock{"ROHQNJTUPSSPV", puz::checksum("ABCDEFGHIJKLM")}};
        const Puzzle before = puzzle;
        for (const int wrongKey : {1235, -1, 11234})
            QVERIFY(!unlock(puzzle, wrongKey));
        QCOMPARE(puzzle, before);
        QVERIFY(unlock(puzzle, 1234));
        QCOMPARE(puzzle, Puzzle{.grid = gridOf({"abcdefghijklm"})});
    }

    void undoesAnyScrambleAfterSaving() {
        Random random(1);
        for (int round = 0; round < 200; ++round) {
            Grid grid(random.between(4, 9), 4);
            for (Cell& cell : grid)
                cell.answer = static_cast<char>('A' + random.below(26));
            grid[{random.below(4), random.below(4)}] = {.kind = CellKind::Block};
            const int key = random.between(firstLockKey, lastLockKey);
            Puzzle puzzle = readPuz(writePuz(locked(grid, key))).puzzle;
            QVERIFY(unlock(puzzle, key));
            QCOMPARE(puzzle.grid, grid);
        }
    }

    void findsOnlyAKeyThatGivesWords() {
        const std::vector<WordEntry> entries{{"card"}, {"area"}, {"rear"}, {"dart"}};
        const Puzzle puzzle = locked(square(), 4821);
        QCOMPARE(findKey(puzzle, compileList(entries)), 4821);
        QCOMPARE(findKey(puzzle, compileList(std::span(entries).first(1))), std::nullopt);
    }

    void rebusesComeBackAfterASaveWhileLocked() {
        Puzzle puzzle = locked(square(), 4821);
        QStringList warnings;
        puz::Container file = puz::unpack(writePuz(puzzle).toStdString(), warnings);
        file.sections = {{"GRBS", '\1' + std::string(15, '\0')}, {"RTBL", " 0:CUST;"}};
        puzzle = readPuzzle(QByteArray::fromStdString(puz::pack(file))).puzzle;
        puzzle = readPuzzle(writePuz(puzzle)).puzzle;
        QVERIFY(unlock(puzzle, 4821));
        QCOMPARE(puzzle.grid.begin()->answer, "CUST");
        QCOMPARE(readPuz(writePuz(puzzle)).puzzle, puzzle);
    }

    void checksGuessesWithoutTheKey() {
        Puzzle puzzle = locked(square(), 4821);
        QVERIFY(!matchesLock(puzzle));
        for (const Position at : puzzle.grid.positions())
            puzzle.grid[at].guess = square()[at].answer;
        QVERIFY(matchesLock(puzzle));
        puzzle.grid.begin()->guess = "W";
        QVERIFY(!matchesLock(puzzle));
    }

    void aLockThatNoLongerFitsStaysShut() {
        Puzzle puzzle = locked(square(), 4821);
        puzzle.grid = Grid(5, 5);
        QVERIFY(!unlock(puzzle, 4821));
        QVERIFY(!readPuz(writePuz(puzzle)).puzzle.lock);
    }

private:
    static Grid square() { return gridOf({"card", "area", "rear", "dart"}); }

    static Puzzle locked(Grid grid, int key) {
        std::string letters;
        for (const Position at : puz::cellsInLockOrder(grid))
            letters += std::exchange(grid[at].answer, "");
        return {.grid = grid, .lock = Lock{scrambled(letters, key), puz::checksum(letters)}};
    }

    static std::string scrambled(std::string letters, int key) {
        const std::string digits = fmt::format("{:04}", key);
        const std::size_t half = letters.size() / 2;
        for (const char digit : digits) {
            for (std::size_t at = 0; at < letters.size(); ++at)
                letters[at] = static_cast<char>('A' + (letters[at] - 'A' + digits[at % 4] - '0') % 26);
            std::rotate(letters.begin(), letters.begin() + (digit - '0'), letters.end());
            const std::string cut = letters;
            for (std::size_t at = 0; at < half; ++at) {
                letters[2 * at] = cut[half + at];
                letters[2 * at + 1] = cut[at];
            }
        }
        return letters;
    }
};

CWH_SUITE(PuzLockTest)
#include "puz_lock_test.moc"
