#include "app/file_actions.h"
#include "library/library.h"
#include "model/included_puzzles.h"
#include "model/kept_progress.h"
#include "ui/support/library_driver.h"

#include <QDir>
#include <QTemporaryDir>

namespace cwh::test {

class ProgressTest : public QObject {
    Q_OBJECT

    using Start = WindowDriver::Start;

    std::optional<QTemporaryDir> folder_;

    QString path(const QString& name) const { return folder_->filePath(name); }
    static qsizetype autosaveCount() { return QDir(autosaveFolder()).entryList({"*.autosave"}).size(); }
    static int keptLetters(const Puzzle& puzzle) { return keptAttempt(puzzle).value_or(Attempt()).letters(); }

    /// As another program would leave it, `seconds` from now.
    QString writeGuessed(const std::string& guesses, int seconds) const {
        Puzzle puzzle = tinyPuzzle("Pets");
        for (int col = 0; col < std::ssize(guesses); ++col)
            puzzle.grid[{0, col}].guess = guesses.substr(col, 1);
        QFile file(written(puzzle, path("pets.ipuz")));
        if (!file.open(QIODevice::Append) ||
            !file.setFileTime(QDateTime::currentDateTime().addSecs(seconds), QFile::FileModificationTime))
            qFatal("The file's time cannot be set");
        return file.fileName();
    }

private slots:
    void init() {
        folder_.emplace();
        QDir(autosaveFolder()).removeRecursively();
    }

    void leavingAsksNothingAndAnyCopyOfThePuzzleResumes() {
        const QString file = written(tinyPuzzle("Pets"), path("pets.ipuz"));
        const QByteArray before = contentsOf(file);
        WindowDriver app;
        app.window().files().open(file);
        app.type("c");
        app.press(Qt::Key_F4);
        app.type("o");
        app.choose("notes");
        app.find("ownNotes")->setFocus();
        app.type("hm");
        app.document().setSeconds(90);
        QVERIFY(!app.window().isWindowModified());
        openFromLibrary(app, "First Steps");
        QCOMPARE(app.row(1), "#.E..O##");
        QCOMPARE(contentsOf(file), before);
        QCOMPARE(Library().items().at(0).path, file);

        app.window().files().open(written(tinyPuzzle("Pets"), path("other name.puz")));
        QCOMPARE(app.row(0), "CO.");
        QVERIFY((app.document().grid()[{0, 1}].marks.pencilled));
        QCOMPARE(app.document().puzzle().progress.notes, "hm");
        QCOMPARE_GE(app.document().seconds(), 90);
        app.expectDialog([](QDialog& dialog) {
            QVERIFY(!qobject_cast<QMessageBox*>(&dialog));
            dialog.reject();
        });
        app.choose("new");
        QVERIFY(app.window().close());
    }

    void merelyOpeningAddsNothing() {
        WindowDriver app;
        app.window().files().open(writeGuessed("C", 0));
        QVERIFY(app.window().close());
        app.settle();
        QVERIFY(!QFileInfo::exists(libraryFolder()));
    }

    /// The first window neither closes nor is destroyed, so the second finds what a kill would leave.
    void progressOutlivesAWindowThatNeverExits() {
        WindowDriver first;
        first.window().files().openIncluded(includedNames().at(1));
        first.type("ab");
        first.press(Qt::Key_Insert);
        first.type("ten");
        CWH_TRY_COMPARE(keptLetters(first.document().puzzle()), 3);
        QTest::qWait(1200);
        QCOMPARE(autosaveCount(), 0);

        WindowDriver second(Start::LaterLaunch);
        QCOMPARE(second.document().displayName(), first.document().displayName());
        QCOMPARE(Attempt::of(second.document().puzzle()).letters(), 3);
        QVERIFY(!second.window().files().recovery().offerLeftovers());
    }

    void theTimerIsKeptWithNoMove() {
        WindowDriver app;
        app.choose("timer");
        CWH_TRY_VERIFY(keptAttempt(samplePuzzle()).value_or(Attempt()).progress.seconds > 0);
    }

    void twoWindowsJoinTheirMoves() {
        const QString file = written(tinyPuzzle("Pets"), path("pets.ipuz"));
        WindowDriver first;
        WindowDriver second(Start::LaterLaunch);
        first.window().files().open(file);
        second.window().files().open(file);
        QTest::keyClicks(first.find("grid"), "c");
        second.clickCell(0, 2);
        QTest::keyClicks(second.find("grid"), "t");
        CWH_TRY_COMPARE(keptLetters(tinyPuzzle("Pets")), 2);
        first.window().activateWindow();
        CWH_TRY_COMPARE(first.row(0), "C.T");
        CWH_TRY_COMPARE(second.row(0), "C.T");
        QVERIFY(!first.window().isWindowModified() && !second.window().isWindowModified());
    }

