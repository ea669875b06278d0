#include "model/match_model.h"
#include "ui/support/window_driver.h"

#include <QAbstractItemView>
#include <QTextBrowser>

using namespace cwh;
using namespace cwh::test;

class HintsTest : public QObject {
    Q_OBJECT
private slots:
    void theEntrysClueRanksItsMatches() {
        WindowDriver app;
        QCOMPARE(app.items("matches").first(), "HELLO");
        CWH_VERIFY_CONTAINS(remarkOn(app, "HELLO"), "greeting");
        const WordList& words = app.workspace().lexicon.words();
        for (const QString& word : app.items("matches", 10))
            QVERIFY2(!words.flags(words.find(word.toStdString()).value()).searchOnly, qPrintable(word));
    }

    void theMeaningBoxTakesAnotherClueUntilTheCursorLeaves() {
        WindowDriver app;
        app.press(Qt::Key_M, Qt::ControlModifier);
        app.type("large stringed instrument");
        QCOMPARE(app.items("matches").first(), "CELLO");
        app.press(Qt::Key_Escape);
        app.press(Qt::Key_Tab);
        app.press(Qt::Key_Tab, Qt::ShiftModifier);
        QCOMPARE(app.items("matches").first(), "HELLO");
    }

    void wordplayIsListedNearTheTop() {
        WindowDriver app;
        app.load("......\n", Mode::Solve);
        app.press(Qt::Key_M, Qt::ControlModifier);
        app.type("Broken tinsel");
        QVERIFY(app.items("matches", 8).contains("SILENT"));
        CWH_VERIFY_CONTAINS(remarkOn(app, "SILENT"), "anagram of 'tinsel'");
    }

    void eachHintTellsALittleMore() {
        WindowDriver app;
        for (const char* expected : {"noun", "means"}) {
            app.click("hint");
            CWH_VERIFY_CONTAINS(told(app), expected);
            QVERIFY(!told(app).contains("hello", Qt::CaseInsensitive));
            QVERIFY(!app.document().isModified());
        }
        app.press(Qt::Key_H, Qt::ControlModifier);
        CWH_VERIFY_CONTAINS(told(app), "of 2 Across is");
        QCOMPARE(app.row(1).count('.'), 2);
        app.click("hintWord");
        app.settle();
        QCOMPARE(app.row(1), "#HELLO##");
        app.click("hint");
        CWH_VERIFY_CONTAINS(told(app), "Try ");
        QVERIFY(!told(app).contains("2 Across"));
    }

    void aHintWithoutAnswersIsInPencilAndSaysHowSure() {
        WindowDriver app;
        dropAnswers(app);
        app.choose("hintWord");
        CWH_VERIFY_CONTAINS(told(app), "% sure");
        QCOMPARE(app.row(1), "#HELLO##");
        QVERIFY((app.document().grid()[{1, 1}].marks.pencilled));
    }

    void theBoardIsSolvedAroundTheUsersLetters() {
        WindowDriver app;
        dropAnswers(app);
        app.clickCell(1, 3);
        app.type("z");
        app.press(Qt::Key_B, Qt::ControlModifier);
        QCOMPARE(app.items("doubts"), QStringList{"2 Across, letter 3: L is likelier than your Z"});
        QCOMPARE((app.workspace().annotations.merged()[{2, 5}].ghost), "T");
        app.clickRow("doubts", 0);
        app.type("l");
        app.settle();
        app.click("pencilIn");
        QCOMPARE(app.row(1), "#HELLO##");
        app.click("editMode");
        app.settle();
        QVERIFY((!app.workspace().annotations.merged()[{2, 5}].confidence));
    }

private:
    static QString told(WindowDriver& app) {
        app.settle();
        return app.find<QTextBrowser>("hintsTold")->toPlainText();
    }

    static QString remarkOn(WindowDriver& app, const QString& word) {
        const auto row = static_cast<int>(app.items("matches").indexOf(word));
        return app.find<QAbstractItemView>("matches")
            ->model()
            ->index(row, 0)
            .data(MatchModel::RemarkRole)
            .toString();
    }

    static void dropAnswers(WindowDriver& app) {
        Puzzle puzzle = samplePuzzle();
        for (Cell& cell : puzzle.grid)
            if (!cell.given)
                cell.answer.clear();
        app.document().replace(std::move(puzzle), Mode::Solve);
        app.settle();
    }
};

CWH_SUITE(HintsTest)
#include "hints_test.moc"
