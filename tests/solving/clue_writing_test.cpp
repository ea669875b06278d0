#include "base/random.h"
#include "base/spelling.h"
#include "board/clue_text.h"
#include "board/links.h"
#include "small_puzzle.h"
#include "solving/clue_drafts.h"
#include "solving/clue_suggestions.h"
#include "solving/enumerating.h"
#include "solving/give_away.h"
#include "solving/lint.h"
#include "solving/phrase_inflection.h"
#include "support/suite.h"

using namespace cwh;
using namespace cwh::test;

class ClueWritingTest : public QObject {
    Q_OBJECT

    static Answer answerNumber(const Puzzle& puzzle, int index) {
        return allAnswers(puzzle, SlotMap(puzzle.grid)).at(index);
    }

    static Drafted draftAll(Puzzle& puzzle) {
        return draftClues(puzzle, stockClues(puzzle, shippedKnowledge()), shippedKnowledge());
    }

private slots:
    void findsAnAnswerInItsClue_data() {
        QTest::addColumn<QString>("spelling");
        QTest::addColumn<QString>("clue");
        QTest::addColumn<QString>("found");
        const std::vector<std::array<const char*, 3>> cases{{"art", "Modern art museum", "art"},
                                                            {"art", "Party piece", ""},
                                                            {"ice cream", "Ice-cream cone", "Ice cream"},
                                                            {"runs", "Ran away", "Ran"},
                                                            {"geese", "A goose's kin", "goose"},
                                                            {"baker", "One who bakes", "bakes"},
                                                            {"quick", "Moving quickly", "quickly"},
                                                            {"corner", "Corn crib's angle", ""},
                                                            {"mother", "Moth's parent", ""},
                                                            {"are", "Is for two", ""},
                                                            {"carpet", "Car floor covering", ""},
                                                            {"Bora", "___ Bora", ""},
                                                            {"era", "Time for her, a queen", ""},
                                                            {"cafe", "Café order", "Café"},
                                                            {"hot dog", "Dog at a ball game", "Dog"},
                                                            {"teapot", "Pot with a spout", "minor Pot"},
                                                            {"at the top", "In the lead", ""}};
        for (const auto& [spelling, clue, found] : cases)
            QTest::newRow(clue) << spelling << clue << found;
    }

    void findsAnAnswerInItsClue() {
        QFETCH(QString, spelling);
        QFETCH(QString, clue);
        const auto shown =
            findGiveAway(clue.toStdString(), spelling.toStdString(), {}, shippedKnowledge().definitions);
        QTEST(QString::fromStdString(shown ? (shown->isPartial ? "minor " : "") + shown->words : ""),
              "found");
    }

    void keepsALanguagesOwnLettersApart() {
        QVERIFY(!findGiveAway("Ano", "AÑO", Language("es"), {}));
        QVERIFY(findGiveAway("Un año", "AÑO", Language("es"), {}));
    }

    void inflectsPhrases() {
        const auto inflected = [](Inflection inflection, const char* answer, const char* phrase) {
            return PhraseInflector(inflection, answer, shippedKnowledge()).inflect(phrase).value_or("none");
        };
        using enum Inflection;
        QCOMPARE(inflected(Plural, "", "large city on a river"), "large cities on a river");
        QCOMPARE(inflected(Plural, "", "sandal held by a thong"), "sandals held by a thong");
        QCOMPARE(inflected(Plural, "", "dog that hunts"), "none");
        QCOMPARE(inflected(ThirdPerson, "", "push or carry away"), "pushes or carries away");
        QCOMPARE(inflected(Participle, "", "stop moving"), "stopping moving");
        QCOMPARE(inflected(Participle, "", "hope for"), "hoping for");
        QCOMPARE(inflected(Past, "SEIZED", "take by force"), "took by force");
        QCOMPARE(inflected(Past, "STOLEN", "take by force"), "none");
        QCOMPARE(inflected(Past, "SEIZED", "swim away"), "none");
        QCOMPARE(inflected(Comparative, "", "big"), "bigger");
        QCOMPARE(inflected(Superlative, "", "careful"), "most careful");
    }

