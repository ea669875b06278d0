#include "ui/support/library_driver.h"
#include "words/matcher.h"

#include <QCheckBox>
#include <QTemporaryDir>
#include <QTextBrowser>

namespace cwh::test {

class WindowLearningTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    /// Its one answer is in no dictionary.
    static Puzzle riddle(const std::string& title) {
        Puzzle puzzle{.grid = Grid(5, 1), .about = {.title = title}};
        for (int col = 0; col < 5; ++col)
            puzzle.grid[{0, col}].answer = std::string(1, "ZQUIX"[col]);
        puzzle.clues[SlotMap(puzzle.grid).all().front().key()].text = "Planet of my tale";
        return puzzle;
    }

    /// The riddle's clue is not among these, so they hold no copy of it.
    void addCollection(WindowDriver& app) {
        const QString path = folder_.filePath("clues.tsv");
        writeTo(
            path,
            "clue\tanswer\tdate\nMy tale's planet\tZQUIX\t2001-02-03\nFar <b>world</b>\tZQUIX\t2001-02-03\n"
            "Yoked beast\tOX\t2001-02-03\n");
        dropOn(&app.window(), {path});
        CWH_TRY_VERIFY(!app.workspace().words().knowledge().pastClues.empty());
        app.settle();
    }

    static QStringList search(WindowDriver& app, const QString& pattern) {
        app.press(Qt::Key_F, Qt::ControlModifier);
        app.type(pattern);
        return app.items("matches");
    }

private slots:
    void pastCluesRankTheMatchesAndSaySo() {
        WindowDriver app;
        app.document().replace(riddle("Tales"), Mode::Solve);
        addCollection(app);
        app.press(Qt::Key_F10);
        QCOMPARE(app.items("matches").value(0), "ZQUIX");
        const QString said = app.find<QTextBrowser>("definition")->toPlainText();
        CWH_VERIFY_CONTAINS(said, "clued like this once");
        CWH_VERIFY_CONTAINS(said, "Far <b>world</b> 2001-02-03");
    }

    void aPuzzleInTheLibraryHelpsOthersButNotItself() {
        WindowDriver app;
        app.services().library.add({written(riddle("A copy"), folder_.filePath("copy.puz"))});
        CWH_TRY_VERIFY(!app.workspace().words().knowledge().pastClues.empty());
        QVERIFY(search(app, "zqui?").contains("ZQUIX"));

        app.document().replace(riddle("Tales"), Mode::Solve);
        app.press(Qt::Key_F10);
        QVERIFY(!app.items("matches").contains("ZQUIX"));
        QVERIFY(!search(app, "zqui?").contains("ZQUIX"));
    }

    void theClueTableOffersEarlierCluesWithTheirDates() {
        WindowDriver app;
        addCollection(app);
        app.load("zquix\n", Mode::Edit);
        app.press(Qt::Key_F3);
        QCOMPARE(app.items("earlierClues"), (QStringList{"My tale's planet", "Far <b>world</b>"}));
        QCOMPARE(app.text("earlierCluesTitle"), "Clued 2 times in your library");
        app.clickRow("earlierClues", 1);
        app.document().drafts().commit();
        QCOMPARE(app.document().puzzle().clues.begin()->second.text, "Far &lt;b&gt;world&lt;/b&gt;");
    }

    void fillsUseItsAnswersOnlyIfChosen() {
        WindowDriver app;
        addCollection(app);
        const auto fillsWith = [&] {
            const FillWords words = app.workspace().words().fillWords();
            return match(words.list, parsePattern("ZQUIX"), words.filter).count == 1;
        };
        QVERIFY(!fillsWith());
        app.expectDialog([](QDialog& dialog) {
            QTest::keyClick(dialog.findChild<QCheckBox*>("fillFromLibrary"), Qt::Key_Space);
            dialog.reject();
        });
        app.choose("wordLists");
        app.settle();
        QVERIFY(fillsWith());
    }
};

CWH_SUITE(WindowLearningTest)

} // namespace cwh::test

#include "learning_test.moc"
