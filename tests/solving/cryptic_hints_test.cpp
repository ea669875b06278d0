#include "cli/wording.h"
#include "small_puzzle.h"
#include "solving/board_solver.h"
#include "solving/hint_ladder.h"
#include "support/suite.h"

using namespace cwh;
using namespace cwh::test;

class CrypticHintsTest : public QObject {
    Q_OBJECT

    Knowledge knowledge_;
    Puzzle puzzle_{Grid(1, 1)};
    Slot entry_{};

    void pose(const char* answer, const char* clue) {
        puzzle_ = puzzleOf(std::array{answer});
        entry_ = SlotMap(puzzle_.grid).all().front();
        puzzle_.clues[entry_.key()].text = clue;
    }

    Hint hint(HintStep step) const { return giveHint(puzzle_, entry_, step, knowledge_).value(); }

    /// What asking for hint after hint says, up to the answer.
    QStringList climb() const {
        HintLadder ladder;
        QStringList told;
        for (HintStep step{}; step != HintStep::Word;) {
            step = ladder.stepFor(puzzle_.grid, entry_, knowledge_.style);
            const Hint given =
                giveHint(puzzle_, entry_, step, knowledge_, {}, IfNotParsed::GivePlainStep).value();
            ladder.record(step, given);
            told << QString::fromStdString(cli::hintText(given));
        }
        return told;
    }

private slots:
    void init() {
        knowledge_ = shippedKnowledge();
        knowledge_.style = ClueStyle::Cryptic;
    }

    void hintsGoInCrypticSteps() {
        pose("REGAL", "Beer returned fit for a king (5)");
        QCOMPARE(climb(),
                 QStringList({"1 Across is defined by \"fit for a king\".", "1 Across uses a reversal.",
                              "The indicator in 1 Across is \"returned\".",
                              "1 Across is made from LAGER for \"Beer\".",
                              "1 Across is REGAL: LAGER (Beer) reversed (returned)."}));
    }

    void eachStepMarksOnlyItsOwnWords() {
        using enum ClueMark::Role;
        pose("REGAL", "Beer returned fit for a king (5)");
        QCOMPARE(hint(HintStep::Definition).marks, (std::vector<ClueMark>{{{14, 28}, Definition}}));
        QVERIFY(hint(HintStep::Wordplay).marks.empty());
        QCOMPARE(hint(HintStep::Indicator).marks, (std::vector<ClueMark>{{{5, 13}, Indicator}}));
        QCOMPARE(hint(HintStep::Pieces).marks, (std::vector<ClueMark>{{{0, 4}, Fodder}}));
    }

    void aHiddenWordStaysHidden() {
        pose("DEPTH", "Adept historian displays profundity");
        QCOMPARE(climb().value(3), "1 Across is made from the letters of \"Adept historian\".");
    }

    void aDoubleDefinitionHasItsOwnWords() {
        pose("SWALLOW", "Gulp bird");
        QCOMPARE(climb().first(4),
                 QStringList({"1 Across is defined by \"Gulp\".",
                              "1 Across is a double definition: each part of the clue defines it.",
                              "1 Across needs no indicator.", "1 Across is also defined by \"bird\"."}));
    }

    void withoutAParseThePlainStepsStandIn() {
        pose("MONARCH", "Beer returned for a sovereign");
        const QStringList told = climb();
        QCOMPARE(told.value(1), "1 Across is a noun, one word.");
        QVERIFY(told.value(3).startsWith("Letter "));
        QCOMPARE(told.value(4), "1 Across is MONARCH.");

        const Hint asked = hint(HintStep::Pieces);
        QCOMPARE(cli::hintText(asked), "The wordplay of 1 Across could not be worked out.");
        QVERIFY(asked.letters.empty());
    }

    void withoutAnswersTheLikeliestIsUsed() {
        pose("REGAL", "Beer returned fit for a king (5)");
        puzzle_ = withoutAnswers(puzzle_);
        const Hint given = hint(HintStep::Pieces);
        QVERIFY(cli::hintText(given).starts_with("1 Across is made from LAGER for \"Beer\" ("));
        QCOMPARE_GT(given.confidence.value(), 0.5F);
    }

    void theBoardIsSolvedByWordplayOnlyIfCryptic() {
        pose("SOCCER", "So cricket club meets queen for game (6)");
        const auto solved = [this] {
            const auto beliefs = solveBoard(puzzle_, knowledge_).value();
            std::string letters;
            for (const auto& [at, belief] : beliefs)
                letters += belief.letter;
            return letters;
        };
        QCOMPARE(solved(), "SOCCER");
        knowledge_.style = ClueStyle::Plain;
        QCOMPARE_NE(solved(), "SOCCER");
    }
};

CWH_SUITE(CrypticHintsTest)
#include "cryptic_hints_test.moc"