    void suggestionsFitTheForm() {
        QCOMPARE(cluesFor("endangers", shippedKnowledge()).at(0), "Imperils");
        QCOMPARE(cluesFor("Tom Sawyer", shippedKnowledge()).at(0), "The boy hero of a novel by Mark Twain");
        QVERIFY(!cluesFor("photosynthesis", shippedKnowledge()).empty());
        QVERIFY(cluesFor("XQZJ", shippedKnowledge()).empty());
    }

    void draftsAreFaultedOnlyForBeingDrafts() {
        const Knowledge& knowledge = shippedKnowledge();
        Random random(7);
        for (int round = 0; round < 20; ++round) {
            const int length = random.between(3, 9);
            std::vector<std::string> rows;
            for (int word = 0; word < 25; ++word) {
                rows.push_back(knowledge.words.gridForm(wordId(length, random.below(900))));
                rows.emplace_back(length, '#');
            }
            std::vector<const char*> texts(rows.size());
            std::ranges::transform(rows, texts.begin(), [](const std::string& row) { return row.c_str(); });
            Puzzle puzzle = puzzleOf(texts);
            const Drafted drafted = draftAll(puzzle);
            QVERIFY(drafted.count > 0);
            std::map<Flaw::Kind, int> counts;
            for (const Flaw& flaw :
                 lintPuzzle(puzzle, Layer::Answers, {knowledge.words}, knowledge.definitions))
                ++counts[flaw.kind];
            QCOMPARE(counts[Flaw::Kind::Draft], drafted.count);
            QCOMPARE(counts[Flaw::Kind::MissingClue], std::ssize(drafted.unclued));
            using enum Flaw::Kind;
            for (const Flaw::Kind kind : {ClueHoldsAnswer, RepeatedClue, DeadReference, WrongEnumeration})
                QCOMPARE(counts[kind], 0);
        }
    }

    void aClueInUseIsNotSuggested() {
        Puzzle puzzle = puzzleOf(squareRows);
        const std::string best = suggestClues(puzzle, answerNumber(puzzle, 0), shippedKnowledge()).at(0);
        writeClue(puzzle, answerNumber(puzzle, 1).head().key(), best + "!");
        QCOMPARE(std::ranges::count(suggestClues(puzzle, answerNumber(puzzle, 0), shippedKnowledge()), best),
                 0);
        puzzle.grid.setLanguage(Language("es"));
        QVERIFY(suggestClues(puzzle, answerNumber(puzzle, 0), shippedKnowledge()).empty());
    }

    void enumerationsComeFromSpellingsUnlessGiven() {
        Puzzle puzzle = puzzleOf(std::array{"TOMSAWYER##", "###########", "SECONDGUESS", "###########",
                                            "BEAN#XQZJV#", "###########", "NOTABLE####"});
        puzzle.clues[answerNumber(puzzle, 4).head().key()].enumeration = "2,5";
        writeClue(puzzle, answerNumber(puzzle, 3).head().key(), "Nonsense");
        const auto enumerations = [&] {
            std::string all;
            for (int index = 0; index < 5; ++index)
                all += puzzle.clue(answerNumber(puzzle, index).head()).enumeration + ';';
            return all;
        };
        draftAll(puzzle);
        QCOMPARE(enumerations(), "3,6;6-5;4;5;2,5;");
        QCOMPARE(spellingOf(puzzle, answerNumber(puzzle, 4), shippedKnowledge()), "NO TABLE");
        setEnumerated(puzzle, false, shippedKnowledge());
        QCOMPARE(enumerations(), ";;;;2,5;");
        QVERIFY(!wantsEnumerations(puzzle));
        setEnumerated(puzzle, true, shippedKnowledge());
        QCOMPARE(enumerations(), "3,6;6-5;4;5;2,5;");
    }

    void anAmericanGridGetsNoEnumerations() {
        Puzzle puzzle = puzzleOf(squareRows);
        QCOMPARE(draftAll(puzzle).count, 6);
        for (const auto& [key, clue] : puzzle.clues)
            QCOMPARE(clue.enumeration, "");
    }

    void aStockForOtherLettersIsNotUsed() {
        Puzzle puzzle = puzzleOf(std::array{"BAT"});
        const ClueStock stock = stockClues(puzzle, shippedKnowledge());
        puzzle.grid[{0, 0}].answer = "C";
        QCOMPARE(draftClues(puzzle, stock, shippedKnowledge()).count, 0);
    }
};

CWH_SUITE(ClueWritingTest)
#include "clue_writing_test.moc"
