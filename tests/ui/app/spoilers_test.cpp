#include "ui/support/window_driver.h"

#include <QApplication>
#include <QCheckBox>
#include <QLabel>
#include <QTextBrowser>

namespace cwh::test {

class SpoilersTest : public QObject {
    Q_OBJECT

    static void open(WindowDriver& app, const char* rows, const char* firstClue) {
        app.load(rows, Mode::Solve);
        Puzzle puzzle = app.document().puzzle();
        puzzle.clues[SlotMap(puzzle.grid).all().front().key()] = {firstClue};
        app.document().replace(puzzle, Mode::Solve);
        app.settle();
    }

    static void openPets(WindowDriver& app) { open(app, "KITTEN\n######\nPOODLE\n", "Young cat"); }

    static bool isCovered(WindowDriver& app) {
        return app.items("matches").isEmpty() && app.find("matchCover")->isVisible();
    }

    /// The text of the panel's labels and definition, showing or not, and the letters previewed in the grid.
    static QString everythingSaid(WindowDriver& app) {
        app.settle();
        QString said = app.find<QTextBrowser>("definition")->toPlainText();
        for (const QLabel* label : app.find("solverPanel")->findChildren<QLabel*>())
            said += label->text();
        for (const auto& [at, note] : app.workspace().annotations.merged())
            said += note.ghost;
        return said.toUpper();
    }

private slots:
    void theWordsAreCountedAndShownForOneEntry() {
        WindowDriver app;
        openPets(app);
        app.type("kit");
        QVERIFY(isCovered(app));
        const QString count = app.text("matchCount");
        app.press(Qt::Key_F10);
        QCOMPARE(app.items("matches").first(), "KITTEN");
        QCOMPARE(count, QString("%1 words fit").arg(app.items("matches").size()));
        app.type("t");
        QCOMPARE(app.items("matches").first(), "KITTEN");
        app.press(Qt::Key_Tab);
        QVERIFY(isCovered(app));
        app.press(Qt::Key_Tab, Qt::ShiftModifier);
        QVERIFY(isCovered(app));
        app.click("liftCover");
        QCOMPARE(app.items("matches").first(), "KITTEN");
        QCOMPARE(QApplication::focusWidget(), app.find("grid"));
    }

    void anotherPuzzleIsCoveredAgain() {
        WindowDriver app;
        openPets(app);
        app.press(Qt::Key_F10);
        openPets(app);
        QVERIFY(isCovered(app));
    }

    void nothingLeaksAndEnterPlacesNothing() {
        WindowDriver app;
        openPets(app);
        app.type("kitte");
        app.press(Qt::Key_F, Qt::ControlModifier);
        app.press(Qt::Key_Return);
        QVERIFY(isCovered(app));
        QCOMPARE(app.row(0), "KITTE.");
        QVERIFY(!everythingSaid(app).contains("KITTEN"));
        app.press(Qt::Key_Escape);
        app.type("q");
        QCOMPARE(app.text("matchCount"), "No word fits");
        QVERIFY(isCovered(app));
        QVERIFY(!everythingSaid(app).contains("KITTEN"));
    }

    void aTypedSearchShowsAtOnceButNotTheEntrysAnswer() {
        WindowDriver app;
        openPets(app);
        app.press(Qt::Key_F, Qt::ControlModifier);
        app.type("??????");
        QCOMPARE(app.items("matches", 10).size(), 10);
        QVERIFY(!app.items("matches", 10).contains("KITTEN"));
        app.press(Qt::Key_Escape);
        app.press(Qt::Key_Tab);
        app.press(Qt::Key_M, Qt::ControlModifier);
        app.type("x");
        QVERIFY(!isCovered(app));
        app.press(Qt::Key_Backspace);
        QVERIFY(isCovered(app));
    }

    void onlyPuzzlesWithAnswersAreCovered() {
        WindowDriver app;
        app.type("h");
        QVERIFY(!isCovered(app));
        app.load("......\n", Mode::Solve);
        QVERIFY(!isCovered(app));
        Puzzle locked = app.document().puzzle();
        locked.lock = Lock{"ABCDEF", 1};
        app.document().replace(locked, Mode::Solve);
        QVERIFY(isCovered(app));
        app.load("KITTEN\n", Mode::Edit);
        QCOMPARE(app.items("matches"), QStringList{"KITTEN"});
        app.click("solveMode");
        QVERIFY(isCovered(app));
        QVERIFY(!everythingSaid(app).contains("KITTEN"));
    }

    void aPreferenceShowsThemAlways() {
        WindowDriver app;
        openPets(app);
        app.expectDialog([](QDialog& dialog) {
            QTest::keyClick(dialog.findChild<QCheckBox*>("alwaysShowMatches"), Qt::Key_Space);
            dialog.accept();
        });
        app.choose("preferences");
        QCOMPARE(app.items("matches").value(0), "KITTEN");
        app.clickCell(2, 0);
        QVERIFY(!isCovered(app));
    }

    void aHiddenPanelShowsForOneSearch() {
        WindowDriver app;
        const QWidget* panel = app.find("solverPanel");
        app.press(Qt::Key_F9);
        const std::vector<std::function<void()>> waysBack{
            [&] { app.press(Qt::Key_Escape); }, [&] { app.press(Qt::Key_Return); },
            [&] { app.clickCell(1, 3); }, [&] { app.clickRow("downClues", 0); }};
        for (const auto& goBack : waysBack) {
            app.press(Qt::Key_F, Qt::ControlModifier);
            app.settle();
            QVERIFY(panel->isVisible());
            goBack();
            QVERIFY(!panel->isVisible());
        }
        QVERIFY(!app.workspace().preferences.get(setting::solverWhileSolving));
    }

    void aRebusIsHintedThenNamedThenPlaced() {
        WindowDriver app;
        open(app, "SASHIM\n", "Fish dish");
        app.type("sashi");
        CWH_VERIFY_CONTAINS(app.text("searchNote"), "may hold several letters");
        QVERIFY(!everythingSaid(app).contains("MI"));
        app.press(Qt::Key_F10);
        CWH_VERIFY_CONTAINS(app.text("searchNote"), "SASHIMI fits if one cell holds MI");
        app.press(Qt::Key_F, Qt::ControlModifier);
        app.press(Qt::Key_Down);
        QCOMPARE((app.workspace().annotations.merged()[{0, 5}].ghost), "MI");
        app.press(Qt::Key_Return);
        QCOMPARE((app.document().grid()[{0, 5}].guess), "MI");
        QCOMPARE(app.text("searchNote"), "");
    }
};

CWH_SUITE(SpoilersTest)

} // namespace cwh::test

#include "spoilers_test.moc"
