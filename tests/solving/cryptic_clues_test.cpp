#include "recall/shelved.h"
#include "solving/clue_answers.h"
#include "solving/entry_explanation.h"
#include "solving/small_puzzle.h"
#include "support/suite.h"

using namespace cwh;
using namespace cwh::test;

class CrypticCluesTest : public QObject {
    Q_OBJECT

    static constexpr const char* regalClue = "Beer returned fit for a king (5)";

    static Knowledge crypticKnowledge() {
        Knowledge knowledge = shippedKnowledge();
        knowledge.style = ClueStyle::Cryptic;
        return knowledge;
    }

    static QString firstOf(const ClueAnswers& answers) {
        return QString::fromStdString(shippedKnowledge().words.gridForm(answers.best().front().word));
    }

    static QString firstReason(const ClueAnswers& answers) {
        return QString::fromStdString(answers.reasonFor(answers.best().front().word));
    }

private slots:
    void recognisesAPuzzle_data() {
        QTest::addColumn<QString>("title");
        QTest::addColumn<QStringList>("clues");
        QTest::addColumn<bool>("isCryptic");
        const QStringList cryptic{regalClue, "Annie celebrates, hugging relative (5)",
                                  "Internet meant novel amusement (13)", "Seventy stripped for contest (5)",
                                  "Consume a migratory bird (7)"};
        const QStringList quick{"Royal (5)", "Daughter of a brother or a sister (5)", "Amusement (13)",
                                "Contest - happening (5)", "Bird with a forked tail (7)"};
        const QStringList american{"\"Fit for a king,\" some might say", "Relative in 12 wedding photos",
                                   "Word broken up in \"That's ___!\"", "Meet component", "Gulp"};
        QTest::newRow("cryptic") << "" << cryptic << true;
        QTest::newRow("quick") << "" << quick << false;
        QTest::newRow("American") << "" << american << false;
        QTest::newRow("too few clues") << "" << cryptic.first(2) << false;
        QTest::newRow("few clues, and a title") << "Cryptic 12" << cryptic.first(2) << true;
        QTest::newRow("a title alone") << "Cryptic messages" << american << false;
    }

    void recognisesAPuzzle() {
        QFETCH(QString, title);
        QFETCH(QStringList, clues);
        Puzzle puzzle{.about = {.title = title.toStdString()}};
        for (int row = 0; row < clues.size(); ++row)
            puzzle.clues[{Direction::Across, {row, 0}}].text = clues[row].toStdString();
        QTEST(recogniseStyle(puzzle, shippedKnowledge().meanings) == ClueStyle::Cryptic, "isCryptic");
    }

    void theParseIsTheReason() {
        const ClueAnswers answers(crypticKnowledge(), regalClue, parsePattern("?????"), 3);
        QCOMPARE(firstOf(answers), "REGAL");
        QCOMPARE(firstReason(answers), "LAGER (Beer) reversed (returned); definition: 'fit for a king'");
    }

    void aPartialParseSaysSo() {
        const ClueAnswers answers(crypticKnowledge(), "Beer returned yesterday, tulip fit for a king (5)",
                                  parsePattern("REGAL"));
        QVERIFY2(firstReason(answers).startsWith("partial: "), qPrintable(firstReason(answers)));
    }

    void aClueSeenBeforeHasItsAnswerFirst() {
        Knowledge knowledge = crypticKnowledge();
        knowledge.pastClues = shelved({{"WATER", "Hijklmno, in short"}}, knowledge.meanings);
        const ClueAnswers answers(knowledge, "Hijklmno, in short (5)", parsePattern("?A???"), 3);
        QCOMPARE(firstOf(answers), "WATER");
        CWH_VERIFY_CONTAINS(firstReason(answers), "clued like this once");
        QVERIFY(firstOf(ClueAnswers(knowledge, "Hijklmno, in short (5)", parsePattern("?O???"), 3)) !=
                "WATER");
    }

    void onlyALoneClueIsParsedInThePlainStyle() {
        const Pattern pattern = parsePattern("?????");
        QCOMPARE(firstOf(ClueAnswers(shippedKnowledge(), regalClue, pattern, 3, ClueOrigin::Lone)), "REGAL");
        const ClueAnswers inPuzzle(shippedKnowledge(), regalClue, pattern, 3);
        QVERIFY(!inPuzzle.parseOf(shippedKnowledge().words.find("REGAL").value()));
    }

    void aMeaningIsLookedUpPlainlyInACryptic() {
        const ClueAnswers answers(crypticKnowledge(), "Large deer", parsePattern("???"), 3, ClueOrigin::Lone);
        QCOMPARE(firstOf(answers), "ELK");
        QVERIFY(!answers.parseOf(answers.best().front().word));
    }

    void explainsLettersThatAreNoWord() {
        const EntryExplanation explanation = explainEntry(crypticKnowledge(), regalClue, "QZXVJK", {});
        QVERIFY(!explanation.isListed);
        QVERIFY(!explanation.parse.value().isComplete);
        QCOMPARE(explanation.strayLength, 5);
    }
};

CWH_SUITE(CrypticCluesTest)
#include "cryptic_clues_test.moc"
