#include "cli/run_cwh.h"

using namespace cwh::test;

class QueensCommandTest : public QObject {
    Q_OBJECT

    Terminal cwh_;

private slots:
    void printsOneOrAll() {
        QCOMPARE(cwh_.run("queens 8").out, "[1,5,8,6,3,7,2,4]\n");
        const QStringList all = cwh_.run("queens 8 --all").lines();
        QCOMPARE(all.size(), 92);
        QCOMPARE(all.first(), "[1,5,8,6,3,7,2,4]");
        QCOMPARE(all.last(), "[8,4,1,3,6,2,7,5]");
        QCOMPARE(cwh_.run("queens 8 --all --unique").lines().size(), 12);
    }

    void counts() {
        const Outcome count = cwh_.run("queens 10 --count");
        QCOMPARE(count.out, "724\n");
        QCOMPARE(count.err, "");
        QCOMPARE(cwh_.run("queens 10 --count --unique --threads 1").out, "92\n");
    }

    void saysWhenThereIsNone() {
        for (const QString arguments : {"2", "3", "3 --all", "2 --count"}) {
            const Outcome none = cwh_.run("queens " + arguments);
            QCOMPARE(none.exit, 1);
            QCOMPARE(none.out, arguments.endsWith("count") ? "0\n" : "");
            CWH_VERIFY_CONTAINS(none.err, "no solution");
        }
    }

    void checks() {
        QCOMPARE(cwh_.run("queens --check 4,2,7,3,6,8,5,1").out, "true\n");
        QCOMPARE(cwh_.run("queens --check [2, 4, 1, 3]").exit, 0);
        const Outcome wrong = cwh_.run("queens --check 1,2,1");
        QCOMPARE(wrong.exit, 1);
        QCOMPARE(wrong.out, "false\n"
                            "columns 1 and 2 share the diagonal X-Y = 0\n"
                            "columns 1 and 3 share row 1\n"
                            "columns 2 and 3 share the diagonal X+Y = 4\n");
    }

    void handlesAMillion() {
        const QByteArray solution = cwh_.run("queens 1000000").out.toUtf8();
        QCOMPARE(solution.count(','), 999'999);
        QCOMPARE(cwh_.run("queens --check -", solution).out, "true\n");
        const Outcome oneRow = cwh_.run("queens --check -", QByteArray("1 ").repeated(1'000'000));
        QCOMPARE(oneRow.exit, 1);
        CWH_VERIFY_CONTAINS(oneRow.err, "only the first 10000");
    }

    void refusesBadInput() {
        for (const QString n : {"0", "-1", "1000001", "99999999999", "eight"})
            CWH_VERIFY_REFUSED(cwh_.run("queens " + n), "from 1 to 1000000, not '" + n);
        CWH_VERIFY_REFUSED(cwh_.run("queens 33 --count"), "from 1 to 32");
        CWH_VERIFY_REFUSED(cwh_.run("queens 33 --all"), "from 1 to 32");
        CWH_VERIFY_REFUSED(cwh_.run("queens 8 --count --threads 0"), "at least 1");
        CWH_VERIFY_REFUSED(cwh_.run("queens 8 --all --count"), "does not go with");
        CWH_VERIFY_REFUSED(cwh_.run("queens 8 --unique"), "goes with --all or --count");
        CWH_VERIFY_REFUSED(cwh_.run("queens 2 4 1 3"), "goes with --check");
        CWH_VERIFY_REFUSED(cwh_.run("queens --check 1,9,2"), "column 2: '9'");
        CWH_VERIFY_REFUSED(cwh_.run("queens --check -1,2"), "column 1: '-1'");
    }
};

CWH_SUITE(QueensCommandTest)
#include "queens_test.moc"
