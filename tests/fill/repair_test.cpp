#include "fill/fill_oracle.h"
#include "fill/repair.h"
#include "support/suite.h"
#include "words/compile.h"

namespace cwh::test {

class RepairTest : public QObject {
    Q_OBJECT

private slots:
    void conflictsAreRealAndRepairsWork() {
        Random random(21);
        int repaired = 0;
        for (int round = 0; round < 600; ++round) {
            const auto [words, request] = randomSmallFill(random);
            const FillResult result = fill(request);
            if (!std::holds_alternative<Impossible>(result))
                continue;
            const Explanation explanation = explain(request, std::get<Impossible>(result), Seconds(60));
            QVERIFY(!canFillByBruteForce(request.grid, explanation.conflict, words));
            QVERIFY(std::ranges::is_sorted(explanation.repairs, {},
                                           [](const Repair& repair) { return repair.cells.size(); }));
            for (const Repair& repair : explanation.repairs)
                QCOMPARE(faultOfFill(repair.grid, repair.fill.grid, words), "");
            QVERIFY(!explanation.ranOutOfTime);
            QVERIFY(explanation.conflict.size() > 1 || explanation.obstacle);
            repaired += !explanation.repairs.empty();
        }
        QVERIFY(repaired > 50);
    }

    void saysWhenTimeRanOut() {
        const FillRequest request{gridOfRows("CO."), {compileList(std::vector<WordEntry>{{"cat"}})}};
        QVERIFY(explain(request, std::get<Impossible>(fill(request)), Seconds(0)).ranOutOfTime);
    }

    void namesAMatchThatWasPassedOver_data() {
        using enum PassedOver::Reason;
        QTest::addColumn<QString>("rebus");
        QTest::addColumn<QString>("word");
        QTest::addColumn<PassedOver::Reason>("reason");
        QTest::newRow("banned") << "YA"
                                << "YAK" << Banned;
        QTest::newRow("used") << "CA"
                              << "CAT" << Used;
        QTest::newRow("low") << "EM"
                             << "EMU" << LowScore;
        QTest::newRow("obscure") << "ZH"
                                 << "ZHO" << Obscure;
    }

    void namesAMatchThatWasPassedOver() {
        QFETCH(QString, rebus);
        QFETCH(QString, word);
        QFETCH(PassedOver::Reason, reason);
        const std::vector<WordEntry> entries{
            {"yak"}, {"cat"}, {"dog"}, {"emu", 10}, {"zho", 10, {.searchOnly = true}}};
        FillRequest request{gridOfRows("..#CAT"),
                            {compileList(entries), {.minScore = 40, .searchOnly = false}, {"YAK"}}};
        request.grid[{0, 0}].answer = rebus.toStdString();
        const PassedOver match = std::get<Impossible>(fill(request)).obstacle.value().passedOver.value();
        QCOMPARE(match.word, word.toStdString());
        QCOMPARE(match.reason, reason);
    }

    void offersEachKind_data() {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<Repair::Kind>("kind");
        QTest::addColumn<QList<int>>("columns");
        QTest::newRow("letter") << "CO." << Repair::Kind::ClearLetter << QList{1};
        QTest::newRow("entry") << "TT." << Repair::Kind::ClearEntry << QList{0, 1};
        QTest::newRow("block") << "....." << Repair::Kind::AddBlock << QList{0, 4};
        QTest::newRow("scores") << "...." << Repair::Kind::LowerScores << QList<int>();
        QTest::newRow("several") << "X..#..Y" << Repair::Kind::ClearSeveral << QList{0, 6};
    }

    void offersEachKind() {
        QFETCH(QString, rows);
        QFETCH(Repair::Kind, kind);
        QFETCH(QList<int>, columns);
        const std::vector<WordEntry> entries{{"cat", 50}, {"dog", 50}, {"oryx", 10}};
        const FillRequest request{gridOfRows(rows.toStdString()), {compileList(entries), {.minScore = 40}}};
        const auto repairs = explain(request, std::get<Impossible>(fill(request)), Seconds(60)).repairs;
        QVERIFY(std::ranges::any_of(repairs, [&](const Repair& repair) {
            return repair.kind == kind && std::ranges::equal(repair.cells, columns, {}, &Position::col);
        }));
    }
};

CWH_SUITE(RepairTest)

} // namespace cwh::test

#include "repair_test.moc"
