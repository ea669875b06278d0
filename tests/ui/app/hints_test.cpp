#include "app/file_actions.h"
#include "base/spelling.h"
#include "model/match_model.h"
#include "ui/support/window_driver.h"
#include "words/matcher.h"

#include <QAbstractButton>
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
        const WordList& words = app.workspace().lexicon.in({}).list();
        for (const QString& word : app.items("matches", 10))
            QVERIFY2(!words.flags(words.find(gridForm(word.toStdString())).value()).searchOnly,
                     qPrintable(word));
    }

    void theBarIsTheProbability() {
        WindowDriver app;
        app.press(Qt::Key_F, Qt::ControlModifier);
        app.type("?????:thing");
        app.settle();
        const QAbstractItemModel* matches = app.find<QAbstractItemView>("matches")->model();
        Lexicon& lexicon = app.workspace().lexicon;
        const float best = ClueRanker(lexicon.in({}).list(), lexicon.meanings(), "thing")
                               .rank(parsePattern("?????"), lexicon.filter(), 1)
                               .front()
                               .probability;
        QVERIFY(best < 0.9F);
        QVERIFY(std::abs(matches->index(0, 0).data(MatchModel::MeritRole).toFloat() - best) < 0.01F);
        CWH_VERIFY_CONTAINS(matches->index(0, 0).data(Qt::ToolTipRole).toString(), "% likely");
    }

    void thePuzzlesEnumerationGivesTheBreaksAndPhrasesKeepTheirSpaces() {
        WindowDriver app;
        app.load("........\n", Mode::Solve);
        app.document().edit("Clue", [&](Puzzle& puzzle) {
            puzzle.clues[SlotMap(puzzle.grid).all().front().key()] = {"Frozen dessert", "3,5"};
        });
        app.settle();
        QCOMPARE(app.items("matches").first(), "ICE CREAM");
        app.press(Qt::Key_F, Qt::ControlModifier);
        app.press(Qt::Key_Return);
        QCOMPARE(app.row(0), "ICECREAM");
    }

    void aTypedEnumerationNarrowsTheWholeSearch() {
        WindowDriver app;
        app.press(Qt::Key_F, Qt::ControlModifier);
        app.type("*");
        app.press(Qt::Key_M, Qt::ControlModifier);
        app.type("Frozen dessert (3,5)");
        CWH_VERIFY_CONTAINS(app.text("echo"), "8 letters");
        QVERIFY(!app.items("matches").contains("FROZE"));
    }

    void theSearchOnlyTierIsFoldedUnderACount() {
        WindowDriver app;
        const WordList& words = app.workspace().lexicon.in({}).list();
        const auto countOf = [&](const WordFilter& filter) {
            return match(words, parsePattern("z???"), filter).count;
        };
        const int usual = countOf({.searchOnly = false});
        app.press(Qt::Key_F, Qt::ControlModifier);
        app.type("z???");
        QCOMPARE(app.items("matches", 1000).size(), usual);
        CWH_VERIFY_CONTAINS(app.find<QAbstractButton>("fold")->text(),
                            QString(" %1 more").arg(countOf({}) - usual));
        app.click("fold");
        app.settle();
        QCOMPARE(app.items("matches", 1000).size(), countOf({}));
        QCOMPARE(app.find<QAbstractItemView>("matches")->indexAt({1, 1}).row(), usual);

        app.click("fold");
        app.press(Qt::Key_F, Qt::ControlModifier);
        app.type("mcmxliv");
        QCOMPARE(app.items("matches"), QStringList{"MCMXLIV"});
        QVERIFY(!app.find("fold")->isVisible());
    }

    void theMeaningBoxTakesAnotherClueUntilTheCursorLeaves() {
        WindowDriver app;
        app.press(Qt::Key_M, Qt::ControlModifier);
        app.type("large stringed instrument");
        QVERIFY(app.items("matches", 10).contains("CELLO"));
        app.press(Qt::Key_Escape);
        app.press(Qt::Key_Tab);
        app.press(Qt::Key_Tab, Qt::ShiftModifier);
        QCOMPARE(app.items("matches").first(), "HELLO");
    }

    void wordplayIsListedNearTheTop() {
        WindowDriver app;
        app.load("......\n", Mode::Solve);
        app.press(Qt::Key_M, Qt::ControlModifier);
        app.type("Broken tinsel (6)");
        QVERIFY(app.items("matches", 8).contains("SILENT"));
        CWH_VERIFY_CONTAINS(remarkOn(app, "SILENT"), "anagram of 'tinsel'");
    }

    void eachHintTellsALittleMore() {
        WindowDriver app;
        for (const char* expected : {"noun", "means"}) {
            app.click("hint");
            CWH_VERIFY_CONTAINS(told(app), expected);
            QVERIFY(!told(app).contains("hello", Qt::CaseInsensitive));
            QCOMPARE(app.document().history().count(), 0);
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

    void hintsForACrypticMarkItsWordsStepByStep() {
        WindowDriver app;
        app.window().files().openIncluded("7-first-cryptic.ipuz");
        app.settle();
        app.clickCell(0, 9);
        const auto marks = [&] {
            return app.workspace().annotations.marksOn("Adept historian displays profundity");
        };
        app.press(Qt::Key_H, Qt::ControlModifier);
        QCOMPARE(told(app), "5 Across is defined by “profundity”.");
        QCOMPARE(marks(), (std::vector<ClueMark>{{{25, 35}, ClueMark::Role::Definition}}));
        app.click("hintIndicator");
        QVERIFY(told(app).startsWith("The indicator in 5 Across is “displays”."));
        app.clickCell(0, 1);
        app.clickCell(0, 9);
        QCOMPARE(marks().size(), 2);

        app.window().files().openIncluded("5-quick-lattice.ipuz");
        app.settle();
        QVERIFY(marks().empty());
        app.press(Qt::Key_H, Qt::ControlModifier);
        QVERIFY(app.find<QAbstractButton>("hintKind")->isVisible());
        QVERIFY(!app.find<QAbstractButton>("hintIndicator")->isVisible());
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
