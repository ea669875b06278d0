#include "library/collection_reader.h"
#include "library/dates.h"
#include "library/scratch_library.h"

#include <QBuffer>
#include <QStringEncoder>

using namespace cwh;
using namespace cwh::test;

class CollectionTest : public QObject {
    Q_OBJECT

    BadRows bad_;

    QStringList rowsOf(QByteArray bytes, CollectionLimits limits = {}) {
        QBuffer buffer(&bytes);
        buffer.open(QIODevice::ReadOnly);
        QStringList rows;
        bad_ = CollectionReader(buffer, limits).read([&](const StoredClue& clue) {
            rows << QString::fromStdString(
                fmt::format("{}|{}|{}|{}", clue.answer, clue.text, clue.date, clue.source));
        });
        return rows;
    }

    static QByteArray encoded(const QString& text, QStringConverter::Encoding encoding) {
        return QStringEncoder(encoding)(text);
    }

private slots:
    void readsAsPeopleSave_data() {
        QTest::addColumn<QByteArray>("bytes");
        const QString plain = "clue\tanswer\nCafé order\tTEA\nSmall bed\tCOT\n";
        const auto row = [](const char* name, const QByteArray& bytes) { QTest::newRow(name) << bytes; };
        row("tabs", plain.toUtf8());
        row("byte order mark", "\xEF\xBB\xBF" + plain.toUtf8());
        row("CRLF", plain.toUtf8().replace("\n", "\r\n"));
        row("CR", plain.toUtf8().replace("\n", "\r"));
        row("no last line feed", plain.toUtf8().trimmed());
        row("UTF-16", "\xFF\xFE" + encoded(plain, QStringConverter::Utf16LE));
        row("UTF-16, big-endian", "\xFE\xFF" + encoded(plain, QStringConverter::Utf16BE));
        row("UTF-16, unmarked", encoded(plain, QStringConverter::Utf16LE));
        row("Windows-1252", plain.toLatin1());
        row("commas", plain.toUtf8().replace('\t', ','));
        row("semicolons", "sep=;\n" + plain.toUtf8().replace('\t', ';'));
        row("other order and case", "No, ANSWER , Clue\n1, TEA, Café order\n2, COT, Small bed,,\n");
        row("title and blank rows", "My clues,\n\nclue,answer\n,\nCafé order,TEA\n\nSmall bed,COT\n");
        row("joined", "clue,answer\nCafé order,TEA\nclue,answer\nSmall bed,COT\n");
        row("all quoted", "\"clue\"\t\"answer\"\n\"Café order\"\t\"TEA\"\n\"Small bed\"\t\"COT\"\n");
        row("broken line", "clue\tanswer\n\"Café\norder\"\tTEA\nSmall bed\tCOT\n");
        row("controls", "clue\tanswer\nCafé\x1B order\tTEA\nSmall bed\tCOT\a\n");
    }
    void readsAsPeopleSave() {
        QFETCH(const QByteArray, bytes);
        QCOMPARE(rowsOf(bytes), (QStringList{"TEA|Café order||", "COT|Small bed||"}));
        QCOMPARE(bad_.count, 0);
    }

    void readsDatesAndSources() {
        QCOMPARE(rowsOf("pubid\tyear\tanswer\tclue\nabc\t1997\tCAT\tPet\nxyz\t0\tCOT\tBed\n"),
                 (QStringList{"CAT|Pet|1997|abc", "COT|Bed||xyz"}));
        QCOMPARE(rowsOf("Clue,Answer,Year,Date,Source\nPet,CAT,2009,3/14/2009,The Bugle\nBed,COT,2010\n"),
                 (QStringList{"CAT|Pet|2009-03-14|The Bugle", "COT|Bed|2010|"}));
    }

