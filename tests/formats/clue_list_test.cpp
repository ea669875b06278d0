#include "formats/clue_list.h"
#include "support/suite.h"

using namespace cwh;

namespace {

/// "A1 First|D2/5 Second".
QString cluesListedIn(const QString& text) {
    QStringList clues;
    for (const ListedClue& clue : parseClueList(text.toStdString()))
        clues << QString::fromStdString((clue.direction == Direction::Across ? "A" : "D") + clue.label() +
                                        ' ' + clue.text);
    return clues.join('|');
}

} // namespace

class ClueListTest : public QObject {
    Q_OBJECT
private slots:
    void everyLayoutGivesTheSameClues_data() {
        QTest::addColumn<QString>("text");
        const auto row = [](const char* name, const char* text) { QTest::newRow(name) << text; };
        row("stops", "ACROSS\n1. Pet\n4. Ore\nDOWN\n1. Cow\n2. Are");
        row("colons", "across:\n1: Pet\n4: Ore\n\ndown:\n1: Cow\n2: Are\n");
        row("brackets", "Across\r\n1) Pet\r\n4) Ore\r\nDown\r\n1) Cow\r\n2) Are");
        row("tabs", "Across\t\n1\tPet\n4\tOre\nDown\t\n1\tCow\n2\tAre");
        row("dashes", "## Across Clues\n1 - Pet\n4 - Ore\n**Down**\n1 – Cow\n2 – Are");
        row("tight", "Across\n1.Pet\n4.Ore\nDown\n1.Cow\n2.Are");
        row("no gap", "Across\n1Pet\n4Ore\nDown\n1Cow\n2Are");
        row("heading beside a clue", "ACROSS 1 Pet\n4 Ore\nDown: 1 Cow\n2 Are");
        row("title", "15 March 2024\n27,123 Quick\nBy Ann\nAcross\n1 Pet\n4 Ore\nDown\n1 Cow\n2 Are");
        row("the grid's numbers", "1\n2\n3\n4\nAcross\n1 Pet\n4 Ore\nDown\n1 Cow\n2 Are");
        row("rows of numbers", "1 2 3\n4\n5 6\n7\n1 Pet\n4 Ore\n1 Cow\n2 Are");
        row("letters", "1A Pet\n4A Ore\n1D Cow\n2D Are");
        row("small letters", "1a. Pet\n4a. Ore\n1d. Cow\n2d. Are");
        row("words", "1 Across Pet\n4-Across: Ore\n1 down. Cow\n2 Dn Are");
        row("no headings", "Quick\n1 Pet\n4 Ore\n1 Cow\n2 Are");
        row("a date and no headings", "15 March\n1 Pet\n4 Ore\n1 Cow\n2 Are");
        row("one heading", "1 Pet\n4 Ore\nDown\n1 Cow\n2 Are");
        row("numbers alone", "Across\n1\nPet\n\n4\n\nOre\nDown\n1\nCow\n2\nAre");
        row("bullets", "Across\n• 1. Pet\n•\n4. Ore\nDown\n- 1. Cow\n* 2. Are");
        row("odd spaces",
            "\uFEFFAcross\u00A0\n\u00A01.\u00A0Pet\u20284.\u2003O\u200Br\u00ADe\fDown\n1. C\x1Bow\n2. Are");
    }
    void everyLayoutGivesTheSameClues() {
        QFETCH(const QString, text);
        QCOMPARE(cluesListedIn(text), "A1 Pet|A4 Ore|D1 Cow|D2 Are");
    }

