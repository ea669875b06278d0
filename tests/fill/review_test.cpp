#include "fill/fill_oracle.h"
#include "fill/review.h"
#include "support/suite.h"
#include "words/compile.h"

namespace cwh::test {

class ReviewTest : public QObject {
    Q_OBJECT

    static FillWords someWords() {
        const std::vector<WordEntry> entries{{"cat", 60}, {"cow", 50}, {"emu", 30}, {"owl", 45}, {"yak", 70}};
        return {compileList(entries), {.minScore = 40}, {"YAK"}};
    }

private slots:
    void ratesTheMostTroublesomeFirst() {
        using enum RatedEntry::Rating;
        const Grid grid = gridOfRows("MYOWNTHEME ########## CAT#EMU#Z. ########## YAK#OWL#ZZ");
        std::vector<std::tuple<std::string, RatedEntry::Rating, int>> rated;
        for (const RatedEntry& entry : ratedEntries(grid, someWords()))
            rated.emplace_back(entry.word, entry.rating, entry.score);
        QVERIFY(rated == (decltype(rated){{"YAK", Banned, 0},
                                          {"ZZ", Unlisted, 0},
                                          {"EMU", BelowMinimum, 30},
                                          {"OWL", Allowed, 45},
                                          {"CAT", Allowed, 60},
                                          {"MYOWNTHEME", Unlisted, 0}}));
    }

    void aRefillSparesWhatItCouldNotWriteAgain() {
        Grid grid = gridOfRows("CAT O## WXY");
        const std::vector<Position> leftColumns{{0, 0}, {0, 1}, {1, 0}, {1, 1}, {2, 0}, {2, 1}};
        QVERIFY(clearedForRefill(grid, leftColumns, someWords(), {}) == gridOfRows("..T .## WXY"));
        grid[{0, 1}].given = true;
        grid[{1, 0}].answer = "OO";
        Grid expected = grid;
        expected[{0, 0}].answer.clear();
        QVERIFY(clearedForRefill(grid, leftColumns, someWords(), {}) == expected);
    }

    void aRefillSparesTypedWordsUnlessThatIsAll() {
        const Grid grid = gridOfRows("CAT O## W##");
        QVERIFY(clearedForRefill(grid, grid.positions(), someWords(), {"CAT"}) == gridOfRows("CAT .## .##"));
        QVERIFY(clearedForRefill(grid, grid.positions(), someWords(), {"CAT", "COW"}) ==
                gridOfRows("... .## .##"));
    }

    void aRefillAfterABanKeepsTheMinimumScore() {
        const FillRequest request{gridOfRows("... ### ..."), someWords()};
        const Grid previous = gridOfRows("CAT ### EMU");
        QCOMPARE(
            refillsAround(request, previous, SlotMap(previous).all().front()).front().words.filter.minScore,
            40);
    }
};

CWH_SUITE(ReviewTest)

} // namespace cwh::test

#include "review_test.moc"
