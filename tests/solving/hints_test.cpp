#include "cli/wording.h"
#include "meanings/meaning_compiler.h"
#include "meanings/small_meanings.h"
#include "small_puzzle.h"
#include "solving/answer_description.h"
#include "solving/hint_ladder.h"
#include "support/suite.h"

using namespace cwh;
using namespace cwh::test;

namespace {

const MeaningSources& sourcesForHints() {
    static const MeaningSources sources{
        .senses = "n\tbat|club|batting stick\ta stick used by a batter, in cricket\t\n"
                  "n\tbat|chiropteran\ta flying mammal\t\n"
                  "v\tbat|flutter\twink briefly\t\n"
                  "n\tice cream\ta dessert of iced cream and sugar\t\n"
                  "n\tgoose\ta waterbird; a goose honks\t\n"
                  "n\tarm|forearm|sleeve\tthe part of an army garment (arm-length) for the arms\t\n",
        .lemmas = "ARM\t5\t\nBAT\t0 1 2\t\nGEESE\t\tGOOSE:plural\nGOOSE\t4\t\nICECREAM\t3\t\n",
        .cues = "BAT\tbat\t2\tDracula disguise|Dracula wings|_ Masterson\n",
        .vocabulary = "MAMMAL\t0\nCRICKET\t0\nTAX\t0\n"};
    return sources;
}

Definitions definitionsForHints() {
    const MeaningSources& sources = sourcesForHints();
    const auto bytes = std::make_shared<const std::string>(compileDefinitions(
        sources.senses, sources.lemmas, sources.cues, [](std::string_view) { return false; }));
    return {*bytes, bytes};
}

} // namespace

class HintsTest : public QObject {
    Q_OBJECT

    Hint hint(HintStep step) const { return giveHint(puzzle_, top_, step, knowledge_).value(); }
    std::string text(HintStep step) const { return cli::hintText(hint(step)); }

    /// The sentence, without its opening words and full stop.
    std::string gist(const HintFact& told, std::string_view opening) const {
        const std::string sentence = cli::hintText({told, top_});
        return sentence.starts_with(opening)
                   ? sentence.substr(opening.size(), sentence.size() - opening.size() - 1)
                   : "";
    }
    std::string kind(const DescribedAnswer& answer) const {
        return gist(describeKind(answer, knowledge_.definitions, meanings_), "1 Across is ");
    }
    std::string meaning(const DescribedAnswer& answer) const {
        return gist(describeMeaning(answer, knowledge_.definitions, meanings_), "1 Across means: ");
    }

    const Meanings meanings_ = meaningsIn(compileMeanings(sourcesForHints(), {}));
    const Slot top_{{0, 0}, Direction::Across, 3, 1};
    Knowledge knowledge_ = knowing("bat,ore,wen,bow,are,ten,bit,but,bad,ban,cud,fig,sky,jump,quiz,vex");
    Puzzle puzzle_;

private slots:
    void init() {
        knowledge_.definitions = definitionsForHints();
        knowledge_.meanings = {};
        puzzle_ = puzzleOf(squareRows);
    }

    void nextEntryIsTheMostCertain() {
        puzzle_ = puzzleOf(std::array{"BAT#", "####", "JUMP"});
        guessRow(puzzle_, 2, "J");
        QCOMPARE(text(HintStep::NextEntry), "Try 2 Across: you have 1 of its 4 letters.");
        guessRow(puzzle_, 2, "JUMP");
        guessRow(puzzle_, 0, "BIT");
        QCOMPARE(text(HintStep::NextEntry), "Try 1 Across again.");
        guessRow(puzzle_, 0, "BAT");
        QCOMPARE(text(HintStep::NextEntry), "No entry is left to fill.");
    }

    void mistakesSaysWhetherButNotWhich() {
        QCOMPARE(text(HintStep::Mistakes), "You have no letters in 1 Across yet.");
        guessRow(puzzle_, 0, "B");
        QCOMPARE(text(HintStep::Mistakes), "Your letters in 1 Across are right so far.");
        guessRow(puzzle_, 0, "BI");
        QCOMPARE(text(HintStep::Mistakes), "At least one letter in 1 Across is wrong.");
    }

    void kindAndDefinitionFollowTheClue() {
        QCOMPARE(text(HintStep::Kind), "1 Across is a noun or a verb, one word.");
        knowledge_.meanings = meanings_;
        puzzle_.clues[top_.key()] = {"A <i>mammal</i>"};
        QCOMPARE(text(HintStep::Kind), "1 Across is a noun, one word.");
        QCOMPARE(text(HintStep::Definition), "1 Across means: a flying mammal; also chiropteran.");
    }

