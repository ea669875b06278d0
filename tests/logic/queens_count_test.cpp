#include "logic/queens_batch.h"
#include "logic/queens_count.h"
#include "logic/queens_list.h"
#include "logic/queens_reference.h"
#include "support/suite.h"

#include <thread>

using namespace cwh;
using namespace cwh::test;

class QueensCountTest : public QObject {
    Q_OBJECT

    static std::uint64_t listedCount(int n, bool uniqueOnly) {
        std::uint64_t count = 0;
        listQueens(n, uniqueOnly, {}, {}, [&](const Queens&) { return ++count > 0; });
        return count;
    }

    static Queens thinned(Queens board, int emptied, Random& random) {
        while (std::ranges::count(board, noQueen) < emptied)
            board[random.below(static_cast<int>(board.size()))] = noQueen;
        return board;
    }

    static std::uint64_t completionsByTrial(Queens board) {
        const auto empty = std::ranges::find(board, noQueen);
        if (!attacks(board, 1).empty())
            return 0;
        if (empty == board.end())
            return 1;
        std::uint64_t count = 0;
        for (*empty = 0; *empty < std::ssize(board); ++*empty)
            count += completionsByTrial(board);
        return count;
    }

private slots:
    void countsWhatIsListed() {
        for (int n = 1; n <= 13; ++n) {
            const QueensCount expected{listedCount(n, false), listedCount(n, true)};
            QCOMPARE(countQueens(n, 1, {}, {}), expected);
            QCOMPARE(countQueens(n, 3, {}, {}), expected);
        }
    }

    void agreesWithThePublishedCounts() { // OEIS A000170 and A002562.
        QCOMPARE(countQueens(8, 1, {}, {}), (QueensCount{92, 12}));
        QCOMPARE(countQueens(16, 2, {}, {}), (QueensCount{14'772'512, 1'846'955}));
    }

    void everyInstructionSetCountsAlike() {
        Random random(1);
        for (int n = 4; n <= maxCountedQueens; ++n) {
            const Queens partial = thinned(oneSolution(n).value_or(Queens{}), std::min(n, 10), random);
            const std::uint64_t expected = completionsByTrial(partial);
            const PeacefulQueens board = PeacefulQueens::from(partial).value_or(PeacefulQueens(1));
            for (const QueensPass pass : supportedQueensPasses())
                QCOMPARE(CompletionCounter({}, pass).count(board), expected);
        }
        for (const QueensPass pass : supportedQueensPasses())
            QCOMPARE(CompletionCounter({}, pass).count(PeacefulQueens(12)), listedCount(12, false));
    }

    void completesExactlyWhatCanBeCompleted() {
        Random random(2);
        for (int round = 0; round < 1000; ++round) {
            const Queens partial = scatteredQueens(random.between(1, 9), 4, random);
            const std::uint64_t expected = completionsByTrial(partial);
            QCOMPARE(countCompletions(partial, {}), expected);
            const std::optional<Queens> solution = completeQueens(partial, {});
            QCOMPARE(solution.has_value(), expected > 0);
            QVERIFY(!solution || (isQueensSolution(*solution) && keepsQueens(*solution, partial)));
        }
    }

    void completesLargeBoards() {
        Random random(3);
        for (const int emptied : {0, 1, 30, 60, 90, 99}) {
            const Queens partial = thinned(oneSolution(100).value_or(Queens{}), emptied, random);
            const Queens solution = completeQueens(partial, {}).value_or(Queens{});
            QVERIFY(isQueensSolution(solution) && keepsQueens(solution, partial));
        }
    }

    void stopsWhenProgressAsks() {
        std::stop_source source;
        double reported = 0;
        const auto stopAtOnce = [&](double done) {
            reported = done;
            source.request_stop();
        };
        QVERIFY(!countQueens(20, 2, source.get_token(), stopAtOnce));
        QVERIFY(reported > 0 && reported < 1);
    }

    void stopsWorkThatWouldNeverEnd() {
        std::stop_source source;
        const std::jthread stopper([&] {
            QTest::qSleep(100);
            source.request_stop();
        });
        QVERIFY(!countQueens(maxCountedQueens, 2, source.get_token(), {}));
        Queens partial(maxCountedQueens, noQueen);
        partial[0] = 0;
        QVERIFY(!countCompletions(partial, source.get_token()));
        QVERIFY(!completeQueens(partial, source.get_token()));
    }

    void refusesABoardPastTheLimit() {
        CWH_VERIFY_CONTAINS(errorFrom([] { countQueens(33, 1, {}, {}); }), "from 1 to 32");
        CWH_VERIFY_CONTAINS(errorFrom([] { countCompletions(Queens(33, noQueen), {}); }), "from 1 to 32");
    }
};

CWH_SUITE(QueensCountTest)
#include "queens_count_test.moc"
