#include "fill/fill_oracle.h"
#include "fill/near_duplicates.h"
#include "fill/survey.h"
#include "storage/word_sources.h"
#include "support/suite.h"
#include "words/compile.h"

namespace cwh::test {

class FillTest : public QObject {
    Q_OBJECT

    static constexpr int seeds = 6;

    /// The number of seeds for which improvement reaches a fill whose first entry is `wanted`.
    static int improved(const char* rows, const std::vector<WordEntry>& entries, const std::string& wanted) {
        int reached = 0;
        for (int seed = 0; seed < seeds; ++seed) {
            const auto isWanted = [&](const Filled& filled) {
                return spell(filled.grid, SlotMap(filled.grid).all().front(), Layer::Answers) == wanted;
            };
            const FillRequest request{.grid = gridOfRows(rows),
                                      .words = {compileList(entries)},
                                      .improve = Seconds(20),
                                      .seed = static_cast<std::uint64_t>(seed)};
            std::stop_source stop;
            const FillResult result = fill(request, stop.get_token(), [&](const Filled& sofar) {
                if (isWanted(sofar))
                    stop.request_stop();
            });
            reached += isWanted(std::get<Filled>(result));
        }
        return reached;
    }

private slots:
    void agreesWithBruteForce() {
        Random random(11);
        std::array<int, 2> outcomes{};
        for (int round = 0; round < 3000; ++round) {
            auto [words, request] = randomSmallFill(random);
            request.threads = round % 10 == 0 ? 3 : 1;
            request.improve = Seconds(round % 5 == 0 ? 0.001 : 0);
            const FillResult result = fill(request);
            const bool possible = canFillByBruteForce(request.grid, SlotMap(request.grid).all(), words);
            ++outcomes.at(possible);
            QCOMPARE(std::holds_alternative<Filled>(result), possible);
            if (possible)
                QCOMPARE(faultOfFill(request.grid, std::get<Filled>(result).grid, words), "");
            else
                QVERIFY(!canFillByBruteForce(request.grid, std::get<Impossible>(result).conflict, words));
        }
        QVERIFY(outcomes[0] > 500 && outcomes[1] > 500);
    }

    /// Thousands of words per length, so that the candidates are bitsets and not only lists.
    void findsAPlantedFillInALargeList() {
        Random random(12);
        for (int round = 0; round < 20; ++round) {
            const auto randomLetter = [&] { return static_cast<char>('A' + random.below(14)); };
            Grid planted(5, 5);
            for (Cell& cell : planted)
                cell.answer = randomLetter();
            WordSet words;
            const SlotMap map(planted);
            for (const Slot& slot : map.all())
                words.insert(spell(planted, slot, Layer::Answers));
            while (words.size() < 1500)
                words.insert(
                    {randomLetter(), randomLetter(), randomLetter(), randomLetter(), randomLetter()});
            const FillResult result =
                fill({.grid = Grid(5, 5), .words = fillWordsOf(words, random), .improve = Seconds(0)});
            QCOMPARE(faultOfFill(Grid(5, 5), std::get<Filled>(result).grid, words), "");
        }
    }

    void aSeedRepeatsAndImprovingHelps() {
        FillRequest request{
            .grid = gridOfRows("...#.... ...#.... ........ ......## ##...... ........ ....#... ....#..."),
            .words = {openWords({}).list},
            .improve = Seconds(0),
            .seed = 4};
        const Filled first = std::get<Filled>(fill(request));
        QVERIFY(std::get<Filled>(fill(request)).grid == first.grid);
        request.improve = Seconds(600);
        std::stop_source stop;
        const Filled better = std::get<Filled>(fill(request, stop.get_token(), [&](const Filled& sofar) {
            if (sofar.meanScore > first.meanScore + 3)
                stop.request_stop();
        }));
        QVERIFY(better.meanScore > first.meanScore);
    }

    void runningOutOfTimeIsNotImpossible() {
        FillRequest request{.grid = Grid(9, 9), .words = {openWords({}).list}, .timeout = Seconds(0.01)};
        QVERIFY(std::holds_alternative<TimedOut>(fill(request)));
        std::stop_source stop;
        stop.request_stop();
        request.timeout = Seconds(600);
        QVERIFY(std::holds_alternative<Cancelled>(fill(request, stop.get_token())));
    }

