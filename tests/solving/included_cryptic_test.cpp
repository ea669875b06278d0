#include "board/clue_text.h"
#include "board/links.h"
#include "cryptic/cryptic_ranker.h"
#include "formats/puzzle_file.h"
#include "small_puzzle.h"
#include "storage/locations.h"
#include "support/suite.h"

using namespace cwh;
using namespace cwh::test;

/// The cryptic that comes with the program.
class IncludedCrypticTest : public QObject {
    Q_OBJECT

    const Puzzle puzzle_ = loadPuzzle(dataFile("puzzles/7-first-cryptic.ipuz")).puzzle;

private slots:
    void isRecognisedEvenWithoutItsTitle() {
        Puzzle untitled = puzzle_;
        untitled.about.title.clear();
        QCOMPARE(recogniseStyle(untitled, shippedKnowledge().meanings), ClueStyle::Cryptic);
    }

    void everyClueIsExplained() {
        const std::map<std::string, QString> definitions{
            {"ACTRESS", "leading lady"},
            {"ATTIC", "loft"},
            {"TRAILER", "Preview"},
            {"ENTERTAINMENT", "amusement"},
            {"SOCCER", "game"},
            {"DEPTH", "profundity"},
            {"DEMONSTRATION", "protest"},
            {"PRIDE", "Group of lions"},
            {"HYGIENE", "Cleanliness"},
            {"TOAST", "raise a glass"},
            {"CAMPING", "Living in tents"},
            {"CALORIE", "unit of heat"},
            {"NIECE", "relative"},
            {"BUREAU", "office"},
            {"BICYCLE", "vehicle"},
            {"STAPLE", "basic food"},
            {"PALETTE", "range of colours"},
            {"ASSESS", "Judge"},
            {"CLOWN", "Fool"},
            {"OUNCE", "cat"},
            {"SWALLOW", "Believe"},
            {"WORSE", "less well"},
            {"CONCEDE", "admit defeat"},
            {"INTER", "Bury"},
            {"EVENT", "contest"},
            {"SINCERE", "Genuine"},
        };
        const Knowledge& knowledge = shippedKnowledge();
        const std::vector<Answer> entries = allAnswers(puzzle_, SlotMap(puzzle_.grid));
        QCOMPARE(entries.size(), definitions.size());
        for (const Answer& entry : entries) {
            const std::string answer = spell(puzzle_.grid, entry, Layer::Answers);
            const Parse parse =
                CrypticRanker(knowledge.words, knowledge.meanings, wordingOf(puzzle_.clue(entry.head())))
                    .parse(answer);
            QVERIFY2(parse.isComplete, (answer + ": " + describeWordplay(parse)).c_str());
            QCOMPARE(QString::fromUtf8(parse.text(parse.definition)), definitions.at(answer));
        }
    }
};

CWH_SUITE(IncludedCrypticTest)
#include "included_cryptic_test.moc"
