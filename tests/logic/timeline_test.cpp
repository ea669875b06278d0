#include "base/random.h"
#include "logic/queens_search.h"
#include "logic/timeline.h"
#include "support/suite.h"

namespace cwh::test {

class TimelineTest : public QObject {
    Q_OBJECT

private slots:
    void anySeekAgreesWithRunningStraightThere() {
        std::vector<std::pair<Queens, Tally>> straight;
        const auto search = backtrackingQueens(9);
        do
            straight.emplace_back(search->board(), search->tally());
        while (search->advance());

        Timeline timeline(backtrackingQueens(9));
        Random random(5);
        for (int trip = 0; trip < 500; ++trip) {
            const std::size_t step = random.below(static_cast<int>(straight.size() * 11 / 10));
            timeline.seek(step);
            const auto& [board, tally] = straight[std::min(step, straight.size() - 1)];
            QCOMPARE(dynamic_cast<const QueensSearch&>(timeline.current()).board(), board);
            QVERIFY(timeline.current().tally() == tally);
            QCOMPARE(timeline.atEnd(), step >= straight.size() - 1);
        }
    }

    void memoryStaysBounded() {
        Timeline timeline(backtrackingQueens(14));
        timeline.seek(5'000'000);
        QVERIFY(timeline.bookmarkCount() <= Timeline::bookmarkLimit);
        const auto search = backtrackingQueens(14);
        while (search->tally().steps < 1'234'567)
            search->advance();
        timeline.seek(1'234'567);
        QVERIFY(timeline.current().tally() == search->tally());
    }
};

CWH_SUITE(TimelineTest)

} // namespace cwh::test

#include "timeline_test.moc"