    void namesTheSlotOfBadInput() {
        Random random(1);
        const FillWords words = fillWordsOf({"CAT", "DOG"}, random);
        const auto failure = [&](const char* rows) {
            return std::get<Impossible>(fill({gridOfRows(rows), words}));
        };
        QCOMPARE(failure(".....").obstacle->kind, Obstacle::Kind::TooLong);
        QCOMPARE(failure("..").obstacle->kind, Obstacle::Kind::NoWordOfLength);
        QCOMPARE(failure(". 7 .").obstacle->letters, "7");
        QCOMPARE(failure(". 7 .").conflict.at(0).name(), "1 Down");
        QCOMPARE(failure("CAT#CAT").obstacle->kind, Obstacle::Kind::Repeat);
        QCOMPARE(errorFrom([] { fill({}); }), "the word list is empty");
    }

    void honoursBansRebusesAndRegions() {
        Random random(1);
        FillRequest request{.grid = gridOfRows("...#..."),
                            .words = fillWordsOf({"CAT", "DOG", "HEARTS"}, random),
                            .region = {{0, 0}, {0, 1}}};
        request.improve = Seconds(0);
        request.words.banned = {"CAT"};
        QVERIFY(std::get<Filled>(fill(request)).grid == gridOfRows("DO.#..."));
        request.grid[{0, 1}].answer = "EART";
        request.region.clear();
        const Grid filled = std::get<Filled>(fill(request)).grid;
        QCOMPARE(spell(filled, SlotMap(filled).all().front(), Layer::Answers), "HEARTS");
    }

    void avoidsNearDuplicatesWhereItCan() {
        const std::vector<WordEntry> entries{{"eat", 60}, {"eating", 60}, {"eat out", 60}, {"banana", 30}};
        FillRequest request{.grid = gridOfRows("...#......"),
                            .words = {.list = compileList(entries), .avoidNearDuplicates = true},
                            .improve = Seconds(0.01)};
        QVERIFY(std::get<Filled>(fill(request)).grid == gridOfRows("EAT#BANANA"));
        request.grid = gridOfRows("ATE#......");
        QVERIFY(std::get<Filled>(fill(request)).grid == gridOfRows("ATE#BANANA"));
        request.grid = gridOfRows("...#...I..");
        QVERIFY(std::get<Filled>(fill(request)).grid == gridOfRows("EAT#EATING"));
    }

    void raisesTheWorstEntryBeforeTheMean() {
        const std::vector<WordEntry> entries{{"axbxc", 70}, {"aaa", 70}, {"bbb", 70}, {"ccc", 25},
                                             {"dxexf", 45}, {"ddd", 45}, {"eee", 45}, {"fff", 45}};
        QCOMPARE(improved("..... .#.#. .#.#.", entries, "DXEXF"), seeds);
    }

    void prefersItsLivelyEntryToBeTheLongOne() {
        const std::vector<WordEntry> entries{{"axxxxxxxx", 60}, {"aaa", 50}, {"bxxxxxxxx", 50}, {"bbb", 60}};
        QCOMPARE(improved("......... .######## .########", entries, "AXXXXXXXX"), seeds);
    }

    void knowsFormsThatDoubleALetter() {
        StemFinder finder;
        const auto areAkin = [&](const char* first, const char* second) {
            return StemFinder::overlap(finder.stemsOf(first), finder.stemsOf(second));
        };
        QVERIFY(areAkin("quiz", "quizzes") && areAkin("pop quiz", "quizzing") && areAkin("buzz", "buzzed"));
        QVERIFY(areAkin("trek", "trekked") && areAkin("rev", "revving") && areAkin("gas", "gassed"));
        QVERIFY(!areAkin("bass", "base") && !areAkin("quiz", "quit"));
    }

    void aSurveyShowsForcedLetters() {
        Random random(1);
        const FillWords words = fillWordsOf({"CAT", "COT", "DOG"}, random);
        const auto outlooks = survey(gridOfRows("C.."), words).value();
        QCOMPARE(outlooks.at({0, 1}).letters, 2);
        QCOMPARE(outlooks.at({0, 2}).forced, "T");
        QVERIFY(!survey(gridOfRows("C.G"), words));
    }
};

CWH_SUITE(FillTest)

} // namespace cwh::test

#include "fill_test.moc"
