#include "ui/support/window_driver.h"

#include <QApplication>
#include <QListView>
#include <QTextBrowser>

namespace cwh::test {

class SolvingTest : public QObject {
    Q_OBJECT

private slots:
    void solvesTheSampleWithMouseAndKeys() {
        WindowDriver app;
        QCOMPARE(app.text("summary"), "0 of 8 entries complete");
        const int hello = static_cast<int>(app.items("matches").indexOf("HELLO"));
        QVERIFY(hello >= 0);
        auto* matches = app.find<QAbstractItemView>("matches");
        matches->scrollTo(matches->model()->index(hello, 0));
        app.clickRow("matches", hello);
        QCOMPARE((app.workspace().annotations.merged()[{1, 1}].ghost), "H");
        CWH_VERIFY_CONTAINS(app.find<QTextBrowser>("definition")->toPlainText(), "greeting");
        QTest::mouseDClick(matches->viewport(), Qt::LeftButton, {}, app.centreOfRow("matches", hello));
        QCOMPARE(app.row(1), "#HELLO##");

        for (const char* word : {"aim", "hell", "mate", "total", "each"}) {
            app.press(Qt::Key_Tab);
            app.type(word);
        }
        app.clickCell(4, 0);
        app.type("mime");
        QCOMPARE(app.toast(), "");
        app.clickRow("downClues", 3);
        app.type("eve");
        CWH_VERIFY_CONTAINS(app.toast(), "Solved");
        CWH_VERIFY_CONTAINS(app.text("summary"), "Solved");
    }

    void theBoxSearchesFreelyAndEnterPlaces() {
        WindowDriver app;
        app.press(Qt::Key_F, Qt::ControlModifier);
        app.type("b*ana");
        QVERIFY(app.items("matches").contains("BANANA"));
        app.press(Qt::Key_Return);
        CWH_VERIFY_CONTAINS(app.toast(), "2 Across");
        QCOMPARE(app.document().history().count(), 0);
        app.press(Qt::Key_F, Qt::ControlModifier);
        app.type("c?llo");
        app.press(Qt::Key_Return);
        app.settle();
        QCOMPARE(app.row(1), "#CELLO##");
        QCOMPARE(QApplication::focusWidget(), app.find("grid"));
    }

    void aMalformedPatternKeepsTheLastResults() {
        WindowDriver app;
        app.press(Qt::Key_F, Qt::ControlModifier);
        app.type("hel*");
        const QStringList before = app.items("matches");
        app.type("[");
        CWH_VERIFY_CONTAINS(app.text("echo"), "nclosed [ at 5");
        QCOMPARE(app.items("matches"), before);
        app.press(Qt::Key_Escape);
        QCOMPARE(QApplication::focusWidget(), app.find("grid"));
    }

    void nearMissesStandInForNoMatch() {
        WindowDriver app;
        app.type("heqlo");
        CWH_VERIFY_CONTAINS(app.text("echo"), "one letter off");
        QVERIFY(app.items("matches").contains("HELLO"));
    }

    void anEmptyListSaysHowToSearch() {
        WindowDriver app;
        app.type("h");
        app.settle();
        const auto* definition = app.find<QTextBrowser>("definition");
        CWH_VERIFY_CONTAINS(definition->toPlainText(), "Point at a word");
        app.press(Qt::Key_F, Qt::ControlModifier);
        app.type("qqqqqqq");
        QCOMPARE(app.items("matches"), QStringList());
        QCOMPARE(definition->toPlainText(), "");
        CWH_VERIFY_CONTAINS(definition->placeholderText(), "F1");
    }

    void theCheckListsFaultsAndLeadsToThem() {
        WindowDriver app;
        app.type("jello");
        app.clickCell(7, 0);
        app.click("check");
        QCOMPARE(app.items("faults").size(), 1);
        QVERIFY((app.workspace().annotations.merged()[{1, 1}].fault));
        app.clickRow("faults", 0);
        app.type("h");
        QCOMPARE(app.items("faults").size(), 0);
        QCOMPARE(app.row(1), "#HELLO##");
    }

    void withoutAnswersTheCheckAsksTheDictionary() {
        WindowDriver app;
        app.load("....\n####\n....\n", Mode::Solve);
        app.type("xqzj");
        app.press(Qt::Key_K, Qt::ControlModifier);
        CWH_VERIFY_CONTAINS(app.items("faults").join(' '), "XQZJ");
    }

    void cluesAreEditedInPlace() {
        WindowDriver app;
        app.press(Qt::Key_F2);
        app.type("Hi & <i>bye</i>?");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        QCOMPARE(app.items("acrossClues").first(), "Hi & bye?");
        QCOMPARE(QApplication::focusWidget(), app.find("grid"));
        app.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(app.items("acrossClues").first(), "Friendly greeting");
    }

    void tabTakesClueEditingOnIntoTheDownList() {
        WindowDriver app;
        app.load("..\n..\n", Mode::Solve);
        app.press(Qt::Key_F2);
        for (const char* clue : {"a", "b", "c", "d"}) {
            app.type(clue);
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
        }
        QCOMPARE(app.items("acrossClues") + app.items("downClues"), (QStringList{"a", "b", "c", "d"}));
    }

    void theSolverHidesOnlyWhileSolving() {
        WindowDriver app;
        app.press(Qt::Key_F9);
        QVERIFY(!app.find("solverPanel")->isVisible());
        app.click("editMode");
        QVERIFY(app.find("solverPanel")->isVisible());
    }
};

CWH_SUITE(SolvingTest)

} // namespace cwh::test

#include "solving_test.moc"
