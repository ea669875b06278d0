#include "run_cwh.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace cwh::test;

class LibraryCommandTest : public QObject {
    Q_OBJECT

    const QString folder_ = "/crossword-helper/library/";

    QString stored(const QString& name = {}) const {
        return qEnvironmentVariable("XDG_DATA_HOME") + folder_ + name;
    }

    static void stock(const Terminal& terminal) {
        terminal.run("new --sample s.ipuz");
        terminal.run("add s.ipuz hello 1 1 across");
        terminal.write("c.csv", "Clue,Answer\nPet,CAT\nRed, say,HUE\nBed\nSmall bed,COT\n");
        terminal.write("notes.txt", "Buy milk\nand some eggs\n");
    }

private slots:
    void cleanup() { QDir(stored()).removeRecursively(); }

    void addsListsAndRemoves() {
        const Terminal terminal;
        stock(terminal);
        const Outcome added = terminal.run("library add .");
        QCOMPARE(added.out, "Added 1 puzzle and 1 collection, with 10 clues; 1 passed over\n");
        CWH_VERIFY_CONTAINS(added.err, "notes.txt: it is not a puzzle");
        CWH_VERIFY_CONTAINS(added.err, "c.csv: 2 rows were left out; the first is line 3");
        QCOMPARE(added.exit, 0);
        QCOMPARE(terminal.run("library add s.ipuz c.csv").out, "Added nothing; 2 already in the library\n");

        QVERIFY(QFile::remove(terminal.path("c.csv")));
        const QStringList lines = terminal.run("library list").lines();
        CWH_VERIFY_CONTAINS(lines.value(0), "/c.csv\tc.csv\t\t\t2 clues\tmissing");
        CWH_VERIFY_CONTAINS(lines.value(1), "/s.ipuz\tFirst Steps\t\t\t8 clues\t21%");
        const QJsonValue items =
            QJsonDocument::fromJson(terminal.run("library list --json").out.toUtf8())["items"];
        QCOMPARE(items[0]["kind"], "collection");
        QCOMPARE(items[0]["missing"], true);
        QCOMPARE(items[1]["width"], 8);
        QCOMPARE(items[1]["progress"]["filled"], 3);

        QCOMPARE(terminal.run("library remove c.csv").out, "Removed 1 file from the library\n");
        const Outcome again = terminal.run("library remove c.csv");
        CWH_VERIFY_CONTAINS(again.err, "c.csv is not in the library");
        QCOMPARE(again.exit, 1);
    }

    void anEmptyLibraryIsNotCreatedByListing() {
        const Terminal terminal;
        QCOMPARE(terminal.run("library list").exit, 0);
        QCOMPARE(terminal.run("library list --json").out, "{\"items\":[]}\n");
        QCOMPARE(terminal.run("library remove x").exit, 1);
        QVERIFY(!QFileInfo::exists(stored()));
    }

    void refusesBadInput() {
        const Terminal terminal;
        QCOMPARE(terminal.run("library add .").exit, 1);
        stock(terminal);
        CWH_VERIFY_REFUSED(terminal.run("library"), "Usage: cwh library add");
        CWH_VERIFY_REFUSED(terminal.run("library ad s.ipuz"), "no action 'ad'");
        CWH_VERIFY_REFUSED(terminal.run("library add"), "name a file");
        CWH_VERIFY_REFUSED(terminal.run("library list s.ipuz"), "takes no path");
        CWH_VERIFY_REFUSED(terminal.run("library add notes.txt"), "not a puzzle");
        CWH_VERIFY_REFUSED(terminal.run("library add s.ipuz nothing.puz"), "nothing.puz");
        QCOMPARE(terminal.run("library list").out, "");
    }

    void mendsDamageAsItGoes() {
        const Terminal terminal;
        stock(terminal);
        terminal.run("library add s.ipuz");
        const QString listed = terminal.run("library list").out;
        for (const auto& [name, message] :
             {std::pair{"progress.sqlite", "set aside"}, {"index.sqlite", "1 file again"}}) {
            writeTo(stored(name), QByteArray(5000, 'x'));
            const Outcome outcome = terminal.run("library list");
            CWH_VERIFY_CONTAINS(outcome.err, message);
            QCOMPARE(outcome.out, listed);
            QCOMPARE(terminal.run("library list").err, "");
        }
    }

    void aFailedWriteLosesNothing() {
        const Terminal terminal;
        stock(terminal);
        terminal.run("library add s.ipuz");
        terminal.write("big.csv", "clue,answer\n" + QByteArray("Small bed,COT\n").repeated(200'000));
        CWH_VERIFY_REFUSED(terminal.shell(R"(ulimit -f 1000; "$0" library add big.csv)"), "index.sqlite");
        const Outcome listed = terminal.run("library list");
        QCOMPARE(listed.lines().size(), 1);
        QCOMPARE(listed.err, "");
    }
};

CWH_SUITE(LibraryCommandTest)
#include "library_test.moc"
