#include "ui/app/fill_driver.h"

#include <QInputDialog>

namespace cwh::test {
namespace {

constexpr const char* openCorners = "#....\n.....\n.....\n.....\n....#\n";
constexpr const char* ringWithCat = "CAT..\n.###.\n.###.\n.###.\n.....\n";
constexpr const char* deadEnd = "QZX..\n.###.\n.###.\n.###.\n.....\n";

} // namespace

class FillTest : public QObject {
    Q_OBJECT

private slots:
    void proposesInPaleLettersAndAcceptsInOneStep() {
        FillDriver app(ringWithCat);
        app.click("fill");
        app.stopAtFirstFill();
        QCOMPARE(app.row(0), "CAT..");
        QCOMPARE(app.paleLetters(), 13);
        CWH_VERIFY_CONTAINS(app.text("fillHeadline"), "Mean score");
        QCOMPARE(app.items("fillList").size(), 4);
        const QString top = "CAT" + app.noteAt({0, 3}).ghost + app.noteAt({0, 4}).ghost;

        app.click("acceptFill");
        QCOMPARE(app.row(0), top);
        QCOMPARE(app.text("summary"), "4 of 4 entries complete");
        QCOMPARE(app.paleLetters(), 0);
        app.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(app.row(0), "CAT..");
        QCOMPARE(app.steps(), 0);
    }

    void anotherDiffersAndAnEditWithdraws() {
        FillDriver app(openCorners);
        app.propose();
        const CellNotes first = app.workspace().annotations.merged();
        app.click("anotherFill");
        app.stopAtFirstFill();
        QVERIFY(app.workspace().annotations.merged() != first);
        app.type(app.noteAt({0, 1}).ghost == "S" ? "t" : "s");
        QCOMPARE(app.paleLetters(), 0);
        QVERIFY(!app.find("fillHeadline")->isVisible());
    }

    void fillsOnlyTheSelectedRegion() {
        FillDriver app(openCorners);
        auto* grid = app.find<GridView>("grid");
        QTest::mousePress(grid, Qt::LeftButton, {}, grid->cellRect({1, 0}).center());
        QTest::mouseMove(grid, grid->cellRect({1, 4}).center());
        QTest::mouseRelease(grid, Qt::LeftButton, {}, grid->cellRect({1, 4}).center());
        QCOMPARE(app.workspace().cursor.region().size(), 5U);
        app.press(Qt::Key_Down, Qt::ShiftModifier);
        app.propose();
        QCOMPARE(app.paleLetters(), 10);
        app.press(Qt::Key_Return, Qt::ControlModifier);
        QVERIFY(!app.row(2).contains('.'));
        QCOMPARE(app.row(3), ".....");
    }

    void aKeptEntrySurvivesAnotherAndABannedOneGoes() {
        FillDriver app(ringWithCat);
        app.propose();
        app.chooseByRightClick({4, 2}, "keepEntry");
        const QString kept = app.row(4);
        QVERIFY(!kept.contains('.'));
        QCOMPARE(app.paleLetters(), 8);
        app.click("anotherFill");
        app.stopAtFirstFill();
        app.clickCell(2, 0);
        const std::string banned = app.selectedWord();
        app.chooseByRightClick({2, 0}, "banEntry");
        app.settle();
        QVERIFY(app.selectedWord() != banned);
        QVERIFY(std::ranges::count(app.workspace().lexicon.in({}).fillWords().banned, banned) == 1);
        QCOMPARE(app.row(4), kept);
        app.workspace().lexicon.forget(banned);
    }

    void aBanAfterAcceptingChangesNoTypedLetter() {
        FillDriver app(ringWithCat);
        app.propose();
        app.click("acceptFill");
        app.clickCell(2, 0);
        const std::string banned = app.selectedWord();
        app.press(Qt::Key_B, ctrlShift);
        app.stopAtFirstFill();
        app.click("acceptFill");
        QVERIFY(app.selectedWord() != banned);
        QVERIFY(app.row(0).startsWith("CAT"));
        QCOMPARE(app.text("summary"), "4 of 4 entries complete");
        app.workspace().lexicon.forget(banned);
    }