    void quotesBetweenTabsAreText() {
        QCOMPARE(rowsOf("clue\tanswer\n\"Got it!\"\tAHA\n\"Open\tA\nShut\"\tB\n\"Hi\" or \"Bye\"\tC\n"),
                 (QStringList{"AHA|\"Got it!\"||", "A|\"Open||", "B|Shut\"||", "C|\"Hi\" or \"Bye\"||"}));
    }

    void aSpreadsheetsQuotesAreRemoved() {
        const QByteArray rows = "clue\tanswer\n\"\"\"Got it!\"\"\"\tAHA\n\"Red, say\"\tHUE\n";
        const QStringList expected{"AHA|\"Got it!\"||", "HUE|Red, say||"};
        QCOMPARE(rowsOf(rows), expected);
        QCOMPARE(rowsOf(QByteArray(rows).replace('\t', ',')), expected);
    }

    void badRowsAreCountedAndTheFirstNamed() {
        const QByteArray rows = "clue,answer\n\"Two\nlines\",A\nRed, say,HUE\nNo answer\n,B\nMarks,?!\n" +
                                QByteArray(300'000, 'x') + ",C\n\"Unclosed,D\nLast,E\n";
        QCOMPARE(rowsOf(rows), (QStringList{"A|Two lines||", "D|\"Unclosed||", "E|Last||"}));
        QCOMPARE(bad_.count, 5);
        QCOMPARE(bad_.firstLine, 4);
        QVERIFY(bad_.firstFault.starts_with("it has more fields than the header"));
    }

    void oneOldLineDoesNotSpoilTheOthers() {
        QCOMPARE(rowsOf("clue,answer\nCafé,A\n\x93Hi\x94,B\n"), (QStringList{"A|Café||", "B|“Hi”||"}));
    }

    void rowsMayStraddleBlocks() {
        for (int shift = 0; shift < 16; ++shift) {
            const QString text = "clue,answer" + QString(shift, ' ') + "\r\n" +
                                 QString("\"é\r\n😀\",A\r\n").repeated(6000) + "bad\r\n";
            for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE}) {
                QCOMPARE(rowsOf(encoded(text, encoding)), QStringList(6000, "A|é 😀||"));
                QCOMPARE(bad_.firstLine, 12'002);
            }
        }
    }

    void refusesWhatIsPastALimit() {
        QCOMPARE(rowsOf(numberedCollection(3), {.clues = 3}).size(), 3);
        CWH_VERIFY_CONTAINS(errorFrom([&] { rowsOf(numberedCollection(4), {.clues = 3}); }),
                            "more than 3 clues");

        const ScratchLibrary scratch;
        QVERIFY(
            QFile::resize(scratch.write("huge.tsv", numberedCollection(3)), CollectionLimits().bytes + 1));
        CWH_VERIFY_CONTAINS(scratch.addAll().skipped.at(0).reason, "limit of 2 GB");
    }

    void readsDates_data() {
        QTest::addColumn<QString>("inText");
        QTest::addColumn<QString>("inField");
        for (const char* text : {"2009-03-14", "abc2009_3_14b", "20090314", "Saturday, March 14, 2009",
                                 "Mar. 14th 2009", "14 March 2009", "14.03.2009", "14/3/2009", "3-14-2009",
                                 "14-Mar-09", "Mar1409", "2009-03-14T08:00:00"})
            QTest::newRow(text) << "2009-03-14"
                                << "2009-03-14";
        QTest::newRow("03/04/2009") << "2009"
                                    << "2009";
        QTest::newRow("39886") << ""
                               << "2009-03-14";
        QTest::newRow("3/14/09") << ""
                                 << "2009-03-14";
        for (const char* text : {"No 2009", "2009-02-30", "March 2009", "Grammar 14, 2009"})
            QTest::newRow(text) << ""
                                << "2009";
        QTest::newRow("120090314") << ""
                                   << "";
    }
    void readsDates() {
        QTEST(dateInText(QTest::currentDataTag()), "inText");
        QTEST(dateInField(QTest::currentDataTag()), "inField");
    }
};

CWH_SUITE(CollectionTest)
#include "collection_test.moc"
