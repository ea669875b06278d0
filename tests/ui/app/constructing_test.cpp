#include "app/personal_list_dialog.h"
#include "board/statistics.h"
#include "model/match_model.h"
#include "ui/support/window_driver.h"

#include <QListWidget>
#include <QScrollBar>
#include <QTemporaryDir>
#include <QTreeWidget>

namespace cwh::test {

class ConstructingTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    /// In an open 2×2, AB leads to a fill, CA fits its crossings but has no fill, and CD blocks a crossing.
    void useFiveWords(WindowDriver& app, Mode mode) {
        writeTo(folder_.filePath("five.txt"), "CD;60\nCA;50\nAB;40\nAC;30\nBD;20\n");
        app.workspace().preferences.set(setting::useShippedWords, false);
        app.workspace().preferences.set(setting::wordLists, {folder_.filePath("five.txt")});
        app.load("..\n..\n", mode);
    }

    static QStringList matchesWith(WindowDriver& app, MatchModel::Role role) {
        const QStringList all = app.items("matches");
        QStringList words;
        for (int row = 0; row < all.size(); ++row)
            if (app.find<QAbstractItemView>("matches")->model()->index(row, 0).data(role).toBool())
                words << all[row];
        return words;
    }

    static void clickIn(QDialog& dialog, const char* name) {
        QTest::mouseClick(dialog.findChild<QWidget*>(name), Qt::LeftButton);
    }

    static void retype(QDialog& dialog, const char* name, const QString& text) {
        auto* field = dialog.findChild<QWidget*>(name);
        QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(field, text);
    }

    static QString chartOf(WindowDriver& app, const char* name) {
        return app.find(name)->accessibleDescription();
    }

private slots:
    void editModeDropsKillersAndMarksFills() {
        WindowDriver app;
        useFiveWords(app, Mode::Edit);
        QCOMPARE(app.items("matches"), (QStringList{"CA", "AB", "AC"}));
        CWH_VERIFY_CONTAINS(app.text("echo"), "3 words; 2 more block a crossing");
        QCOMPARE(matchesWith(app, MatchModel::FillsRole), (QStringList{"AB", "AC"}));
        QTest::keyClick(app.find("showKillers"), Qt::Key_Space);
        QCOMPARE(matchesWith(app, MatchModel::DeadEndRole), (QStringList{"CA", "CD", "BD"}));
    }

    void solveModeOnlyReorders() {
        WindowDriver app;
        useFiveWords(app, Mode::Solve);
        QCOMPARE(app.items("matches"), (QStringList{"CA", "AB", "AC", "CD", "BD"}));
        QCOMPARE(matchesWith(app, MatchModel::FillsRole), QStringList());
        app.click("editMode");
        QCOMPARE(app.items("matches").size(), 3);
    }

    void aFreeSearchIgnoresTheGrid() {
        WindowDriver app;
        useFiveWords(app, Mode::Edit);
        app.press(Qt::Key_F, Qt::ControlModifier);
        app.type("c?");
        QCOMPARE(app.items("matches"), (QStringList{"CD", "CA"}));
    }

    void anEditToACrossingRefreshesTheMatches() {
        WindowDriver app;
        useFiveWords(app, Mode::Edit);
        app.document().edit({}, [](Puzzle& puzzle) { puzzle.grid[{1, 0}].answer = "B"; });
        QCOMPARE(app.items("matches"), (QStringList{"AB", "AC"}));
    }

    void marksFollowTheViewAndLeaveItAlone() {
        WindowDriver app;
        app.load("....\n", Mode::Edit);
        auto* list = app.find<QAbstractItemView>("matches");
        const QModelIndex far = list->model()->index(500, 0);
        QVERIFY(!far.data(MatchModel::FillsRole).toBool());
        list->setCurrentIndex(far);
        const int scrolled = list->verticalScrollBar()->value();
        app.settle();
        QVERIFY(far.data(MatchModel::FillsRole).toBool());
        QCOMPARE(list->currentIndex(), far);
        QCOMPARE(list->verticalScrollBar()->value(), scrolled);
    }

    void aBanAppliesAtOnceAndTheWordIsStillFound() {
        WindowDriver app;
        useFiveWords(app, Mode::Edit);
        app.workspace().lexicon.ban("AB");
        QVERIFY(app.workspace().lexicon.in({}).fillWords().banned == std::vector<std::string>{"AB"});
        QVERIFY(app.items("matches").contains("AB"));
        QCOMPARE(matchesWith(app, MatchModel::FillsRole), QStringList());
    }

