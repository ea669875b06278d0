#include "base/random.h"
#include "board/statistics.h"
#include "layout/criss_cross.h"
#include "support/suite.h"

#include <set>

namespace cwh::test {

class CrissCrossTest : public QObject {
    Q_OBJECT

    static BuildRequest randomRequest(Random& random, int count, std::string_view letters, int shortest,
                                      int longest) {
        std::set<CellTexts> entries;
        while (std::ssize(entries) < count) {
            CellTexts entry(random.between(shortest, longest));
            std::ranges::generate(entry, [&] { return std::string(1, random.pick(letters)); });
            entries.insert(entry);
        }
        return {.entries = {entries.begin(), entries.end()},
                .style = BuildStyle::CrissCross,
                .seed = random.next()};
    }

    static int placedCount(const BuiltGrid& built) {
        return static_cast<int>(
            std::ranges::count_if(built.places, [](auto place) { return place.has_value(); }));
    }

    /// Reads every run of cells off the finished grid. Empty if all is well.
    static QString faultIn(const BuildRequest& request, const BuiltGrid& built) {
        const Grid& grid = built.fill.grid;
        std::map<SlotKey, CellTexts> promised;
        for (std::size_t entry = 0; entry < request.entries.size(); ++entry)
            if (built.places.at(entry))
                promised[*built.places[entry]] = request.entries[entry];
        std::map<SlotKey, CellTexts> found;
        const SlotMap map(grid);
        for (const Slot& slot : map.all())
            for (const Position at : slot.cells())
                found[slot.key()].push_back(grid[at].answer);
        if (found != promised || std::ssize(found) != placedCount(built))
            return "the entries are not the words placed";
        if (std::ranges::count(lintGrid(grid), GridWarning::Kind::Disconnected, &GridWarning::kind) > 0)
            return "it is in pieces";
        if (std::ranges::count(grid, CellKind::Block, &Cell::kind) > 0)
            return "it has a block";
        if (request.size && (grid.width() > request.size->width || grid.height() > request.size->height))
            return "it is too large";
        return placedCount(built) > request.mostEntries.value_or(INT_MAX) ? "it has too many words" : "";
    }

    static constexpr std::string_view english = "EEEEEETTTTAAAAOOOOIIINNNSSSRRRHHLLDDCUMFPGWYBVK";

private slots:
    void everyGridIsLegal() {
        Random random(7);
        for (int round = 0; round < 40; ++round) {
            // Few letters and short words give the most chances to touch by accident.
            BuildRequest request =
                randomRequest(random, random.between(1, 9), round % 2 ? "ABC" : english, 2, 6);
            if (random.chance(0.5F))
                request.size = GridSize{random.between(1, 8), random.between(6, 9)};
            if (random.chance(0.2F))
                request.mostEntries = random.between(1, 5);
            QCOMPARE(faultIn(request, buildCrissCross(request)), "");
        }
    }

    void twentyWordsInterlockTightly() {
        Random random(2);
        BuildRequest request = randomRequest(random, 20, english, 4, 11);
        request.timeout = Seconds(600);
        const BuiltGrid built = buildCrissCross(request);
        QCOMPARE(faultIn(request, built), "");
        QCOMPARE(placedCount(built), 20);
        const GridStatistics counts = statisticsOf(built.fill.grid);
        int letters = 0;
        for (const auto& [length, entries] : counts.entriesByLength)
            letters += length * entries;
        QVERIFY(letters - counts.openCells >= 24);
        QVERIFY(built.fill.grid.width() * built.fill.grid.height() <= 400);
    }

    void aSeedGivesOneGridOnAnyThreads() {
        Random random(3);
        BuildRequest request = randomRequest(random, 7, english, 4, 9);
        request.timeout = Seconds(600);
        const Grid alone = buildCrissCross(request).fill.grid;
        request.threads = 3;
        QVERIFY(buildCrissCross(request).fill.grid == alone);
    }

    void aLongWordIsWorthItsRoom() {
        BuildRequest request{
            .entries = {CellTexts(Grid::maxSide, "A"), {"B", "A", "N", "D"}, {"D", "O", "G"}}};
        QCOMPARE(placedCount(buildCrissCross(request)), 3);
    }

    void theMostWordsHaveAGridEvenWithNoTime() {
        Random random(4);
        for (const int longest : {10, 40}) {
            BuildRequest request = randomRequest(random, mostCrissCrossWords, english, 4, longest);
            request.timeout = Seconds(0);
            const BuiltGrid built = buildCrissCross(request);
            QCOMPARE(faultIn(request, built), "");
            QCOMPARE(placedCount(built) == mostCrissCrossWords, longest == 10);
        }
    }
};

CWH_SUITE(CrissCrossTest)

} // namespace cwh::test

#include "criss_cross_test.moc"
