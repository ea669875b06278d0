#include "base/text.h"
#include "support/suite.h"
#include "words/list_reader.h"

using namespace cwh;
using namespace cwh::test;

namespace {

QString summaryOf(const ParsedList& list) {
    std::string summary;
    for (const WordEntry& entry : list.entries)
        summary += fmt::format("{}={}|", entry.display, entry.score);
    return QString::fromStdString(summary);
}

QString refusalOf(std::string_view bytes) {
    return errorFrom([&] { readWordList(bytes); });
}

} // namespace

class ListReaderTest : public QObject {
    Q_OBJECT

private slots:
    void shapesReadAlike_data() {
        QTest::addColumn<QByteArray>("bytes");
        const auto row = [](const char* name, const QByteArray& bytes) { QTest::newRow(name) << bytes; };
        row("semicolons", "café;60\nice cream;0\nfig;50\n");
        row("tabs", "café\t60\nice cream\t\t0\nfig\t");
        row("commas", "café,60\nice cream, 0\nfig,");
        row("spaces", "café   60\nice cream 0\nfig");
        row("mixed", "café;60\nice cream,0\nfig\t50");
        row("quoted", "\"café\",\"60\"\n\"ice cream\",0,\"a; b\"\n\"fig\",\"\"");
        row("third field", "café;60;seen; often, 3\nice cream;0;\nfig;;note");
        row("third field after spaces", "café 60 note\nice cream 0 note\nfig 50");
        row("comments", "# a\n\n café ; 60 # good\n// b\n;;\nice cream;0\nfig");
        row("header", "Word;Score\ncafé;60\nice cream;0\nWord;Score\nfig");
        row("header with spaces", "word score\ncafé 60\nice cream 0\nfig");
        row("titles", "sep=,\nMy list,\nMarch 2024\n\nentry,rating\ncafé,60.0\nice cream,0\nfig");
        row("other order", "id,score,word\n1,60,café\n2,0,ice cream\n3,,fig");
        row("more columns", ",word,clue,score\n,café,\"a, b\",60\n,ice cream,c,0\n,fig");
    }

    void shapesReadAlike() {
        QFETCH(QByteArray, bytes);
        const ParsedList list = readWordList(bytes.toStdString());
        QCOMPARE(summaryOf(list), "café=60|ice cream=0|fig=50|");
        QCOMPARE(list.report.entries, 3);
        QCOMPARE(list.report.skipped, 0);
    }

    void barePhrasesStayWhole() {
        QCOMPARE(summaryOf(readWordList("word\nCatch 22\nword score\nyes, please\nscore")),
                 "word=50|Catch 22=50|word score=50|yes, please=50|score=50|");
        QCOMPARE(summaryOf(readWordList("word;7\nyes, please,-3\nR2D2;1000")),
                 "word=7|yes, please=-3|R2D2=1000|");
    }

    void badLinesAreCounted() {
        const std::string longest(maxWordLength, 'a');
        const ParsedList list =
            readWordList("# list\nfig;high\n" + longest + "\n?!;4\n" + longest + "a\npear;4.5");
        QCOMPARE(list.report.entries, 1);
        QCOMPARE(list.report.skipped, 4);
        QCOMPARE(list.report.firstSkippedLine, 2);
        QCOMPARE(list.report.firstSkippedReason, "the score is not a whole number");
    }

    void rareLettersGiveWayInAFullAlphabet() {
        std::string text;
        for (char32_t letter = U'一'; letter < U'一' + 64; ++letter)
            text += toUtf8(letter) + toUtf8(letter) + "\n";
        const ListReport report = readWordList(text + "ω\n").report;
        QCOMPARE(report.entries, 64);
        QCOMPARE(report.firstSkippedLine, 65);
        CWH_VERIFY_CONTAINS(refusalOf(text + "a\nb\nc\nd\ne\nf\ng\nh\ni\n"), "room for 64");
    }

    void uselessFilesAreRefused() {
        CWH_VERIFY_CONTAINS(refusalOf(""), "empty");
        CWH_VERIFY_CONTAINS(refusalOf("# nothing\n\n"), "empty");
        CWH_VERIFY_CONTAINS(refusalOf("a;b\n"), "line 1");
        CWH_VERIFY_CONTAINS(refusalOf(std::string_view("\177ELF\2\1\1\0\0\0\0\0", 12)), "binary");
        std::string many(2 * (maxListEntries + 1), '\n');
        for (std::size_t at = 0; at < many.size(); at += 2)
            many[at] = 'a';
        CWH_VERIFY_CONTAINS(refusalOf(many), "10 million");
    }

    void shippedListHasFlags() {
        const std::vector<WordEntry> expected{{"a b", 1}, {"c", 2, {true, true}}, {"d", 3, {false, true}}};
        QVERIFY(readShippedList("a b\t1\t\nc\t2\txs\nd\t3\ts\n") == expected);
        CWH_VERIFY_CONTAINS(errorFrom([] { readShippedList("a\t1\nb\t2\tq"); }), "line 2");
    }
};

CWH_SUITE(ListReaderTest)
#include "list_reader_test.moc"
