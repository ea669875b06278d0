#include "cli/run_cwh.h"

using namespace cwh::test;

class BoardsTest : public QObject {
    Q_OBJECT

    std::optional<Terminal> cwh_;

private slots:
    void init() { QCOMPARE(cwh_.emplace().run("new --sample s.ipuz").exit, 0); }

    void viewsTheSample() {
        QCOMPARE(cwh_->run("view s.ipuz").out, "    0 1 2 3 4 5 6 7\n"
                                               "0  [-,-,-,-,-,t,-,-]\n"
                                               "1  [-,*,e,*,*,o,-,-]\n"
                                               "2  [-,-,*,-,-,*,-,-]\n"
                                               "3  [-,-,*,-,-,*,i,m]\n"
                                               "4  [m,-,h,*,l,*,-,-]\n"
                                               "5  [*,-,-,*,-,-,-,-]\n"
                                               "6  [*,a,*,e,-,-,-,-]\n"
                                               "7  [*,-,-,-,-,-,-,-]\n");
    }

    void addedWordShowsInTheNextView() {
        QCOMPARE(cwh_->run("add s.ipuz hello 1 1 horizontal").exit, 0);
        QCOMPARE(cwh_->run("add s.ipuz [m,i,m,e] 4 0 Vertical").exit, 0);
        const QString board = cwh_->run("view s.ipuz").out;
        QVERIFY(board.contains("1  [-,h,e,l,l,o,-,-]"));
        QVERIFY(board.contains("5  [i,-,-,*,-,-,-,-]"));
    }

    void checksAWord() {
        const Outcome right = cwh_->run("check s.ipuz hello 1 1 horizontal");
        QCOMPARE(right.out, "true\n");
        QCOMPARE(right.exit, 0);
        const Outcome wrong = cwh_->run("check s.ipuz jello 1 1 horizontal");
        QCOMPARE(wrong.out, "false\n");
        QCOMPARE(wrong.exit, 1);
    }

    void withoutAnswersTheDictionaryDecides() {
        cwh_->write("g.txt", ".E..O\n");
        QCOMPARE(cwh_->run("check g.txt jello 0 0 across").out, "true\n");
        QCOMPARE(cwh_->run("check g.txt qeqqo 0 0 across").out, "false\n");
        cwh_->write("list.txt", "qeqqo\n");
        QCOMPARE(cwh_->run("check g.txt qeqqo 0 0 across --words list.txt").out, "true\n");
    }

    void boardPassesOnlyWhenCompleteAndRight() {
        QCOMPARE(cwh_->run("check s.ipuz").exit, 1);
        for (const QString move : {"jello 1 1 across", "aim 3 5 across", "hell 4 2 across", "mate 6 0 across",
                                   "total 0 5 down", "each 1 2 down", "mime 4 0 down", "eve 4 3 down"})
            QCOMPARE(cwh_->run("add s.ipuz " + move).exit, 0);
        const Outcome faulty = cwh_->run("check s.ipuz");
        QCOMPARE(faulty.exit, 1);
        QCOMPARE(faulty.lines().size(), 1);
        CWH_VERIFY_CONTAINS(faulty.out, "row 1, column 1");
        QCOMPARE(cwh_->run("add s.ipuz hello 1 1 across --force").exit, 0);
        QCOMPARE(cwh_->run("check s.ipuz").exit, 0);
    }

    void textGridKeepsItsForm() {
        cwh_->write("plain.grid", "...\n.#.\n");
        cwh_->write("board.txt", cwh_->run("view plain.grid").out.toUtf8());
        QCOMPARE(cwh_->run("add plain.grid cat 0 0 across").exit, 0);
        QCOMPARE(cwh_->run("add board.txt cat 0 0 across").exit, 0);
        QCOMPARE(cwh_->read("plain.grid"), "CAT\n.#.\n");
        QCOMPARE(cwh_->read("board.txt"), "    0 1 2\n0  [c,a,t]\n1  [*,-,*]\n");
    }

    void makesBlankGrids() {
        QCOMPARE(cwh_->run("new b.ipuz").exit, 0);
        QCOMPARE(cwh_->run("view b.ipuz").out.count('*'), 64);
        CWH_VERIFY_REFUSED(cwh_->run("new b.ipuz --size 3x2"), "--force");
        QCOMPARE(cwh_->run("new b.ipuz --size 3x2 --force").exit, 0);
        QCOMPARE(cwh_->run("view b.ipuz").out, "    0 1 2\n0  [*,*,*]\n1  [*,*,*]\n");
        CWH_VERIFY_REFUSED(cwh_->run("new c.ipuz --size 101x5"), "100");
        CWH_VERIFY_REFUSED(cwh_->run("new c.ipuz --size big"), "15x15");
        CWH_VERIFY_REFUSED(cwh_->run("new c.ipuz --size 5x5 --sample"), "does not go with");
        CWH_VERIFY_REFUSED(cwh_->run("new c.docx"), ".ipuz");
        CWH_VERIFY_REFUSED(cwh_->run("new nowhere/c.ipuz"), "nowhere");
    }

    void badAddLeavesTheFile_data() {
        QTest::addColumn<QString>("cause");
        QTest::newRow("hell 1 1 across") << "5";
        QTest::newRow("hallo 1 1 across --force") << "given";
        QTest::newRow("cello 1 1 across") << "row 1, column 1; --force";
        QTest::newRow("h?llo 1 1 across") << "pattern";
        QTest::newRow("hello 1 2 across") << "starts at row 1, column 1";
        QTest::newRow("hello 0 0 across") << "block";
        QTest::newRow("hello 8 1 across") << "from 0 to 7, not '8'";
        QTest::newRow("hello 1 -1 across") << "from 0 to 7, not '-1'";
        QTest::newRow("hello 1 1 sideways") << "direction";
    }

    void badAddLeavesTheFile() {
        QFETCH(QString, cause);
        QCOMPARE(cwh_->run("add s.ipuz hello 1 1 across").exit, 0);
        const QByteArray before = cwh_->read("s.ipuz");
        CWH_VERIFY_REFUSED(cwh_->run(QString("add s.ipuz ") + QTest::currentDataTag()), cause);
        QCOMPARE(cwh_->read("s.ipuz"), before);
    }

    void refusesBadFiles() {
        cwh_->write("empty.txt", "");
        cwh_->write("binary.ipuz", QByteArray("\0\1\2\0\0\3\4\5\6", 9));
        cwh_->write("ragged.txt", "...\n..\n...\n");
        cwh_->write("cut.ipuz", cwh_->read("s.ipuz").first(100));
        for (const QString name : {"missing.ipuz", "empty.txt", "binary.ipuz", "ragged.txt", "cut.ipuz"})
            for (const QString command : {"view %1", "check %1", "play %1", "add %1 cat 0 0 across"})
                CWH_VERIFY_REFUSED(cwh_->run(command.arg(name)), name);
    }

    void failedSaveLeavesTheFile() {
        const QByteArray before = cwh_->read("s.ipuz");
#ifdef Q_OS_UNIX
        // A limit on file size stands in for a full disk.
        CWH_VERIFY_REFUSED(cwh_->shell(R"(ulimit -f 1; "$0" add s.ipuz hello 1 1 across)"), "cannot write");
#endif
        QVERIFY(QFile::setPermissions(cwh_->path("s.ipuz"), QFile::ReadOwner));
        CWH_VERIFY_REFUSED(cwh_->run("add s.ipuz hello 1 1 across"), "read-only");
        QCOMPARE(cwh_->read("s.ipuz"), before);
    }
};

CWH_SUITE(BoardsTest)
#include "boards_test.moc"
