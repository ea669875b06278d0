#include "kit/action_list.h"
#include "model/match_model.h"
#include "services/list_choice.h"
#include "ui/app/fill_driver.h"

#include <QCheckBox>
#include <QScopeGuard>
#include <QSpinBox>
#include <QTemporaryDir>

namespace cwh::test {

class PolishTest : public QObject {
    Q_OBJECT

    static constexpr const char* ring = "CAT\nO#O\nWET\n";

    /// CAT, COW, TOT and WET make the ring.
    struct RingDriver : FillDriver {
        explicit RingDriver(const char* rows = ring) : FillDriver(rows) {
            useOnly(list, "CAT;60\nCOW;55\nTOT;30\nWET;50\nTIT;42\nTOB;41\nWEB;58\nCUT;45\n");
        }
        QStringList rows(const char* name) {
            QStringList spoken;
            const auto* view = find<ActionList>(name);
            settle();
            for (int row = 0; row < view->count(); ++row)
                spoken << view->item(row)->data(Qt::AccessibleTextRole).toString().replace(QChar::Nbsp, ' ');
            return spoken;
        }
        QString letters() { return row(0) + row(1) + row(2); }
        void selectTo(Position from, Position to) {
            clickCell(from.row, from.col);
            auto* grid = find<GridView>("grid");
            QTest::mouseClick(grid, Qt::LeftButton, Qt::ShiftModifier, grid->cellRect(to).center());
        }

        QTemporaryFile list;
    };

    static void clickIn(QDialog& dialog, const char* name) {
        QTest::mouseClick(dialog.findChild<QWidget*>(name), Qt::LeftButton, {}, {8, 8});
    }

private slots:
    void theWeakestEntriesStayListedAndFollowEdits() {
        RingDriver app("CAT\nO#O\nWE.\n");
        app.workspace().lexicon.ban("TOB");
        app.propose();
        app.click("acceptFill");
        app.workspace().lexicon.forget("TOB");
        QCOMPARE(app.rows("weakestEntries"),
                 (QStringList{"30 TOT 2 Down", "50 WET 3 Across", "55 COW 1 Down", "60 CAT 1 Across"}));
        QCOMPARE(app.text("reviewHeadline"), "Mean score 48.8 · lowest 30");
        app.clickRow("weakestEntries", 0);
        QCOMPARE(app.text("entryName"), "2 Down");
        QCOMPARE(app.find<QAbstractItemView>("matches")->model()->index(0, 0).data(MatchModel::ScoreRole),
                 30);
        app.type("tz");
        QCOMPARE(app.rows("weakestEntries").first(), "– TZT 2 Down · in no list");
        app.click("solveMode");
        QVERIFY(!app.find("weakestEntries")->isVisible());
    }

    void anAlternativeIsPreviewedAndAppliedInOneStep() {
        RingDriver app;
        app.click("fill");
        app.clickRow("weakestEntries", 0);
        QCOMPARE(app.rows("alternatives"),
                 (QStringList{"42 TIT changes no other word", "41 TOB WET → WEB 58"}));
        app.pointAt("alternatives", 1);
        CWH_TRY_COMPARE(app.noteAt({2, 2}).ghost, "B");
        QCOMPARE(app.paleLetters(), 1);
        app.clickRow("alternatives", 1);
        QCOMPARE(app.letters(), "CATO#OWEB");
        QCOMPARE(app.rows("weakestEntries").first(), "41 TOB 2 Down");
        QCOMPARE(app.steps(), 1);
        app.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(app.letters(), "CATO#OWET");
        app.chooseByRightClick({1, 0}, "entryAlternatives");
        app.settle();
        CWH_VERIFY_CONTAINS(app.text("alternativesHeading"), "In place of COW");
    }

    void aFullSelectionIsRefilledOrDeleted() {
        RingDriver app;
        app.selectTo({1, 1}, {2, 2});
        app.press(Qt::Key_Delete);
        QCOMPARE(app.letters(), "CATO#.W..");
        app.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(app.steps(), 0);
        app.propose();
        QCOMPARE(app.letters(), "CATO#OWET");
        app.click("acceptFill");
        QVERIFY(app.letters() == "CATO#IWET" || app.letters() == "CATO#OWEB");
        QCOMPARE(app.steps(), 1);
    }

    void aRefillKeepsATypedWord() {
        RingDriver app("...\nO#O\nWET\n");
        app.type("cut");
        app.document().edit({}, [](Puzzle& puzzle) { puzzle.grid[{1, 2}].answer.clear(); });
        app.propose();
        app.click("acceptFill");
        app.selectTo({0, 1}, {2, 2});
        app.propose();
        app.click("acceptFill");
        QCOMPARE(app.row(0), "CUT");
    }

    void aBannedWordInTheGridIsFlagged() {
        RingDriver app;
        const auto unban = qScopeGuard([&] { app.workspace().lexicon.forget("WET"); });
        app.workspace().lexicon.ban("WET");
        QVERIFY(app.noteAt({2, 1}).fault && !app.noteAt({0, 1}).fault);
        QCOMPARE(app.noteAt({2, 1}).tip, "WET is banned");
        app.click("fill");
        QCOMPARE(app.rows("weakestEntries").first(), "✕ WET 3 Across · banned");
        QCOMPARE(app.text("reviewWarning"), "1 banned word is in the grid.");
        app.click("solveMode");
        QVERIFY(!app.noteAt({2, 1}).fault);
    }