    void awkwardLinesAreUnderstood_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("clues");
        const auto row = [](const char* name, const char* text, const char* clues) {
            QTest::newRow(name) << text << clues;
        };
        row("down first", "Down\n2 Are\nAcross\n1 Pet", "D2 Are|A1 Pet");
        row("down only", "Down\n2 Are\n3 Ted", "D2 Are|D3 Ted");
        row("one each", "1 Pet\n1 Cow", "A1 Pet|D1 Cow");
        row("wrapped year", "1 Author of the\n1984 Novel\n4 Ore", "A1 Author of the 1984 Novel|A4 Ore");
        row("wrapped quantity", "1 About\n3 days\n4 Ore", "A1 About 3 days|A4 Ore");
        row("wrapped decimal", "1. About\n2.5 cm\n4. Ore", "A1 About 2.5 cm|A4 Ore");
        row("wrapped reference", "1 Rival to\n12 Down\n4 Ore", "A1 Rival to 12 Down|A4 Ore");
        row("wrapped enumeration", "1 Pet\n(3)\n4 Ore (1,\n2)\n5 Wed (3)",
            "A1 Pet (3)|A4 Ore (1, 2)|A5 Wed (3)");
        row("wrapped heading word", "Across\n1 Watership\nDown\n4 Lie\ndown\nDown\n1 Come\nacross\n2 Are",
            "A1 Watership Down|A4 Lie down|D1 Come across|D2 Are");
        row("hyphens", "1 Well-\nknown pre-\nand post -\nwar des\u00AD\nsert",
            "A1 Well-known pre- and post - war dessert");
        row("numbers first", "5 1,000 years\n7 24 hours\n8 3D film\n9 1984",
            "A5 1,000 years|A7 24 hours|A8 3D film|A9 1984");
        row("numbers first, below", "5\n1,000 years\n7\n8 Mile\n9\nOre", "A5 1,000 years|A7 8 Mile|A9 Ore");
        row("directions first", "Across\n1 Down payment\n4 Across the sea\n5 A pet\n6 Down Under",
            "A1 Down payment|A4 Across the sea|A5 A pet|A6 Down Under");
        row("small letters", "across\n1 pet\n4 ore\ndown\n1 cow", "A1 pet|A4 ore|D1 cow");
        row("one small letter", "1. Pet\n4. ore\n5 Wed\n6. iPod", "A1 Pet|A4 ore|A5 Wed|A6 iPod");
        row("ellipses", "1 Pet...\n4 ... ore\n5...wed", "A1 Pet...|A4 ... ore|A5 ...wed");
        row("no gap before A", "1Pet\n4A Tory\n5D.J.\n6Ore\n7Wed", "A1 Pet|A4 A Tory|A5 D.J.|A6 Ore|A7 Wed");
        row("wrapped date", "1\nSpeech of Nov.\n19, 1863\n24\nOre", "A1 Speech of Nov. 19, 1863|A24 Ore");
        row("ligatures", "1 Oﬃce ﬁle, 2² ½", "A1 Office file, 2² ½");
        row("links", "Across\n1,9 Pet\n4/9d Ore\n5 & 9 Down Wed\n6, 7, 8. Ted\n9 See 1\n10,11 Down payment",
            "A1/9 Pet|A4/9d Ore|A5/9d Wed|A6/7/8 Ted|A9 See 1|A10/11 Down payment");
        row("links with no headings", "1 Across Pet\n1 & 9 Down Cow\n2 Down, 4 Across Are",
            "A1 Pet|D1/9d Cow|D2/4a Are");
        row("twice", "Across\n1 Pet\n4 Ore\n4 Wed\n5 Ted", "A1 Pet|A4 Ore|A4 Wed|A5 Ted");
        row("out of order", "Across\n1 Pet\n41 Ore\n5 Wed", "A1 Pet|A41 Ore|A5 Wed");
        row("no text", "Across\n1. Pet\n4.\n5. Wed", "A1 Pet|A5 Wed");
        row("cell numbers", "8\n9\n1 Pet (3)\n4 Ore (3)\n5 Wed (3)", "A1 Pet (3)|A4 Ore (3)|A5 Wed (3)");
        row("footer", "Across\n1 Pet (3)\nPage one\n4 Ore (3)\nSolution tomorrow", "A1 Pet (3)|A4 Ore (3)");
        row("one line", "ACROSS 1 Pet (3) 4 Ore (3) DOWN 1 Cow (3)", "A1 Pet (3)|A4 Ore (3)|D1 Cow (3)");
        row("nothing", "", "");
        row("prose", "Across\nthe 7 seas\n1st of all\nDown", "");
    }
    void awkwardLinesAreUnderstood() {
        QFETCH(const QString, text);
        QFETCH(const QString, clues);
        QCOMPARE(cluesListedIn(text), clues);
    }

    void aLineIsReadByItself() {
        QCOMPARE(readClueHeading(" Down: "), Direction::Down);
        QVERIFY(!readClueHeading("Down 1 Cow") && !readClueHeading("Downs"));
        const NumberedLine line = readClueNumbers("1/9d\u00A0Café").value();
        QVERIFY(line.numbers == (std::vector<ClueNumber>{{1}, {9, Direction::Down}}));
        QCOMPARE(std::string(line.rest), "Café");
        QVERIFY(!readClueNumbers("1960s hit") && !readClueNumbers("50% off") && !readClueNumbers("007 film"));
    }
};

CWH_SUITE(ClueListTest)
#include "clue_list_test.moc"
