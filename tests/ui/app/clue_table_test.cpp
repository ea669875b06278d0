#include "board/clue_text.h"
#include "ui/support/window_driver.h"

#include <QApplication>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QTableView>
#include <QTemporaryDir>

namespace cwh::test {

class ClueTableTest : public QObject {
    Q_OBJECT

    static constexpr const char* square = "bat\nore\nwen\n";

    static Clue clueNumber(WindowDriver& app, int index) {
        return app.document().puzzle().clue(app.document().slotMap().all().at(index));
    }

    static QString cellText(WindowDriver& app, int row, int column) {
        return app.find<QTableView>("clueTable")->model()->index(row, column).data().toString();
    }

    static void draft(WindowDriver& app) {
        app.press(Qt::Key_D, Qt::ControlModifier | Qt::ShiftModifier);
        app.settle();
    }

    static QString exportDialogText(WindowDriver& app) {
        QString text;
        app.expectDialog([&](QDialog& dialog) {
            for (const QLabel* label : dialog.findChildren<QLabel*>())
                text += label->text();
            dialog.reject();
        });
        app.choose("export");
        return text;
    }

private slots:
    void enterWritesStraightDown() {
        WindowDriver app;
        app.load(square, Mode::Edit);
        app.press(Qt::Key_F3);
        QCOMPARE(app.items("clueTable"), (QStringList{"1A", "4A", "5A", "1D", "2D", "3D"}));
        for (const char* text : {"Club", "Rock & <i>roll</i>", "Cyst", "Knot"}) {
            app.type(text);
            app.press(Qt::Key_Return);
        }
        QCOMPARE(clueNumber(app, 1).text, "Rock &amp; <i>roll</i>");
        QCOMPARE(clueNumber(app, 3).text, "Knot");
        QCOMPARE(app.text("entryName"), "2 Down");
        QCOMPARE(app.text("clueTally"), "4 of 6 clues");
        app.type("Exist");
        app.press(Qt::Key_Up);
        QCOMPARE(clueNumber(app, 4).text, "Exist");
        QCOMPARE(app.text("entryName"), "1 Down");
        app.type("Dropped");
        app.press(Qt::Key_Escape);
        QCOMPARE(clueNumber(app, 3).text, "Knot");
        QCOMPARE(QApplication::focusWidget(), app.find("grid"));
    }

    void theTableFollowsTheGridAndALinkIsOneRow() {
        WindowDriver app;
        app.load("tea\n###\npot\n###\ncup\n", Mode::Edit);
        app.document().edit("", [](Puzzle& puzzle) {
            puzzle.clues[{Direction::Across, {0, 0}}].continued = {{Direction::Across, {2, 0}}};
        });
        app.click("writeClues");
        QCOMPARE(app.items("clueTable"), (QStringList{"1/2A", "3A"}));
        QCOMPARE(cellText(app, 0, 1), "TEAPOT");
        app.type("Brewer");
        app.clickCell(4, 1);
        QCOMPARE(clueNumber(app, 0).text, "Brewer");
        QCOMPARE(clueNumber(app, 0).enumeration, "6");
        QCOMPARE(app.find<QTableView>("clueTable")->currentIndex().row(), 1);
        app.type("a");
        QCOMPARE(cellText(app, 1, 1), "CAP");
    }

    void aSuggestionIsTakenByKeyOrClick() {
        WindowDriver app;
        app.load(square, Mode::Edit);
        app.press(Qt::Key_F3);
        app.settle();
        const QStringList offered = app.items("clueSuggestions");
        app.press(Qt::Key_2, Qt::AltModifier);
        QCOMPARE("2   " + cellText(app, 0, 2), offered.at(1));
        app.clickRow("clueSuggestions", 0);
        QCOMPARE("1   " + cellText(app, 0, 2), offered.at(0));
        QVERIFY(!clueNumber(app, 0).isDraft);
        QCOMPARE(QApplication::focusWidget()->objectName(), "clueEditor");
    }

