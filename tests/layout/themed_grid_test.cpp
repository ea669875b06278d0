#include "layout/grid_flow.h"
#include "layout/sample_words.h"
#include "layout/themed_grid.h"
#include "support/suite.h"

using namespace cwh;
using namespace cwh::test;

class ThemedGridTest : public QObject {
    Q_OBJECT

    FillWords words_ = shippedFillWords();

    BuildRequest requestFor(const std::set<std::string>& theme) const {
        BuildRequest request{.words = words_, .timeout = Seconds(600), .threads = 2, .seed = 1};
        for (const std::string& word : theme)
            request.entries.push_back(cellLetters(word, {}));
        return request;
    }

    /// Stops at the first grid that holds every entry.
    static BuiltGrid firstComplete(const BuildRequest& request) {
        const std::stop_source source;
        const auto stopIfComplete = [&](const BuiltGrid& built) {
            if (std::ranges::count(built.places, std::optional<SlotKey>()) == 0)
                source.request_stop();
        };
        return buildThemedGrid(request, source.get_token(), stopIfComplete).value_or(BuiltGrid());
    }

    void verifyAmerican(const Grid& grid, const std::set<std::string>& theme, int mostEntries) const {
        QVERIFY(hasSymmetry(grid, Symmetry::HalfTurn));
        QVERIFY(lintGrid(grid).empty());
        QVERIFY(statisticsOf(grid).entries <= mostEntries);
        QVERIFY(strayEntries(grid, words_.list, cleanScore, theme).empty());
    }

private slots:
    void placesAThemeInSymmetricRows() {
        const std::set<std::string> theme{"APPLEOFMYEYE", "BANANASPLITS", "CHERRYPICK", "LEMONSHARK",
                                          "TOPBANANA"};
        const BuildRequest request = requestFor(theme);
        QVERIFY(unpairedEntries(request).empty());
        const BuiltGrid built = firstComplete(request);
        verifyAmerican(built.fill.grid, theme, 78);
        QVERIFY(statisticsOf(built.fill.grid).blocks <= 42);
        std::set<Position> themeCells;
        for (const std::optional<SlotKey>& place : built.places) {
            const Slot slot = SlotMap(built.fill.grid).find(place.value_or(SlotKey())).value_or(Slot());
            QVERIFY(theme.contains(spell(built.fill.grid, slot, Layer::Answers)));
            QCOMPARE(slot.direction, Direction::Across);
            std::ranges::copy(slot.cells(), std::inserter(themeCells, themeCells.end()));
        }
        QCOMPARE(themeCells.size(), 53);
        for (const Position at : themeCells)
            QVERIFY(themeCells.contains({14 - at.row, 14 - at.col}));
    }

    void makesAThemeless() { verifyAmerican(firstComplete(requestFor({})).fill.grid, {}, 72); }

    void obeysASizeAndALimit() {
        BuildRequest request = requestFor({"SEASHORE", "SANDDUNE"});
        request.size = {11, 10};
        request.mostEntries = 38;
        const Grid grid = firstComplete(request).fill.grid;
        QCOMPARE(grid.width(), 11);
        QCOMPARE(grid.height(), 10);
        verifyAmerican(grid, {"SEASHORE", "SANDDUNE"}, 38);
    }

    void aRebusCellIsPartOfItsCrossing() {
        BuildRequest request = requestFor({"TREASURES"});
        request.entries.push_back({"S", "W", "E", "E", "T", "H", "E", "ART", "S"});
        const Grid grid = firstComplete(request).fill.grid;
        verifyAmerican(grid, {"TREASURES", "SWEETHEARTS"}, 78);
        QCOMPARE(std::ranges::count(grid, "ART", &Cell::answer), 1);
    }

    void fillsOppositeAnUnpairedEntry() {
        const std::set<std::string> theme{"CHERRYPICK", "LEMONSHARKS"};
        const BuildRequest request = requestFor(theme);
        QCOMPARE(unpairedEntries(request), std::vector{0});
        verifyAmerican(firstComplete(request).fill.grid, theme, 78);
    }

    void knowsWhenRowsRunOut() {
        std::set<std::string> theme;
        for (char letter = 'A'; letter < 'Q'; ++letter)
            theme.insert(std::string(12, letter));
        QVERIFY(!hasRowsForTheme(requestFor(theme)));
        QVERIFY(hasRowsForTheme(requestFor({"CAT", "DOG", "HORSE", "SHEEP", "GOAT", "MULE"})));
        BuildRequest large = requestFor(theme);
        large.size = {21, 21};
        QVERIFY(hasRowsForTheme(large));
        large.size = {21, 13};
        QVERIFY(!hasRowsForTheme(large));
    }

    void seatsEntriesInALattice() {
        const std::set<std::string> theme{"MERCURY", "VENUS",  "EARTH",  "MARS",
                                          "JUPITER", "SATURN", "URANUS", "NEPTUNE"};
        BuildRequest request = requestFor(theme);
        request.style = BuildStyle::British;
        const BuiltGrid built = firstComplete(request);
        const Grid& grid = built.fill.grid;
        QCOMPARE(built.places.size(), theme.size());
        QCOMPARE(std::ranges::count(built.places, std::optional<SlotKey>()), 0);
        QVERIFY(hasSymmetry(grid, Symmetry::HalfTurn));
        QCOMPARE(lintGrid(grid).size(), 1);
        QCOMPARE(lintGrid(grid).at(0).kind, GridWarning::Kind::Unchecked);
        QVERIFY(strayEntries(grid, words_.list, cleanScore, theme).empty());
    }

    void stops() {
        const std::stop_source source;
        source.request_stop();
        for (const BuildStyle style : {BuildStyle::American, BuildStyle::British})
            QVERIFY(!buildThemedGrid({.style = style, .words = words_}, source.get_token()));
    }
};

CWH_SUITE(ThemedGridTest)
#include "themed_grid_test.moc"
