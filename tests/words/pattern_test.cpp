#include "samples.h"
#include "support/suite.h"

using namespace cwh;
using namespace cwh::test;

class PatternTest : public QObject {
    Q_OBJECT

private slots:
    void malformed_data() {
        QTest::addColumn<QString>("message");
        const auto row = [](const char* pattern, const char* message) { QTest::newRow(pattern) << message; };
        row(" ", "the pattern is empty");
        row("hél[lo", "unclosed [ at 4");
        row("a(3,", "unclosed ( at 2");
        row("ab]", "unexpected ] at 3");
        row("a$", "unexpected $ at 2");
        row("a[]", "no letters in [ ] at 2");
        row("[z-a]", "backward range at 2");
        row("9-7:*", "backward range at 1");
        row("[a,,b]", "nothing before , at 4");
        row("a &", "nothing after & at 3");
        row("& a", "unexpected & at 1");
        row("*/", "no letters after / at 2");
        row("*/ab*", "unexpected * at 5");
        row("0:*", "a length outside 1 to 100 at 1");
        row("*(99999999999)", "a length outside 1 to 100 at 3");
        row("*(3,x)", "unexpected x at 5");
        row("*(3)a", "unexpected a at 5");
        row("(1,2)&(3)", "a second set of word lengths at 7");
    }

    void malformed() {
        QTEST(errorFrom([] { parsePattern(QTest::currentDataTag()); }), "message");
    }

    void lengthIsLimited() {
        QCOMPARE(parsePattern(std::string(maxPatternLength, '*')), parsePattern("*"));
        CWH_VERIFY_CONTAINS(errorFrom([] { parsePattern(std::string(maxPatternLength + 1, '*')); }), "256");
    }

    void description_data() {
        QTest::addColumn<QString>("words");
        const auto row = [](const char* pattern, const char* words) { QTest::newRow(pattern) << words; };
        row("?e??o", "5 letters: _ E _ _ O");
        row("*", "Any length");
        row("b*x*y*a", "4 or more letters: starts with B, contains X, then Y, ends with A");
        row("7-9:*ing", "7 to 9 letters: ends with I N G");
        row("@#[a-cx][^e]", "4 letters: vowel consonant A–C/X (not E)");
        row("121", "3 letters: ① ② ①; the same number is the same letter");
        row("s?? & /as?", "3 letters: S _ _; an anagram of AS and 1 blank");
        row("/qz*", "2 or more letters: has QZ in any order");
        row("*/rain", "Up to 4 letters: made only from RAIN");
        row("i* (3,5)", "8 letters in words of 3 + 5: starts with I");
        row("3:????", "No length fits this pattern");
    }

    void description() {
        QTEST(QString::fromStdString(describe(parsePattern(QTest::currentDataTag()))), "words");
    }

    void anyTextIsMatchedOrRefused() {
        Random random(4);
        const WordList list = compileList(randomEntries(random, 300));
        int accepted = 0;
        for (int round = 0; round < 20'000; ++round) {
            const std::string text = randomWord(random, "ab?*+@#[]^-,/&():120 '\xC3", 9);
            const QString refusal = errorFrom([&] {
                const Pattern pattern = parsePattern(text);
                QVERIFY(!describe(pattern).empty());
                const Matches found = match(list, pattern);
                QCOMPARE(std::ssize(found.best), found.count);
                for (const NearMiss miss : nearMisses(list, pattern, {}, 3))
                    QVERIFY(std::ranges::count(found.best, miss.word) == 0);
                ++accepted;
            });
            QVERIFY2(refusal.isEmpty() || refusal.contains(" at ") || refusal.contains("empty"),
                     text.c_str());
        }
        QVERIFY(accepted > 2000);
    }
};

CWH_SUITE(PatternTest)
#include "pattern_test.moc"
