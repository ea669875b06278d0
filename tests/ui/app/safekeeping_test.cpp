#include "app/file_actions.h"
#include "ui/support/window_driver.h"

#include <QDir>
#include <QSignalSpy>
#include <QTemporaryDir>

namespace cwh::test {

class SafekeepingTest : public QObject {
    Q_OBJECT

    static qsizetype autosaveCount() { return QDir(autosaveFolder()).entryList({"*.autosave"}).size(); }

    /// Destroys the window without closing it, as a crash would.
    static void abandon(const char* typed) {
        WindowDriver app;
        app.document().setMode(Mode::Edit);
        app.type(typed);
    }

private slots:
    void init() { QDir(autosaveFolder()).removeRecursively(); }

    void untitledWorkIsOfferedBackAndStaysUntilSaved() {
        const QTemporaryDir folder;
        abandon("jello");
        WindowDriver app;
        app.expectPrompt(QMessageBox::Open);
        QVERIFY(app.window().files().recovery().offerLeftovers());
        CWH_VERIFY_CONTAINS(app.lastPrompt(), "First Steps");
        QCOMPARE(app.row(1), "#JELLO##");
        QVERIFY(app.window().isWindowModified());
        QCOMPARE(autosaveCount(), 1);
        app.expectFileDialog(folder.filePath("mine"));
        app.choose("save");
        QCOMPARE(autosaveCount(), 0);
    }

    void eachLeftoverIsOffered() {
        for (const char* typed : {"a", "b", "c", "d"})
            abandon(typed);
        WindowDriver app;
        FileRecovery& recovery = app.window().files().recovery();
        const QSignalSpy wanted(&recovery, &FileRecovery::windowWanted);
        for (const auto answer :
             {QMessageBox::Open, QMessageBox::Discard, QMessageBox::Cancel, QMessageBox::Open})
            app.expectPrompt(answer);
        QVERIFY(recovery.offerLeftovers());
        QCOMPARE(autosaveCount(), 3);
        QCOMPARE(wanted.size(), 1);

        WindowDriver second;
        second.window().files().recovery().recover(wanted[0][0].toString());
        QVERIFY(second.document().isModified());
        QVERIFY(second.row(1) != app.row(1));
    }

    void aDamagedAutosaveIsReportedAndKept() {
        QDir().mkpath(autosaveFolder());
        writeTo(autosaveFolder() + "/torn.autosave", "Crossword Helper autosave 1\n12");
        WindowDriver app;
        app.expectPrompt(QMessageBox::Cancel);
        QVERIFY(!app.window().files().recovery().offerLeftovers());
        CWH_VERIFY_CONTAINS(app.lastPrompt(), "damaged");
        QCOMPARE(autosaveCount(), 1);
    }

    void onlyADiscardThatTakesEffectRemovesTheAutosave() {
        {
            WindowDriver app;
            app.document().setMode(Mode::Edit);
            app.type("j");
            CWH_TRY_COMPARE(autosaveCount(), 1);
            app.expectPrompt(QMessageBox::Discard);
            app.expectDialog([](QDialog& dialog) { dialog.reject(); });
            app.choose("new");
            QCOMPARE(autosaveCount(), 1);
            app.expectPrompt(QMessageBox::Discard);
            QVERIFY(app.window().close());
        }
        QCOMPARE(autosaveCount(), 0);
    }

    void aFileChangedElsewhereIsNotOverwrittenUnasked() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("grid.txt");
        writeTo(path, "...\n...\n");
        const QDateTime written = QFileInfo(path).lastModified();
        WindowDriver app;
        app.window().files().open(path);
        app.type("cat");
        const QByteArray theirs = "DOG\n...\n";
        writeTo(path, theirs);
        QFile file(path);
        QVERIFY(file.open(QIODevice::Append) && file.setFileTime(written, QFile::FileModificationTime));

        app.expectPrompt(QMessageBox::Cancel);
        app.choose("save");
        CWH_VERIFY_CONTAINS(app.lastPrompt(), "changed on disk");
        QCOMPARE(contentsOf(path), theirs);
        app.expectPrompt(QMessageBox::Discard);
        app.choose("save");
        CWH_VERIFY_CONTAINS(contentsOf(path), "CAT");

        writeTo(path, theirs);
        app.expectPrompt(QMessageBox::Save);
        app.expectFileDialog(folder.filePath("other.ipuz"));
        app.choose("save");
        QCOMPARE(contentsOf(path), theirs);
        QCOMPARE(app.document().path(), folder.filePath("other.ipuz"));
    }

    void whatALossyFormatLeftOutStaysUnsaved() {
        const QTemporaryDir folder;
        WindowDriver app;
        app.expectFileDialog(folder.filePath("grid.txt"));
        app.expectPrompt(QMessageBox::Save);
        app.choose("save");
        CWH_TRY_COMPARE(autosaveCount(), 1);
        app.expectPrompt(QMessageBox::Save);
        app.expectFileDialog(folder.filePath("all"));
        QVERIFY(app.window().close());
        CWH_VERIFY_CONTAINS(app.lastPrompt(), "clues");
        QVERIFY(loadPuzzle(folder.filePath("all.ipuz")).puzzle == samplePuzzle());
    }
};

CWH_SUITE(SafekeepingTest)

} // namespace cwh::test

#include "safekeeping_test.moc"
