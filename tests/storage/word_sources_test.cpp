#include "storage/locations.h"
#include "storage/word_sources.h"
#include "support/suite.h"
#include "words/compile.h"

#include <QDir>
#include <QScopeGuard>
#include <QTemporaryDir>

using namespace cwh;
using namespace cwh::test;

class WordSourcesTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;

    QString write(const QString& name, const QByteArray& bytes) {
        writeTo(folder_->filePath(name), bytes);
        return folder_->filePath(name);
    }

    static OpenedWords open(const QStringList& files) {
        return openWords({.shipped = false, .files = files});
    }

    static int scoreOf(const WordList& list, std::string_view word) {
        const auto id = list.find(word);
        return id ? list.score(*id) : -1;
    }

    QFileInfoList cachedFiles() const {
        return QDir(folder_->filePath("cache/crossword-helper/lists")).entryInfoList(QDir::Files);
    }

private slots:
    void init() {
        nameApplication();
        folder_.emplace();
        qputenv("XDG_CACHE_HOME", folder_->filePath("cache").toLocal8Bit());
    }

    void shippedListNeedsNoCache() {
        QVERIFY(openWords({}).list.size() >= 340'000);
        QVERIFY(cachedFiles().isEmpty());
        QVERIFY(!openDefinitions().senses("HELLO").empty());
    }

    void noSourcesGiveAnEmptyList() { QCOMPARE(open({}).list.size(), 0); }

    void laterFilesWin() {
        const QString first = write("first.txt", "cat;10\ndog;20\n");
        const QString second = write("second.txt", "CAT;5\n");
        QCOMPARE(scoreOf(open({first, second}).list, "CAT"), 5);
        QCOMPARE(scoreOf(open({first, second}).list, "DOG"), 20);
        QCOMPARE(scoreOf(open({second, first}).list, "CAT"), 10);
    }

    void aPreferredFileWinsWithABonus() {
        const QString first = write("first.txt", "cat;10\njunk;0\n");
        const QString second = write("second.txt", "CAT;5\n");
        const OpenedWords opened =
            openWords({.shipped = false, .files = {first, second}, .preferred = first});
        QCOMPARE(scoreOf(opened.list, "CAT"), 30);
        QCOMPARE(scoreOf(opened.list, "JUNK"), 0);
        QCOMPARE(opened.reports.front().entries, 2);
        // The same files in the same order of merging must not share its cache.
        QCOMPARE(scoreOf(open({second, first}).list, "CAT"), 10);
    }

    void theShippedListOverridesAFileBeneathIt() {
        const QStringList files{write("mine.txt", "hello;1\nzzyzzq\n")};
        const WordList merged = openWords({.files = files, .beneathShipped = files}).list;
        QCOMPARE(scoreOf(merged, "HELLO"), scoreOf(openWords({}).list, "HELLO"));
        QCOMPARE(scoreOf(merged, "ZZYZZQ"), 50);
    }

    void filesMergeIntoTheShippedList() {
        const WordList merged = openWords({.files = {write("mine.txt", "hello;99\nzzyzzq\n")}}).list;
        QCOMPARE(merged.size(), openWords({}).list.size() + 1);
        QCOMPARE(scoreOf(merged, "HELLO"), 99);
        QCOMPARE(scoreOf(merged, "ZZYZZQ"), 50);
    }

    void reportsTheEncoding_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<Encoding>("encoding");
        QTest::addColumn<int>("line");
        const QString wide = QStringLiteral("\uFEFFfig\r\ncafé\t60");
        QTest::newRow("UTF-8") << wide.toUtf8() << Encoding::Utf8 << 0;
        QTest::newRow("UTF-16") << QByteArray(reinterpret_cast<const char*>(wide.utf16()), 2 * wide.size())
                                << Encoding::Utf16 << 0;
        QTest::newRow("Windows-1252") << QByteArray("fig\rcaf\xE9;60") << Encoding::Windows1252 << 2;
    }

    void reportsTheEncoding() {
        QFETCH(QByteArray, bytes);
        const QString path = write("list.txt", bytes);
        for (const OpenedWords& opened : {open({path}), open({path})}) {
            QCOMPARE(scoreOf(opened.list, "CAFE"), 60);
            QTEST(opened.reports.at(0).encoding, "encoding");
            QTEST(opened.reports.at(0).firstLineNotUtf8, "line");
        }
    }

    void secondUseKeepsTheCacheAndStillReports() {
        const QString path = write("list.txt", "cat;10\n!!!\ndog;20\n???\n");
        QVERIFY(open({path}).isFresh);
        const auto cacheFile = cachedFiles().at(0).filesystemFilePath();
        const auto written = std::filesystem::last_write_time(cacheFile) - std::chrono::hours(1);
        std::filesystem::last_write_time(cacheFile, written);
        const OpenedWords again = open({path});
        QVERIFY(!again.isFresh);
        QCOMPARE(again.reports.at(0).entries, 2);
        QCOMPARE(again.reports.at(0).skipped, 2);
        QCOMPARE(again.reports.at(0).firstSkippedLine, 2);
        QVERIFY(std::filesystem::last_write_time(cacheFile) == written);
    }

    void noticesAnEditThatKeepsSizeAndModificationTime() {
        const QString path = write("list.txt", "cat;10\n");
        const auto modified = std::filesystem::last_write_time(path.toStdString());
        for (int score = 11; score < 16; ++score) {
            writeTo(path, "cat;" + QByteArray::number(score) + "\n");
            std::filesystem::last_write_time(path.toStdString(), modified);
            QCOMPARE(scoreOf(open({path}).list, "CAT"), score);
        }
        QCOMPARE(cachedFiles().size(), 1);
    }

    void rebuildsATruncatedOrDamagedCache() {
        const QString path = write("list.txt", "cat;10\nice cream;20\n");
        const std::vector<WordEntry> expected = entriesOf(open({path}).list);
        const QString cacheFile = cachedFiles().at(0).filePath();
        const QByteArray valid = contentsOf(cacheFile);
        for (qsizetype at = 0; at < valid.size(); at += valid.size() / 40 + 1) {
            QByteArray damaged = valid;
            damaged[at] = static_cast<char>(~damaged[at]);
            for (const QByteArray& bytes : {valid.first(at), damaged}) {
                writeTo(cacheFile, bytes);
                const WordList list = open({path}).list;
                QVERIFY(entriesOf(list) == expected);
                QCOMPARE(scoreOf(list, "ICECREAM"), 20);
            }
        }
    }

    void bypassesACacheThatCannotBeWritten() {
        write("cache", "a file stands where the folder should be");
        QCOMPARE(scoreOf(open({write("list.txt", "cat;10\n")}).list, "CAT"), 10);
    }

    void prunesOldCaches() {
        for (int number = 0; number < 12; ++number)
            open({write(QString::number(number), "cat\n")});
        QCOMPARE(cachedFiles().size(), 8);
    }

    void errorsNameTheFile() {
        for (const QString& path : {folder_->filePath("missing.txt"), folder_->path(), write("empty.txt", ""),
                                    write("binary.txt", QByteArray("\0\1\2\0\0\3\4\5\6", 9))})
            CWH_VERIFY_CONTAINS(errorFrom([&] { open({path}); }), path);
    }

    void dataFolderCanBeMoved() {
        qputenv("CWH_DATA_DIR", folder_->path().toLocal8Bit());
        const auto restore = qScopeGuard([] { qunsetenv("CWH_DATA_DIR"); });
        QCOMPARE(dataFile("x"), folder_->filePath("x"));
        CWH_VERIFY_CONTAINS(errorFrom([] { openWords({}); }), "missing or damaged");
        write(shippedDefinitionsFile, "not definitions");
        CWH_VERIFY_CONTAINS(errorFrom([] { openDefinitions(); }), "missing or damaged");
    }
};

CWH_SUITE(WordSourcesTest)
#include "word_sources_test.moc"