    void theMinimumScoreGovernsFillsButNotSearches() {
        RingDriver app("CAT\nO#O\nWET\n");
        app.clickCell(1, 2);
        app.press(Qt::Key_Delete);
        app.propose();
        auto* minimum = app.find<QSpinBox>("minScore");
        minimum->selectAll();
        QTest::keyClicks(minimum, "50\r");
        app.settle();
        CWH_VERIFY_CONTAINS(app.text("fillHeadline"), "TIT fits, but is under the minimum score");
        QCOMPARE(app.items("matches"), (QStringList{"TIT", "TOT"}));
        CWH_VERIFY_CONTAINS(app.items("fillList").join(" "), "Allow scores down to");
        app.clickRow("fillList", static_cast<int>(app.items("fillList").size()) - 1);
        QCOMPARE(app.text("reviewWarning"), "1 entry is under the minimum score.");
    }

    void listsAreRankedAndOneIsPreferred() {
        const QTemporaryDir folder;
        const QString first = folder.filePath("first.txt");
        const QString second = folder.filePath("second.txt");
        writeTo(first, "CAT;45\nDOG;40\n");
        writeTo(second, "CAT;10\nEMU;55\n");
        FillDriver app("...\n");
        Preferences& preferences = app.workspace().preferences;
        preferences.set(setting::useShippedWords, false);
        preferences.set(setting::wordLists, {first, second});
        const auto after = [&](std::vector<const char*> clicks) {
            app.expectDialog([&](QDialog& dialog) {
                for (const char* name : clicks)
                    clickIn(dialog, name);
                dialog.accept();
            });
            app.choose("wordLists");
            app.settle();
            const WordList& list = app.workspace().words().list();
            return list.score(list.find("CAT").value());
        };
        QCOMPARE(after({}), 10);
        QCOMPARE(after({"moveDown", "moveDown"}), 45);
        QCOMPARE(listsByRank(preferences), (QStringList{first, QString(), second}));
        QCOMPARE(after({"preferred"}), 65);
        app.click("fill");
        app.settle();
        QCOMPARE(app.selectedWord(), "CAT");
        QCOMPARE(after({"remove"}), 10);
        QCOMPARE(preferences.get(setting::preferredList), "");
    }

    void otherPanelsLeaveTheProposalAlone() {
        RingDriver app("CAT\nO#.\nWET\n");
        app.propose();
        for (const Qt::Key panel : {Qt::Key_T, Qt::Key_K}) {
            app.press(panel, Qt::ControlModifier);
            QVERIFY(!app.find("fillList")->isVisible());
            QCOMPARE(app.paleLetters(), 1);
            app.click(panel == Qt::Key_T ? "closeDrawer" : "fill");
            QVERIFY(app.find("fillList")->isVisible());
            QCOMPARE(app.paleLetters(), 1);
        }
        app.press(Qt::Key_T, Qt::ControlModifier);
        app.type("z");
        QVERIFY(!app.session().hasProposal() && app.find("statisticsPanel")->isVisible());
    }

    void aRightClickInASelectionTakesTheClickedEntry() {
        RingDriver app;
        app.selectTo({0, 0}, {2, 1});
        app.chooseByRightClick({2, 1}, "entryAlternatives");
        QCOMPARE(app.find<QAction>("banEntry")->text(), "Ba&n WET and Refill");
        QCOMPARE(app.workspace().cursor.region().size(), 6U);
        app.chooseByRightClick({1, 2}, "entryAlternatives");
        QVERIFY(app.workspace().cursor.region().empty());
    }

    void aRebusEntrysUnusableMatchIsNamed() {
        RingDriver app("C.\n#.\n");
        app.workspace().lexicon.ban("COW");
        const auto unban = qScopeGuard([&] { app.workspace().lexicon.forget("COW"); });
        app.document().edit({}, [](Puzzle& puzzle) {
            puzzle.grid[{0, 0}].answer = "CO";
            puzzle.grid[{1, 1}].answer = "ET";
        });
        app.click("fill");
        app.settle();
        QCOMPARE(app.items("matches"), QStringList{"COW"});
        CWH_VERIFY_CONTAINS(app.text("fillHeadline"), "1 Across has no usable word: COW fits, but is banned");
    }

    void aRowKeepsAllItsTextAtEveryWidth() {
        const WindowDriver themed;
        ActionList list("rows", {});
        const QString text = "Add a block at letter 4 of 1 Across, with symmetry";
        list.add(text, [] {});
        list.show();
        const QFontMetrics metrics = list.fontMetrics();
        constexpr int padding = 14;
        for (int width = 150; width < 400; ++width) {
            list.resize(width, 300);
            QCoreApplication::processEvents();
            list.doItemsLayout();
            const QRect row = list.visualItemRect(list.item(0));
            const QRect needed =
                metrics.boundingRect({0, 0, row.width() - padding + 1, 0}, Qt::TextWordWrap, text);
            QVERIFY(row.width() <= list.viewport()->width() && row.height() >= needed.height());
        }
    }
};

CWH_SUITE(PolishTest)

} // namespace cwh::test

#include "polish_test.moc"
