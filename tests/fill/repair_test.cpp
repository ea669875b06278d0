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
            repaired += !explanation.repairs.empty();
        }
        QVERIFY(repaired > 50);
    }

    void offersEachKind_data() {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QString>("text");
        QTest::newRow("letter") << "CO."
                                << "Clear the O at row 0, column 1";
        QTest::newRow("entry") << "TT."
                               << "Clear 1 Across, TT?";
        QTest::newRow("block") << "....."
                               << "Add a block at row 0, column 0 and its partner";
        QTest::newRow("scores") << "...."
                                << "Allow scores down to 10";
        QTest::newRow("several") << "X..#..Y"
                                 << "Clear the X at row 0, column 0; the Y at row 0, column 6";
    }

    void offersEachKind() {
        QFETCH(QString, rows);
        QFETCH(QString, text);
        const std::vector<WordEntry> entries{{"cat", 50}, {"dog", 50}, {"oryx", 10}};
        const FillRequest request{gridOfRows(rows.toStdString()), {compileList(entries), {.minScore = 40}}};
        QStringList texts;
        for (const Repair& repair :
             explain(request, std::get<Impossible>(fill(request)), Seconds(60)).repairs)
            texts << QString::fromStdString(repair.text);

        QVERIFY2(texts.contains(text), qPrintable(texts.join('|')));
    }
};

CWH_SUITE(RepairTest)

} // namespace cwh::test

#include "repair_test.moc"
