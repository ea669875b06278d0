#include "board/grids.h"
#include "layout/fill_strain.h"
#include "layout/sample_words.h"
#include "support/suite.h"

using namespace cwh;
using namespace cwh::test;

class FillStrainTest : public QObject {
    Q_OBJECT

    FillWords words_ = shippedFillWords();

private slots:
    void oddsAgreeWithCountingEachWord() {
        Random random(1);
        WordOdds odds(words_);
        for (int round = 0; round < 60; ++round) {
            const LengthIndex& index = words_.list.ofLength(random.between(3, 9));
            const auto model = index.word(random.below(index.count));
            std::string pattern(model.begin(), model.end());
            for (int position = 0; position < index.length; ++position)
                if (position == 0 || random.chance(0.7F))
                    pattern[position] = WordOdds::blank;
            int fitting = 0;
            int alike = 0;
            for (int word = 0; word < index.count; ++word) {
                const auto agrees = [](char wanted, Symbol letter) {
                    return wanted == WordOdds::blank || static_cast<Symbol>(wanted) == letter;
                };
                if (index.flags(word) != WordFlags{} ||
                    !std::ranges::equal(pattern, index.word(word), agrees))
                    continue;
                ++fitting;
                alike += index.word(word)[0] == model[0] ? 1 : 0;
            }
            const WordOdds::Outlook& outlook = odds.of(pattern);
            QCOMPARE(outlook.words, fitting);
            QVERIFY(fitting == 0 ||
                    std::abs(outlook.chances[model[0]] - alike * WordOdds::certain / fitting) <= 1);
        }
    }

    void followsMovesAsAFreshCountWould() {
        Random random(2);
        WordOdds odds(words_);
        const Grid start = gridOf(
            {".........", "..Q......", ".........", "ZE.RA....", ".........", ".......X.", "........."});
        Grid grid = start;
        FillStrain strain(start, odds);
        for (int move = 0; move < 400; ++move) {
            const std::vector<Position> cells =
                orbit(grid, random.pick(grid.positions()), Symmetry::HalfTurn);
            if (std::ranges::any_of(cells, [&](Position at) { return !grid[at].answer.empty(); }))
                continue;
            strain.toggle(cells);
            if (random.chance(grid.isOpen(cells[0]) ? 0.8F : 0.1F))
                strain.undo(cells);
            else
                toggleBlock(grid, cells[0], Symmetry::HalfTurn);
            const FillStrain fresh(grid, odds);
            QVERIFY(std::abs(strain.total() - fresh.total()) < 0.01F);
            QCOMPARE(strain.hasDeadEntry(), fresh.hasDeadEntry());
        }
    }

    void growsWithOpennessAndAwkwardLetters() {
        WordOdds odds(words_);
        const auto strainOf = [&](const Grid& grid) { return FillStrain(grid, odds).total(); };
        QVERIFY(strainOf(Grid(4, 4)) < strainOf(Grid(6, 6)));
        QVERIFY(strainOf(Grid(6, 6)) < strainOf(Grid(8, 8)));
        QVERIFY(strainOf(gridOf({"....", "....", "....", "SEES"})) <
                strainOf(gridOf({"....", "....", "....", "JAVA"})));
    }

    void anEntryThatABlockCompletesMustBeAWord() {
        WordOdds odds(words_);
        const std::vector<Position> fourth{{0, 3}};
        for (const auto& [row, isWord] : {std::pair("CAT.", true), std::pair("SQU.", false)}) {
            const Grid grid = gridOf({row});
            FillStrain strain(grid, odds);
            strain.toggle(fourth);
            QCOMPARE(strain.hasDeadEntry(), !isWord);
        }
        const Grid given = gridOf({"XQZ#"});
        QVERIFY(!FillStrain(given, odds).hasDeadEntry());
    }
};

CWH_SUITE(FillStrainTest)
#include "fill_strain_test.moc"