    void thePersonalListIsEditedInItsDialogAndPersists() {
        {
            WindowDriver app;
            int filtered = 0;
            app.expectDialog([&](QDialog& dialog) {
                for (const char* word : {"Zezzo", "gone"}) {
                    retype(dialog, "word", word);
                    retype(dialog, "score", "99");
                    QTest::keyClick(dialog.findChild<QWidget*>("word"), Qt::Key_Return);
                }
                clickIn(dialog, "remove");
                retype(dialog, "word", "cello");
                clickIn(dialog, "ban");
                retype(dialog, "filter", "zz");
                filtered = dialog.findChild<QTreeWidget*>("entries")->topLevelItemCount();
                dialog.reject();
            });
            runPersonalListDialog(app.workspace(), &app.window());
            QCOMPARE(filtered, 1);
            QCOMPARE(contentsOf(personalListPath()), "Zezzo;99\ncello;0\n");
            CWH_TRY_VERIFY(app.workspace().lexicon.in({}).list().find("ZEZZO"));
        }
        WindowDriver app(WindowDriver::Start::LaterLaunch);
        const FillWords words = app.workspace().lexicon.in({}).fillWords();
        QCOMPARE(words.list.score(words.list.find("ZEZZO").value_or(WordId())), 99);
        QVERIFY(words.banned == std::vector<std::string>{"CELLO"});
        QVERIFY(words.avoidNearDuplicates && !words.filter.searchOnly);
    }

    void statisticsCountWarnAndNavigate() {
        WindowDriver app;
        app.load("eating\n######\neat#..\n", Mode::Edit);
        app.choose("statistics");
        QCOMPARE(app.text("entryCount"), "3");
        QCOMPARE(app.text("blockCount"), "7");
        QCOMPARE(chartOf(app, "lengthChart"), "2: 1, 3: 1, 6: 1");
        CWH_VERIFY_CONTAINS(chartOf(app, "letterChart"), "A: 2, E: 2, G: 1");
        QVERIFY(app.text("lowestScore").toInt() > 0);
        const QStringList warnings = app.items("gridWarnings");
        CWH_VERIFY_CONTAINS(warnings.first(), "cut off from the rest");
        CWH_VERIFY_CONTAINS(warnings.at(2), "EAT (2 Across) shares a word with EATING (1 Across)");
        app.find<QListWidget>("gridWarnings")->setCurrentRow(2);
        app.clickRow("gridWarnings", 2);
        QCOMPARE(app.workspace().cursor.position(), (Position{2, 0}));
        QVERIFY((app.workspace().annotations.merged()[{0, 5}].lit));
    }

    void statisticsGiveNoAnswerAway() {
        WindowDriver app;
        app.load("eating\n######\neat###\n", Mode::Solve);
        app.choose("statistics");
        QVERIFY(!app.items("gridWarnings").join(' ').contains("EAT"));
        QCOMPARE(chartOf(app, "letterChart"), "");
    }

    void newTakesAnySize() {
        WindowDriver app;
        app.expectDialog([](QDialog& dialog) {
            retype(dialog, "columns", "12");
            retype(dialog, "rows", "3");
            QTest::keyClick(dialog.findChild<QWidget*>("rows"), Qt::Key_Return);
        });
        app.press(Qt::Key_N, Qt::ControlModifier);
        QVERIFY(app.document().grid() == Grid(12, 3));
    }

    void newOffersPatterns() {
        WindowDriver app;
        app.expectDialog([&](QDialog& dialog) {
            clickIn(dialog, "side5");
            app.settle();
            QTest::keyClick(dialog.findChild<QWidget*>("grids"), Qt::Key_Right);
            QTest::keyClick(dialog.findChild<QWidget*>("grids"), Qt::Key_Return);
        });
        app.click("new");
        QCOMPARE(app.document().grid().width(), 5);
        QVERIFY(statisticsOf(app.document().grid()).blocks > 0);
        QVERIFY(lintGrid(app.document().grid()).empty());
    }
};

CWH_SUITE(ConstructingTest)

} // namespace cwh::test

#include "constructing_test.moc"
