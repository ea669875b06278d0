#include "base/error.h"
#include "meanings/cryptic_compiler.h"
#include "meanings/cryptic_tables.h"
#include "small_meanings.h"
#include "support/suite.h"

using namespace cwh;

class CrypticTablesTest : public QObject {
    Q_OBJECT

    Meanings meanings_ = test::meaningsIn(test::smallMeaningsFile());

private slots:
    void aPhraseMayGiveSeveralSignals() {
        SignalStrengths expected{};
        expected[static_cast<std::size_t>(Signal::Reversal)] = 1;
        expected[static_cast<std::size_t>(Signal::Around)] = 2;
        QCOMPARE(signalsOf("ABOUT", meanings_), expected);
        QCOMPARE(signalsOf("ABOU", meanings_), SignalStrengths{});
    }

    void piecesAreFoundFromEitherKindOfTable() {
        const std::vector<StockPiece> pieces = piecesFor("COLD", meanings_);
        QCOMPARE(pieces.size(), 2);
        QCOMPARE(pieces[0].letters, "C");
        QCOMPARE(pieces[0].table, StockPiece::Table::Abbreviations);
        QCOMPARE(pieces[0].rank, 1);
        QCOMPARE(pieces[1].letters, "ICE");
        QCOMPARE(pieces[1].table, StockPiece::Table::Phrases);
    }

    void phrasesKeepTheirSpellingAndOrder() {
        QCOMPARE(phrasesFor("C", meanings_), std::vector<std::string_view>({"one hundred", "cold"}));
    }

    void aWordIsNotItsOwnHomophone() {
        QCOMPARE(soundsLike("ICECREAM", meanings_), std::vector<std::string_view>({"ISCREAM"}));
    }

    void aMalformedLineIsNamed_data() {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        QTest::newRow("no tab") << "pieces/a.tsv"
                                << "AB\tsailor\nTAR sailor"
                                << "pieces/a.tsv, line 2: expected two fields with a tab between them";
        QTest::newRow("empty") << "phrases/a.tsv"
                               << "sailor\tAB|"
                               << "phrases/a.tsv, line 1: '' has no letters";
        QTest::newRow("kind") << "indicators/pun.tsv"
                              << "2\tfunny"
                              << "indicators/pun.tsv, line 1: 'pun' is no kind of indicator";
        QTest::newRow("strength") << "indicators/link.tsv"
                                  << "3\tfor"
                                  << "indicators/link.tsv, line 1: the strength is '3', not 1 or 2";
    }

    void aMalformedLineIsNamed() {
        QFETCH(QString, path);
        QFETCH(QString, text);
        QString message;
        try {
            compileCrypticTables(std::array{CrypticSource{path.toStdString(), text.toStdString()}});
        } catch (const Error& error) {
            message = error.what();
        }
        QTEST(message, "message");
    }
};

CWH_SUITE(CrypticTablesTest)
#include "cryptic_tables_test.moc"
