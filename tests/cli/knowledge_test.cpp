// Regression tests of the shipped data and the fitted weights together.
#include "cli/run_cwh.h"

using namespace cwh::test;

class KnowledgeTest : public QObject {
    Q_OBJECT

    Terminal cwh_;

    int scoreOf(const QString& word) const {
        for (const int score : {60, 50, 40, 25, 0})
            if (cwh_.run(QString("match %1 --min-score %2").arg(word).arg(score)).exit == 0)
                return score;
        return -1;
    }

    /// The hint of one step for the only entry of a puzzle.
    QString hint(const QString& step, const QString& answer, const QString& clue) const {
        cwh_.write("one.xd", QString("Title: One\n\n\n%1\n\n\nA1. %2 ~ %1\n").arg(answer, clue).toUtf8());
        return cwh_.run("play one.xd", "hint " + step.toUtf8() + " 0 0 across\n").out;
    }

private slots:
    void ranksOurOwnClues() {
        QByteArray batch;
        QStringList answers;
        for (const QByteArray& line : contentsOf(fixture("clues.tsv")).split('\n')) {
            if (const QByteArrayList fields = line.split('\t'); fields.size() == 2) {
                batch += fields[0] + '\t' + QByteArray(fields[1].size(), '?') + '\n';
                answers << fields[1];
            }
        }
        const QStringList found = cwh_.run("clue --batch - --limit 10", batch).lines();
        QCOMPARE(found.size(), answers.size());
        int first = 0;
        int inTen = 0;
        for (int index = 0; index < answers.size(); ++index) {
            const auto place = found[index].split(' ').indexOf(answers[index]);
            first += place == 0;
            inTen += place >= 0;
        }
        qInfo("Of %d clues, %d are first and %d in the first ten", int(answers.size()), first, inTen);
        // Refitting changes these counts by a few. Without the cues they fall by twenty.
        QVERIFY(first >= 68);
        QVERIFY(inTen >= 83);
    }

    void anEnumerationGivesLengthAndBreaks() {
        const QStringList found = cwh_.run("clue \"Frozen dessert (3,5)\"").lines();
        QCOMPARE(found.value(0), "ICECREAM");
        QVERIFY(std::ranges::all_of(found, [](const QString& word) { return word.size() == 8; }));
        QCOMPARE(cwh_.run("clue \"Frozen dessert (3,5)\" --pattern ??? --limit 1").out, "ICE\n");
    }

    void scoresGoodEntriesAndDropsJunk() {
        for (const char* word : {"foodtruck", "hottake", "eltonjohn", "thatslife", "dadjoke"})
            QVERIFY2(scoreOf(word) >= 50, word);
        for (const char* word : {"epee", "nee", "elal", "aarp"})
            QVERIFY2(scoreOf(word) >= 40, word);
        for (const char* word : {"marsipobranchii", "racialprofiling", "spermicide"})
            QVERIFY2(scoreOf(word) == 25, word);
        for (const char* word : {"hiper", "hellosob", "isdue", "pfenig"})
            QVERIFY2(scoreOf(word) == -1, word);
    }

    void defineShowsCuesAlsoOfTheBase() {
        CWH_VERIFY_CONTAINS(cwh_.run("define uma").out, "Thurman");
        CWH_VERIFY_CONTAINS(cwh_.run("define oreos").out, "plural of Oreo (cues)\n   - ");
    }

    void aHintFitsItsClueOrSaysThatNothingDoes() {
        const QString uma = hint("definition", "UMA", "Thurman of 'Pulp Fiction'");
        CWH_VERIFY_CONTAINS(uma, "Another clue for 1 Across: ");
        QVERIFY(!uma.contains("Devi") && !uma.contains("goddess"));
        CWH_VERIFY_CONTAINS(hint("definition", "BASS", "Lowest voice in a choir"), "voice");
        CWH_VERIFY_CONTAINS(hint("definition", "BASS", "Fish that anglers prize"), "fish");
        CWH_VERIFY_CONTAINS(hint("definition", "OBOE", "Tax on imported tractors"), "nothing to add");
        CWH_VERIFY_CONTAINS(hint("definition", "ARM", "Sleeve of a garment"), "garment");
    }
};

CWH_SUITE(KnowledgeTest)
#include "knowledge_test.moc"