    void aSenseThatDoesNotFitIsNeverStated() {
        knowledge_.meanings = meanings_;
        puzzle_.clues[top_.key()] = {"Dracula"};
        QCOMPARE(text(HintStep::Definition), "Another clue for 1 Across: Dracula disguise.");
        QCOMPARE(text(HintStep::Kind), "1 Across is one word.");
        for (const char* clue : {"Tax", "___ Masterson", "Летучая мышь"}) {
            puzzle_.clues[top_.key()] = {clue};
            QCOMPARE(text(HintStep::Definition),
                     "The dictionary has nothing to add to the clue of 1 Across.");
        }
    }

    void kindGivesInflectionAndWordCount() const {
        QCOMPARE(kind({"geese", "GEESE"}), "a plural noun, one word");
        QCOMPARE(kind({"ice cream", "ICECREAM"}), "a noun, two words");
        QCOMPARE(kind({"", "UPTONOGOOD", "", "2,2,2,4"}), "four words");
        QCOMPARE(kind({"", "XYZZY"}), "");
    }

    void definitionsHideTheAnswerAndItsStem() const {
        QCOMPARE(meaning({"bat", "BAT", "Cricket"}), "a stick used by a ___, in cricket; also club");
        QCOMPARE(meaning({"ice cream", "ICECREAM"}), "a dessert of ___ ___ and sugar");
        QCOMPARE(meaning({"geese", "GEESE"}), "a waterbird; a ___ honks (in the plural)");
        QCOMPARE(meaning({"arm", "ARM"}),
                 "the part of an army garment (___-length) for the ___; also sleeve");
    }

    void letterFixesAMistakeOrElseNarrowsMost() {
        guessRow(puzzle_, 1, "ORE");
        guessRow(puzzle_, 2, "WEN");
        QCOMPARE(text(HintStep::Letter), "Letter 2 of 1 Across is A.");
        guessRow(puzzle_, 0, "C");
        QVERIFY((hint(HintStep::Letter).letters == decltype(Hint::letters){{{0, 0}, "B"}}));
    }

    void onlyTheLastStepsWriteLetters() {
        guessRow(puzzle_, 0, "BI");
        for (const HintStep step :
             {HintStep::NextEntry, HintStep::Mistakes, HintStep::Kind, HintStep::Definition}) {
            QVERIFY(hint(step).letters.empty());
            QVERIFY(!hint(step).confidence);
        }
        QVERIFY((hint(HintStep::Word).letters == decltype(Hint::letters){{{0, 1}, "A"}, {{0, 2}, "T"}}));
    }

    void withoutAnswersHintsUseCrossingsAndGiveConfidence() {
        puzzle_ = withoutAnswers(puzzle_);
        guessRow(puzzle_, 0, "BXT");
        guessRow(puzzle_, 1, "ORE");
        guessRow(puzzle_, 2, "WEN");
        for (const auto& [step, start] : {std::pair(HintStep::Mistakes, "At least one letter"),
                                          {HintStep::Kind, "1 Across is a noun"},
                                          {HintStep::Letter, "Letter "},
                                          {HintStep::Word, "1 Across is BAT"}}) {
            const Hint given = hint(step);
            QVERIFY2(text(step).starts_with(start) && text(step).ends_with("% sure)."), text(step).c_str());
            QVERIFY(given.confidence > 0.5F);
        }
    }

    void theLadderRemembersEachEntry() {
        const Slot left{{0, 0}, Direction::Down, 3, 1};
        HintLadder ladder;
        QCOMPARE(ladder.stepAt(puzzle_.grid, std::nullopt, ClueStyle::Plain), HintStep::NextEntry);
        QCOMPARE(ladder.stepAt(puzzle_.grid, top_, ClueStyle::Plain), HintStep::Kind);
        ladder.record(HintStep::Kind, hint(HintStep::Kind));
        guessRow(puzzle_, 1, "O");
        QCOMPARE(ladder.stepAt(puzzle_.grid, left, ClueStyle::Plain), HintStep::Mistakes);
        QCOMPARE(ladder.stepAt(puzzle_.grid, top_, ClueStyle::Plain), HintStep::Definition);
        guessRow(puzzle_, 0, "BAT");
        QCOMPARE(ladder.stepAt(puzzle_.grid, top_, ClueStyle::Plain), HintStep::NextEntry);
    }

    void withNothingToGoOnNothingIsWritten() {
        for (const HintStep step : {HintStep::Kind, HintStep::Definition, HintStep::Letter, HintStep::Word}) {
            const Hint given = giveHint(withoutAnswers(puzzle_), std::nullopt, step, Knowledge()).value();
            QVERIFY(std::holds_alternative<fact::TooLittleKnown>(given.fact));
            QVERIFY(given.letters.empty());
        }
    }
};

CWH_SUITE(HintsTest)
#include "hints_test.moc"
