#include "model/included_puzzles.h"
#include "ui/support/window_driver.h"

#include <QAction>
#include <QLabel>
#include <QTextBrowser>

using namespace cwh;
using namespace cwh::test;

class WhyTest : public QObject {
    Q_OBJECT

    static Puzzle openCryptic(WindowDriver& app, const char* firstClue = "Beer returned fit for a king (5)") {
        app.load("REGAL\n#####\nNIECE\n", Mode::Solve);
        Puzzle puzzle = app.document().puzzle();
        puzzle.about.title = "A cryptic";
        puzzle.clues[{Direction::Across, {0, 0}}] = {firstClue};
        puzzle.clues[{Direction::Across, {2, 0}}] = {"Annie celebrates, hugging relative (5)"};
        app.document().replace(puzzle, Mode::Solve);
        app.settle();
        return puzzle;
    }

    static QString marks(WindowDriver& app) {
        app.settle();
        return app.find("entryClue")->accessibleDescription();
    }

    static QString explanation(WindowDriver& app) {
        app.settle();
        return app.find("explanation")->accessibleDescription();
    }

    static bool isTicked(WindowDriver& app) { return app.find<QAction>("cryptic")->isChecked(); }

private slots:
    void onlyTheIncludedCrypticIsRecognised() {
        WindowDriver app;
        app.settle();
        for (const QString& name : includedNames())
            QCOMPARE(recogniseStyle(includedPuzzle(name), app.workspace().lexicon.meanings()) ==
                         ClueStyle::Cryptic,
                     name.contains("cryptic"));
    }

    void matchesMarkTheClueOnceTheyAreShown() {
        WindowDriver app;
        openCryptic(app);
        QCOMPARE(marks(app), "");
        QVERIFY(!app.find("clueKey")->isVisible());
        app.press(Qt::Key_F10);
        QCOMPARE(app.items("matches").first(), "REGAL");
        CWH_VERIFY_CONTAINS(app.find<QTextBrowser>("definition")->toPlainText(), "reversed (returned)");
        QCOMPARE(marks(app), "Fodder: Beer. Indicator: returned. Definition: fit for a king.");
        QVERIFY(app.find("clueKey")->isVisible());
        app.press(Qt::Key_Tab);
        app.press(Qt::Key_Tab, Qt::ShiftModifier);
        QCOMPARE(marks(app), "");
    }

    void whyExplainsOnlyTheLettersThatShow() {
        WindowDriver app;
        openCryptic(app);
        QVERIFY(!app.find("askWhy")->isVisible());
        app.choose("why");
        CWH_VERIFY_CONTAINS(explanation(app), "Fill in or reveal 1 Across");
        app.type("royal");
        CWH_VERIFY_CONTAINS(explanation(app), "to have 1 Across explained");
        app.click("askWhy");
        CWH_VERIFY_CONTAINS(explanation(app), "ROYAL");
        QVERIFY(!explanation(app).contains("REGAL"));

        app.choose("revealEntry");
        QCOMPARE(marks(app), "");
        app.press(Qt::Key_Y, Qt::ControlModifier | Qt::ShiftModifier);
        CWH_VERIFY_CONTAINS(explanation(app), "Definition: fit for a king\nWordplay: LAGER");
        CWH_VERIFY_CONTAINS(marks(app), "Indicator: returned.");

        app.choose("revealGrid");
        app.clickCell(2, 1);
        CWH_VERIFY_CONTAINS(explanation(app), "NIECE hidden in");
        app.click("closeDrawer");
        QCOMPARE(marks(app), "");
    }

    void anEnumerationThatDoesNotFitIsNamed() {
        WindowDriver app;
        openCryptic(app, "Beer returned fit for a king (2,4)");
        CWH_VERIFY_CONTAINS(app.text("searchNote"), "adds up to 6");
        app.choose("revealEntry");
        app.choose("why");
        CWH_VERIFY_CONTAINS(explanation(app), "adds up to 6, but the entry has 5 letters");
    }

    void theChosenStyleStaysWithThePuzzle() {
        WindowDriver app;
        const Puzzle puzzle = openCryptic(app);
        QVERIFY(isTicked(app));
        app.press(Qt::Key_F10);
        app.choose("cryptic");
        QCOMPARE(marks(app), "");
        openCryptic(app, "Glare is terribly stately (5)");
        QVERIFY(isTicked(app));
        app.document().replace(puzzle, Mode::Solve);
        QVERIFY(!isTicked(app));
        QCOMPARE(app.workspace().words().knowledge().style, ClueStyle::Plain);
    }
};

CWH_SUITE(WhyTest)
#include "why_test.moc"
