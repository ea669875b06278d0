#include "app/file_actions.h"
#include "model/included_puzzles.h"
#include "ui/support/window_driver.h"

#include <QTemporaryDir>

namespace cwh::test {

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void savesAndReopensAtTheNextLaunch() {
        const QTemporaryDir folder;
        {
            WindowDriver app;
            app.type("hello");
            app.expectFileDialog(folder.filePath("mine"));
            app.press(Qt::Key_S, Qt::ControlModifier);
            QCOMPARE((loadPuzzle(folder.filePath("mine.ipuz")).puzzle.grid[{1, 1}].guess), "H");
        }
        WindowDriver app(WindowDriver::Start::LaterLaunch);
        QCOMPARE(app.row(1), "#HELLO##");
        QCOMPARE(app.workspace().preferences.get(setting::recentFiles),
                 QStringList{folder.filePath("mine.ipuz")});
    }

    void asksBeforeLosingWork() {
        WindowDriver app;
        app.document().setMode(Mode::Edit);
        app.type("j");
        app.expectPrompt(QMessageBox::Cancel);
        QVERIFY(!app.window().close());
        app.expectPrompt(QMessageBox::Cancel);
        app.window().files().openIncluded(sampleName);
        QCOMPARE(app.row(1), "#JELLO##");
        app.expectPrompt(QMessageBox::Discard);
        app.window().files().openIncluded(sampleName);
        QCOMPARE(app.row(1), "#.E..O##");
    }

    void newGivesABlankGridToEdit() {
        WindowDriver app;
        app.expectDialog([](QDialog& dialog) { QTest::keyClick(dialog.focusWidget(), Qt::Key_Return); });
        app.click("new");
        QVERIFY(app.document().grid() == Grid(8, 8));
        QCOMPARE(app.document().mode(), Mode::Edit);
    }

    void aBadFileLeavesThePuzzleOpen() {
        const QTemporaryDir folder;
        writeTo(folder.filePath("ragged.txt"), "abc\nab\nabc\n");
        WindowDriver app;
        app.expectFileDialog(folder.filePath("ragged.txt"));
        app.expectPrompt(QMessageBox::Ok);
        app.click("open");
        CWH_VERIFY_CONTAINS(app.lastPrompt(), "line 2");
        QVERIFY(app.document().puzzle() == samplePuzzle());
    }

    void aFailedSaveKeepsTheWorkUnsaved() {
        QTemporaryDir folder;
        writeTo(folder.filePath("grid.txt"), "...\n...\n");
        WindowDriver app;
        app.window().files().open(folder.filePath("grid.txt"));
        app.type("cat");
        folder.remove();
        app.expectPrompt(QMessageBox::Ok);
        app.click("save");
        CWH_VERIFY_CONTAINS(app.lastPrompt(), "grid.txt");
        QVERIFY(app.document().isModified());
    }

    void aLossyFormatSaysWhatItWouldLose() {
        const QTemporaryDir folder;
        WindowDriver app;
        app.expectFileDialog(folder.filePath("grid.txt"));
        app.expectPrompt(QMessageBox::Cancel);
        app.click("save");
        CWH_VERIFY_CONTAINS(app.lastPrompt(), "clues");
        QVERIFY(!QFile::exists(folder.filePath("grid.txt")));
    }

    void ownListsJoinTheSearchAndAMissingOneIsReported() {
        const QTemporaryDir folder;
        writeTo(folder.filePath("mine.txt"), "Zezzo;99\r\nbad;x\r\nother;5\r\n");
        WindowDriver app;
        app.workspace().preferences.set(setting::useShippedWords, false);
        app.workspace().preferences.set(setting::wordLists,
                                        {folder.filePath("gone.txt"), folder.filePath("mine.txt")});
        QCOMPARE(app.items("matches"), QStringList{"ZEZZO"});
        CWH_VERIFY_CONTAINS(app.toast(), "gone.txt");
        QCOMPARE(app.workspace().lexicon.in({}).reports().at(0).firstSkippedLine, 2);
    }
};

CWH_SUITE(FilesTest)

} // namespace cwh::test

#include "files_test.moc"