    void draftingIsOneStepAndNamesWhatItLeft() {
        WindowDriver app;
        app.load("tomsawyer\n#########\nxqzj#cat#\n#########\nd.g######\n", Mode::Edit);
        const Puzzle before = app.document().puzzle();
        draft(app);
        CWH_VERIFY_CONTAINS(
            app.toast(), "Drafted 2 clues. Nothing to suggest for XQZJ (2 Across). 1 answer is unfinished.");
        QCOMPARE(cellText(app, 0, 1) + '|' + cellText(app, 0, 3) + '|' + cellText(app, 0, 4),
                 "TOM SAWYER|3,6|draft");
        QCOMPARE(app.text("entryName"), "2 Across");
        app.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(app.document().puzzle() == before);
    }

    void aDraftIsMarkedUntilTouched() {
        WindowDriver app;
        app.load(square, Mode::Edit);
        draft(app);
        const std::string drafted = clueNumber(app, 0).text;
        app.press(Qt::Key_Return);
        app.press(Qt::Key_Down);
        app.type("Cyst");
        app.press(Qt::Key_Return);
        QCOMPARE(clueNumber(app, 0), Clue{drafted});
        QVERIFY(clueNumber(app, 1).isDraft);
        QCOMPARE(clueNumber(app, 2), Clue{"Cyst"});
        QCOMPARE(app.text("clueTally"), "6 of 6 clues · 4 drafts");

        app.clickCell(1, 0);
        app.type("a");
        QVERIFY(isMissing(clueNumber(app, 1)) && isMissing(clueNumber(app, 3)));
        QVERIFY(clueNumber(app, 4).isDraft);
    }

    void draftsAndTypingSurviveSavingAndAutosaving() {
        const QTemporaryDir folder;
        WindowDriver app;
        app.load(square, Mode::Edit);
        draft(app);
        app.type("Half typed");
        const Puzzle autosaved = app.document().autosave().puzzle;
        QCOMPARE(autosaved.clues.begin()->second, Clue{"Half typed"});
        QVERIFY(hasDrafts(autosaved));
        app.expectFileDialog(folder.filePath("p.ipuz"));
        app.press(Qt::Key_S, Qt::ControlModifier);
        app.expectFileDialog(folder.filePath("p.ipuz"));
        app.choose("open");
        app.settle();
        QVERIFY(app.document().puzzle().clues == autosaved.clues);
        QCOMPARE(app.document().mode(), Mode::Edit);
    }

    void lengthsAreSwitchedOnAndCorrected() {
        WindowDriver app;
        app.load(square, Mode::Edit);
        draft(app);
        app.click("wordLengths");
        QCOMPARE(clueNumber(app, 5).enumeration, "3");
        app.press(Qt::Key_Tab);
        app.type("1 2");
        app.press(Qt::Key_Return);
        QCOMPARE(cellText(app, 0, 1), "B AT");
        app.click("wordLengths");
        QCOMPARE(clueNumber(app, 0).enumeration, "1,2");
        QCOMPARE(clueNumber(app, 5).enumeration, "");
    }

    void checkStatisticsAndExportAgreeAndASolverSeesNothing() {
        WindowDriver app;
        app.load(square, Mode::Edit);
        app.press(Qt::Key_F3);
        app.type("Baseball bat");
        app.press(Qt::Key_Return);
        const QStringList expected{"1 Across: “bat” in the clue gives away BAT",
                                   "5 answers have no clue, starting at 4 Across"};
        app.choose("statistics");
        QCOMPARE(app.items("gridWarnings").replaceInStrings("⚠ ", ""), expected);
        app.click("check");
        QCOMPARE(app.items("faults"), expected);
        app.clickRow("faults", 0);
        QCOMPARE(app.text("entryName"), "1 Across");
        CWH_VERIFY_CONTAINS(exportDialogText(app), expected.first() + ". Check lists 1 more point.");

        app.choose("solveMode");
        QVERIFY(!app.find("cluePanel")->isVisible());
        QCOMPARE(app.items("faults"), QStringList());
        QVERIFY(!exportDialogText(app).contains("BAT"));
    }
};

CWH_SUITE(ClueTableTest)

} // namespace cwh::test

#include "clue_table_test.moc"