    void addsAnEntryToThePersonalList() {
        FillDriver app("ZQXJK\n.####\n");
        app.expectDialog([](QDialog& dialog) {
            dynamic_cast<QInputDialog&>(dialog).setIntValue(77);
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        app.chooseByRightClick({0, 2}, "scoreEntry");
        const WordList& words = app.workspace().lexicon.in({}).list();
        CWH_TRY_VERIFY(words.find("ZQXJK").has_value());
        QCOMPARE(words.score(words.find("ZQXJK").value_or(WordId())), 77);
        app.workspace().lexicon.forget("ZQXJK");
    }

    void lightsTheConflictAndAppliesARepairInOneStep() {
        FillDriver app(deadEnd);
        app.click("fill");
        CWH_VERIFY_CONTAINS(app.text("fillHeadline"), "1 Across");
        QVERIFY(app.noteAt({0, 4}).lit);
        QVERIFY(!app.noteAt({4, 2}).lit);
        QVERIFY(!app.items("fillList").isEmpty());
        app.pointAt("fillList", 0);
        CWH_TRY_VERIFY(app.paleLetters() > 0);
        QCOMPARE(app.steps(), 0);
        app.clickRow("fillList", 0);
        QVERIFY(!hasGaps(app.document().grid()));
        app.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(app.row(0), "QZX..");
        QCOMPARE(app.steps(), 0);
    }

    void namesASlotThatIsTooLong() {
        FillDriver app(".....\n");
        QTemporaryFile list;
        app.useOnly(list, "CAT;50\nDOG;50\n");
        app.click("fill");
        CWH_VERIFY_CONTAINS(app.text("fillHeadline"), "1 Across has 5 letters");
    }

    void aStoppedSearchIsNotCalledImpossible() {
        const QByteArray blank = QByteArray(12, '.').append('\n').repeated(12);
        FillDriver app(blank.constData());
        app.session().start();
        app.session().stop();
        CWH_VERIFY_CONTAINS(app.text("fillHeadline"), "Stopped");
        QCOMPARE(app.count([](const CellNote& note) { return note.lit; }), 0);
        QVERIFY(!app.text("fillable").contains("Not fillable"));
    }

    void checksTheGridWhileEditing() {
        FillDriver app("QUI.K\n.####\n");
        QTemporaryFile list;
        app.useOnly(list, "QUICK;50\nQI;50\n");
        QVERIFY(app.saysFillable("✓ Fillable"));
        QCOMPARE(app.noteAt({0, 3}).ghost, "C");
        QVERIFY(app.noteAt({0, 3}).faint && app.noteAt({0, 3}).tight);
        app.clickCell(0, 3);
        app.type("u");
        app.clickCell(1, 0);
        app.press(Qt::Key_Up);
        app.type("k");
        QVERIFY(app.saysFillable("Not fillable"));
        app.choose("watchFill");
        QCOMPARE(app.text("fillable"), "");
    }

    void inSolveModeItFillsAroundTheGuessesOfAPuzzleWithNoAnswers() {
        FillDriver app(ringWithCat, Mode::Solve);
        app.click("fill");
        CWH_VERIFY_CONTAINS(app.toast(), "Edit mode");
        app.load(openCorners, Mode::Solve);
        app.type("cat");
        app.propose();
        app.click("acceptFill");
        QVERIFY(app.row(0).startsWith("#CAT"));
        QVERIFY(!app.row(3).contains('.'));
        QVERIFY(
            std::ranges::all_of(app.document().grid(), [](const Cell& cell) { return cell.answer.empty(); }));
    }
};

CWH_SUITE(FillTest)

} // namespace cwh::test

#include "fill_test.moc"
