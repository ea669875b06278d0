#include "logic/queens_list.h"
#include "logic/queens_reference.h"
#include "logic/queens_search.h"
#include "support/suite.h"

using namespace cwh;
using namespace cwh::test;

class QueensTest : public QObject {
    Q_OBJECT

    static std::vector<Queens> listed(int n, bool uniqueOnly, const Queens& after = {}) {
        std::vector<Queens> solutions;
        listQueens(n, uniqueOnly, after, {}, [&](const Queens& solution) {
            solutions.push_back(solution);
            return true;
        });
        return solutions;
    }

    static Queens leastImage(Queens board) {
        const int n = std::ssize(board);
        Queens least = board;
        for (int turn = 0; turn < 4; ++turn) {
            Queens next(n);
            for (int column = 0; column < n; ++column)
                next[board[column]] = n - 1 - column;
            board = next;
            least = std::min({least, board, Queens(board.rbegin(), board.rend())});
        }
        return least;
    }

    static QString refusal(const char* text) {
        return errorFrom([&] { parseQueens(text); });
    }

private slots:
    void readsAndWritesRowsFromOne() {
        for (const char* text : {"[2,4,1,3]", "2,4,1,3", " [ 2, 4 ,1,\t3 ]\r\n", "2 4\n1  3"})
            QCOMPARE(parseQueens(text), (Queens{1, 3, 0, 2}));
        QCOMPARE(queensText({1, 3, noQueen, 2}), "[2,4,_,3]");
    }

    void refusalsNameThePlace() {
        QCOMPARE(refusal("1,5,2"), "column 2: '5' is not a row from 1 to 3");
        CWH_VERIFY_CONTAINS(refusal("1,2,0"), "column 3: '0'");
        CWH_VERIFY_CONTAINS(refusal("_,2"), "column 1: '_'");
        CWH_VERIFY_CONTAINS(refusal("1,99999999999"), "column 2");
        QCOMPARE(refusal("1,,2"), "column 2 has no row");
        QCOMPARE(refusal("1,2,"), "column 3 has no row");
        CWH_VERIFY_CONTAINS(refusal("[1,2"), "closing bracket");
        CWH_VERIFY_CONTAINS(refusal("[]"), "empty");
        CWH_VERIFY_CONTAINS(refusal(QByteArray("1,").repeated(maxQueens).append('1')), "limit of 1000000");
    }

    void attacksNameTheirLines() {
        using enum Attack::Line;
        QCOMPARE(attacks({0, 0}), (std::vector<Attack>{{0, 1, Row, 1}}));
        QCOMPARE(attacks({1, 2, noQueen}), (std::vector<Attack>{{0, 1, Difference, -1}}));
        QCOMPARE(attacks({2, noQueen, 0}), (std::vector<Attack>{{0, 2, Sum, 4}}));
    }

    void attacksAreThePairsThatClash() {
        Random random(1);
        for (int round = 0; round < 500; ++round) {
            const int n = random.between(1, 12);
            const Queens board = scatteredQueens(n, 2 * n, random);
            std::vector<Attack> expected;
            for (int left = 0; left < n; ++left)
                for (int right = left + 1; right < n; ++right) {
                    const std::optional<Attack> attack = attackBetween(board, left, right);
                    QCOMPARE(attack.has_value(), queensClash(board, left, right));
                    if (attack)
                        expected.push_back(*attack);
                }
            QCOMPARE(attacks(board), expected);
            expected.resize(std::min<std::size_t>(expected.size(), 3));
            QCOMPARE(attacks(board, 3), expected);
        }
    }

    void findsOneSolutionOfEverySize() {
        for (int n = 1; n <= 200; ++n) {
            const Queens solution = oneSolution(n).value_or(Queens{});
            QCOMPARE(std::ssize(solution), n == 2 || n == 3 ? 0 : n);
            QVERIFY(isQueensSolution(solution));
        }
        CWH_VERIFY_CONTAINS(errorFrom([] { oneSolution(0); }), "from 1 to 1000000");
    }

    void listsWhatTrialFinds() {
        for (int n = 1; n <= 9; ++n) {
            std::vector<Queens> expected = solutionsByTrial(n);
            QCOMPARE(listed(n, false), expected);
            std::erase_if(expected, [](const Queens& board) { return board != leastImage(board); });
            QCOMPARE(listed(n, true), expected);
        }
    }

    void resumesAfterAnyBoard() {
        for (const bool uniqueOnly : {false, true}) {
            const std::vector<Queens> all = listed(8, uniqueOnly);
            std::vector<Queens> starts = listed(8, false);
            starts.emplace_back(8, 1);
            for (const Queens& after : starts)
                QCOMPARE(listed(8, uniqueOnly, after),
                         std::vector(std::ranges::upper_bound(all, after), all.end()));
        }
        CWH_VERIFY_CONTAINS(errorFrom([] { listed(8, false, {0}); }), "not a full board");
    }

    void listingStops() {
        std::stop_source source;
        int visits = 0;
        listQueens(16, false, {}, source.get_token(), [&](const Queens&) {
            ++visits;
            return source.request_stop();
        });
        QCOMPARE(visits, 1);
    }

    void watchedSearchesFindEverySolutionAndExplainRejections() {
        for (const auto make : {backtrackingQueens, permutationQueens})
            for (int n = 1; n <= 7; ++n) {
                const std::unique_ptr<QueensSearch> search = make(n);
                std::vector<Queens> solutions;
                while (search->advance()) {
                    const std::optional<Attack> reason = search->reason();
                    QCOMPARE(reason.has_value(), search->lastStep() == StepKind::Reject);
                    QVERIFY(!reason || queensClash(search->board(), reason->first, reason->second));
                    if (search->lastStep() == StepKind::Solved)
                        solutions.push_back(search->board());
                }
                QCOMPARE(solutions, solutionsByTrial(n));
                const Queens last = search->board();
                QVERIFY(!search->advance());
                QCOMPARE(search->board(), last);
            }
    }

    void backtrackingOnEightVisitsTheKnownTree() {
        const std::unique_ptr<QueensSearch> search = backtrackingQueens(8);
        while (search->advance())
            QCOMPARE(attacks(search->board()).empty(), search->lastStep() != StepKind::Reject);
        QCOMPARE(search->tally().placements, 2056);
        QCOMPARE(search->tally().placements + search->tally().rejections, 15720);
    }

    void aCloneContinuesIdentically() {
        for (const auto make : {backtrackingQueens, permutationQueens}) {
            const std::unique_ptr<QueensSearch> search = make(5);
            for (auto copy = search->clone(); search->advance(); copy = search->clone()) {
                QVERIFY(copy->advance());
                QCOMPARE(copy->tally(), search->tally());
                QCOMPARE(dynamic_cast<QueensSearch&>(*copy).board(), search->board());
            }
        }
    }
};

CWH_SUITE(QueensTest)
#include "queens_test.moc"