    void aFileWithLaterGuessesWinsAndUndoGoesBack() {
        WindowDriver app;
        app.window().files().open(writeGuessed("", -60));
        app.type("do");
        app.window().files().open(writeGuessed("COT", -60));
        QCOMPARE(app.row(0), "DO.");
        app.window().files().open(writeGuessed("C", 60));
        QCOMPARE(app.row(0), "DO.");
        app.window().files().open(writeGuessed("COW", 60));
        QCOMPARE(app.row(0), "COW");
        CWH_VERIFY_CONTAINS(app.toast(), "newer guesses");
        app.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(app.row(0), "DO.");
    }

    void startingOverHoldsEvenAgainstTheFilesGuesses() {
        WindowDriver app;
        app.window().files().open(writeGuessed("CO", -60));
        app.document().setSeconds(30);
        app.choose("startOver");
        app.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(app.row(0), "CO.");
        app.choose("startOver");
        app.window().files().open(path("pets.ipuz"));
        QCOMPARE(app.row(0), "...");
        QCOMPARE(app.document().seconds(), 0);
    }

    void anEditStillAsksAndDiscardingItKeepsTheGuesses() {
        WindowDriver app;
        app.window().files().open(written(tinyPuzzle("Pets"), path("pets.ipuz")));
        app.press(Qt::Key_F2);
        app.type("Mouser\r");
        QCoreApplication::processEvents();
        QVERIFY(app.window().isWindowModified());
        QTest::keyClicks(app.find("grid"), "ca");
        CWH_TRY_COMPARE(autosaveCount(), 1);
        app.expectPrompt(QMessageBox::Discard);
        app.window().files().open(path("pets.ipuz"));
        QCOMPARE(app.row(0), "CA.");
        QCOMPARE(app.items("acrossClues"), QStringList{"Pet of Pets"});
        QCOMPARE(autosaveCount(), 0);
    }

    void aFormatThatDropsOnlyProgressLeavesNothingUnsaved() {
        WindowDriver app;
        app.window().files().open(written(tinyPuzzle("Pets"), path("pets.xd")));
        app.type("ca");
        app.expectPrompt(QMessageBox::Save);
        app.choose("save");
        QVERIFY(!app.window().isWindowModified());
        app.window().files().open(path("pets.xd"));
        QCOMPARE(app.row(0), "CA.");
    }

    void aPuzzleThatCouldNotBeFoundAgainStillAsks() {
        Puzzle clueless = tinyPuzzle("Pets");
        clueless.clues.clear();
        WindowDriver app;
        app.window().files().open(written(clueless, path("clueless.ipuz")));
        app.choose("solveMode");
        app.type("c");
        QVERIFY(app.window().isWindowModified());
        app.document().replace(tinyPuzzle("Untitled"), Mode::Solve);
        app.type("c");
        app.expectPrompt(QMessageBox::Cancel);
        QVERIFY(!app.window().close());
    }

    void aDamagedStoreIsReportedAndProgressStartsAfresh() {
        WindowDriver app;
        QVERIFY(QDir().mkpath(libraryFolder()));
        writeTo(libraryFolder() + '/' + progressFileName, QByteArray(8192, 'x'));
        app.type("h");
        CWH_TRY_VERIFY(app.toast().contains("set aside"));
        QVERIFY(app.window().close());
        QCOMPARE(keptLetters(samplePuzzle()), 1);
    }

    void progressThatCannotBeKeptCountsAsUnsavedUntilItCan() {
        WindowDriver app;
        QVERIFY(QFileInfo(libraryFolder()).dir().mkpath("."));
        writeTo(libraryFolder(), "not a folder");
        app.type("h");
        app.expectPrompt(QMessageBox::Cancel);
        const bool closed = app.window().close();
        const QString warning = app.toast();
        const bool autosaved = QTest::qWaitFor([] { return autosaveCount() == 1; }, patienceMs);
        QFile::remove(libraryFolder());
        QVERIFY(!closed && autosaved);
        CWH_VERIFY_CONTAINS(warning, "not being kept");
        CWH_TRY_VERIFY(!app.window().isWindowModified());
        QCOMPARE(keptLetters(samplePuzzle()), 1);
        QCOMPARE(autosaveCount(), 0);
    }
};

CWH_SUITE(ProgressTest)

} // namespace cwh::test

#include "progress_test.moc"
