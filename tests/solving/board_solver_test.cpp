#include "base/random.h"
#include "small_puzzle.h"
#include "solving/board_solver.h"
#include "support/suite.h"

using namespace cwh;
using namespace cwh::test;

namespace {

std::map<Position, CellBelief> beliefsFor(const Puzzle& puzzle, const Knowledge& knowledge) {
    return solveBoard(puzzle, knowledge).value_or(std::map<Position, CellBelief>());
}

QString likeliestLetters(const Puzzle& puzzle, const Knowledge& knowledge) {
    std::string letters;
    for (const auto& [at, belief] : beliefsFor(puzzle, knowledge))
        letters += belief.doubtful ? "(" + belief.letter + ")" : belief.letter;
    return QString::fromStdString(letters);
}

/// Without these two givens, BAT ARE TEN and BOW ORE WEN would fill the square as well.
Puzzle withOneFill(Puzzle puzzle) {
    puzzle.grid[{0, 1}] = {.answer = "A", .given = true};
    puzzle.grid[{1, 0}] = {.answer = "O", .given = true};
    return puzzle;
}

} // namespace

class BoardSolverTest : public QObject {
    Q_OBJECT

    const Knowledge knowledge_ = knowing("bat,ore,wen,bow,are,ten,cud,fig,sky,jump,quiz,vex");

private slots:
    void crossingsDetermineTheBoard() {
        Puzzle puzzle = withOneFill(withoutAnswers(puzzleOf(squareRows)));
        QCOMPARE(likeliestLetters(puzzle, knowledge_), "BATOREWEN");
    }

    void answersAreNotRead() {
        Puzzle puzzle = withOneFill(puzzleOf(std::array{"CUD", "FIG", "SKY"}));
        QCOMPARE(likeliestLetters(puzzle, knowledge_), "BATOREWEN");
    }

    void anUnlistedAnswerLeavesItsCrossingsCorrect() {
        Puzzle puzzle = withOneFill(withoutAnswers(puzzleOf(squareRows)));
        guessRow(puzzle, 0, "B.T");
        QCOMPARE(likeliestLetters(puzzle, knowing("bat,wen,bow,are,ten,cud,fig,sky,new")), "BATOREWEN");
    }

    void aWrongGuessIsDoubtedButAGivenIsNot() {
        Puzzle puzzle = withOneFill(withoutAnswers(puzzleOf(squareRows)));
        guessRow(puzzle, 0, "B.T");
        guessRow(puzzle, 1, ".XE");
        QCOMPARE(likeliestLetters(puzzle, knowledge_), "BATO(R)EWEN");
        puzzle.grid[{1, 1}] = {.answer = "X", .given = true};
        QCOMPARE(beliefsFor(puzzle, knowledge_).at({1, 1}).letter, "X");
    }

    void survivesRebusesLoneCellsAndNoWords() {
        Puzzle puzzle = withoutAnswers(puzzleOf(std::array{"BAT#", "###A"}));
        guessRow(puzzle, 0, "B");
        puzzle.grid[{0, 1}].guess = "HEART";
        for (const Knowledge& knowledge : {knowledge_, Knowledge()}) {
            const auto beliefs = beliefsFor(puzzle, knowledge);
            QCOMPARE(beliefs.size(), 4U);
            QVERIFY(!beliefs.at({0, 1}).doubtful);
            QCOMPARE(beliefs.at({1, 3}).letter, "");
        }
    }

    void theLongestEntryKeepsItsProbabilitiesFinite() {
        Puzzle puzzle{.grid = Grid(Grid::maxSide, 2)};
        guessRow(puzzle, 0, std::string(Grid::maxSide, 'Q'));
        const auto beliefs = beliefsFor(puzzle, knowledge_);
        QCOMPARE(beliefs.size(), 2U * Grid::maxSide);
        for (const auto& [at, belief] : beliefs)
            QVERIFY(belief.confidence > 0 && belief.confidence <= 1);
    }

    void oneOfManyFillsIsNotCalledSure() {
        // With no clues, any word square fits. Propagation still converges on one.
        Random random(1);
        std::string words = "aaaa";
        for (int count = 0; count < 600; ++count) {
            words += ',';
            for (int place = 0; place < 4; ++place)
                words += static_cast<char>('a' + random.below(10));
        }
        const auto beliefs = beliefsFor({.grid = Grid(4, 4)}, knowing(words));
        QCOMPARE(beliefs.size(), 16U);
        for (const auto& [at, belief] : beliefs)
            QVERIFY(belief.confidence < 0.9F);
    }

    void stopsWhenAsked() {
        const std::stop_source source;
        QVERIFY(!solveBoard(puzzleOf(squareRows), knowledge_, source.get_token(),
                            [&](double /*done*/) { source.request_stop(); }));
    }
};

CWH_SUITE(BoardSolverTest)
#include "board_solver_test.moc"
