#include "board/grids.h"
#include "layout/added_blocks.h"
#include "layout/grid_flow.h"
#include "layout/sample_words.h"
#include "layout/word_frame.h"
#include "support/suite.h"

using namespace cwh;
using namespace cwh::test;

namespace {

Grid eightWith(std::vector<std::string_view> rows) {
    rows.resize(8, "........");
    return gridOf(rows);
}

std::set<std::string> typedIn(const Grid& grid) {
    std::set<std::string> words;
    for (const Slot& word : typedWords(grid))
        words.insert(spell(grid, word, Layer::Answers));
    return words;
}

void verifyKept(const Grid& grid, const Grid& filled) {
    for (const Position at : grid.positions())
        QVERIFY((grid.isOpen(at) && grid[at].answer.empty()) || filled[at] == grid[at]);
    for (const Slot& word : typedWords(grid))
        QCOMPARE(SlotMap(filled).find(word.key()).value_or(Slot()).length, word.length);
}

} // namespace

class AddedBlocksTest : public QObject {
    Q_OBJECT

    FillWords words_ = shippedFillWords();

    FillResult resultFor(const Grid& grid, Symmetry symmetry = Symmetry::HalfTurn,
                         std::uint64_t seed = 1) const {
        return fillAddingBlocks({.grid = grid,
                                 .words = words_,
                                 .timeout = Seconds(600),
                                 .improve = Seconds(0),
                                 .seed = seed,
                                 .symmetry = symmetry});
    }
    Grid filledFor(const Grid& grid, Symmetry symmetry = Symmetry::HalfTurn, std::uint64_t seed = 1) const {
        return std::get<Filled>(resultFor(grid, symmetry, seed)).grid;
    }

private slots:
    void readsTypedWords() {
        using Words = std::set<std::string>;
        QCOMPARE(typedIn(eightWith({"HELLO...", "O.......", "U.....AT", "S.......", "E......."})),
                 (Words{"HELLO", "HOUSE"}));
        QCOMPARE(typedIn(eightWith({"HELLO...", "OPERA...", "TITAN..."})),
                 (Words{"HELLO", "OPERA", "TITAN"}));
        QCOMPARE(typedIn(eightWith({"CAT.....", "ORE.....", "WED....."})), (Words{"CAT", "ORE", "WED"}));
    }

    void tellsAnOpenGridFromAPattern() {
        QVERIFY(!isTooOpen(Grid(5, 5)));
        QVERIFY(isTooOpen(Grid(6, 6)));
        QVERIFY(isTooOpen(eightWith({"HELLO#.."})));
        Grid pattern = filledFor(Grid(15, 15));
        QVERIFY(!isTooOpen(pattern));
        for (const Position at : pattern.positions())
            if (at.row > 5 && at.col > 5)
                pattern[at] = {};
        QVERIFY(isTooOpen(pattern));
        Grid barred(12, 12);
        toggleBar(barred, {0, 4}, Direction::Across, Symmetry::None);
        QVERIFY(!isTooOpen(barred));
    }

    void fillsTheBlankGridInEachSymmetry() {
        for (const Symmetry symmetry :
             {Symmetry::HalfTurn, Symmetry::QuarterTurn, Symmetry::LeftRight, Symmetry::TopBottom}) {
            const Grid filled = filledFor(Grid(), symmetry);
            QVERIFY(hasSymmetry(filled, symmetry));
            QVERIFY(!gaveUpSymmetry(Grid(), filled, symmetry));
            QVERIFY(lintGrid(filled).empty());
            QVERIFY(statisticsOf(filled).blocks <= 20);
            QVERIFY(strayEntries(filled, words_.list, cleanScore).empty());
        }
    }

    void keepsWhateverWasThere() {
        Random random(3);
        for (int round = 0; round < 8; ++round) {
            Grid grid(random.between(7, 10), random.between(7, 10));
            const LengthIndex& index = words_.list.ofLength(random.between(3, 6));
            const std::string word = words_.list.gridForm(wordId(index.length, random.below(200)));
            const Slot slot{{random.below(4), 0}, Direction::Across, index.length};
            addWord(grid, slot, word, Layer::Answers, Overwrite::No);
            grid[{grid.height() - 1, 0}].kind = round % 2 == 0 ? CellKind::Block : CellKind::Void;
            const Position circled{grid.height() - 2, grid.width() - 2};
            grid[circled].style.circled = true;
            const Grid filled = filledFor(grid, Symmetry::HalfTurn, round);
            verifyKept(grid, filled);
            QVERIFY(filled.isOpen(circled) && filled[circled].style.circled);
            QCOMPARE(cellsCutOff(filled), 0);
            QVERIFY(strayEntries(filled, words_.list, 0).empty());
        }
    }

    void goesWithoutSymmetryWhereWordsForbidIt() {
        Grid grid = eightWith({"HELLO..."});
        addWord(grid, Slot{{7, 0}, Direction::Across, 5}, "HOUSE", Layer::Answers, Overwrite::No);
        const Grid filled = filledFor(grid);
        verifyKept(grid, filled);
        QVERIFY(gaveUpSymmetry(grid, filled, Symmetry::HalfTurn));
        QVERIFY(lintGrid(filled).empty());
    }

    void leavesALetterUncheckedOnlyIfItMust() {
        const Grid grid = eightWith({"HELLO...", "........", ".HOUSE.."});
        const Grid filled = filledFor(grid);
        verifyKept(grid, filled);
        QCOMPARE(lintGrid(filled).size(), 1);
        QCOMPARE(lintGrid(filled).at(0).kind, GridWarning::Kind::Unchecked);
    }

    void addsNothingToAPatternThatFills() {
        Grid pattern = filledFor(Grid());
        for (const Position at : pattern.positions())
            if (at.col > 2)
                pattern[at].answer.clear();
        QVERIFY(haveSameLayout(filledFor(pattern), pattern));
    }

    void namesWhatNoBlockCanMend() {
        const FillResult foreign = resultFor(eightWith({"R2D2...."}));
        QCOMPARE(std::get<Impossible>(foreign).obstacle.value_or(Obstacle()).letters, "2");
        QVERIFY_THROWS_EXCEPTION(Error,
                                 resultFor(eightWith({"HELLO...", "........", "........", "HELLO..."})));
    }

    void stops() {
        const std::stop_source source;
        source.request_stop();
        QVERIFY(std::holds_alternative<Cancelled>(
            fillAddingBlocks({.grid = Grid(15, 15), .words = words_}, source.get_token())));
    }
};

CWH_SUITE(AddedBlocksTest)
#include "added_blocks_test.moc"
