#include "clues/enumeration.h"
#include "support/suite.h"

using namespace cwh;

class EnumerationTest : public QObject {
    Q_OBJECT

private slots:
    void splitsOffWordLengths() {
        const std::map<std::string_view, std::vector<int>> cases{
            {"Dessert (8)", {8}},           {"Dessert (3,5)", {3, 5}},   {"Dessert(3, 5) ", {3, 5}},
            {"Dessert (3-5,2)", {3, 5, 2}}, {"Dessert ( 3–5 )", {3, 5}}, {"Dessert (1'5,2)", {6, 2}},
            {"Dessert (1.1.1.)", {1, 1, 1}}};
        for (const auto& [clue, lengths] : cases) {
            QCOMPARE(splitEnumeration(clue).text, "Dessert");
            QCOMPARE(splitEnumeration(clue).wordLengths, lengths);
        }
    }

    void leavesOtherBracketsAlone() {
        for (const std::string_view clue : {"Film (1984)", "Hit (99999999999999)", "Pie (2 words)", "Pie ()",
                                            "Pie (0)", "Pie (3) tin", "Pie 3)", "Animal(s)", ""}) {
            QCOMPARE(splitEnumeration(clue).text, clue);
            QVERIFY(splitEnumeration(clue).wordLengths.empty());
        }
    }

    void countsTheWordsOfASpelling() {
        const std::map<std::string_view, std::string> cases{
            {"Tom Sawyer", "3,6"},      {"second-guess", "6-5"}, {"o'clock", "6"}, {" St.  Louis ", "2,5"},
            {"rock 'n' roll", "4,1,4"}, {"R & B", "1,1"},        {"U.S.A.", "3"},  {"-ism", "3"},
            {"café au lait", "4,2,4"},  {"Straße", "7"},         {"?!", ""},       {"", ""}};
        for (const auto& [spelling, lengths] : cases)
            QCOMPARE(enumerationOf(spelling, {}), lengths);
        QCOMPARE(enumerationOf("Bad Tölz", Language("de")), "3,5");
    }

    void addsThePuzzlesEnumerationOnce() {
        QCOMPARE(withEnumeration({"<i>Frozen</i> dessert", "3,5"}), "Frozen dessert (3,5)");
        QCOMPARE(withEnumeration({"Frozen dessert (3,5)", "8"}), "Frozen dessert (3,5)");
        QCOMPARE(withEnumeration({"Frozen dessert", ""}), "Frozen dessert");
        QCOMPARE(withEnumeration({"", "3,5"}), "");
    }
};

CWH_SUITE(EnumerationTest)
#include "enumeration_test.moc"
