#include "app/file_actions.h"
#include "ui/support/window_driver.h"

#include <QApplication>
#include <QDir>
#include <QTemporaryDir>

namespace cwh::test {

class DraftsTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    QString path() const { return folder_.filePath("draft.ipuz"); }

    static QFileInfoList autosaves() { return QDir(autosaveFolder()).entryInfoList({"*.autosave"}); }

    /// What the editors under test write to, joined.
    static QString typedIn(const Puzzle& puzzle) {
        const Slot first = SlotMap(puzzle.grid).all().front();
        return QString::fromStdString(puzzle.clue(first).text + puzzle.grid[first.start].answer +
                                      puzzle.progress.notes)
            .toLower();
    }

    static QString autosaved() {
        const QFileInfoList files = autosaves();
        return files.isEmpty() ? QString()
                               : typedIn(decodeAutosave(contentsOf(files.first().filePath())).puzzle);
    }

    static void compose(const QString& text) {
        QInputMethodEvent composing(text, {});
        QApplication::sendEvent(QApplication::focusWidget(), &composing);
    }

    static void addEditors() {
        QTest::addColumn<QString>("editor");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("composed");
        QTest::newRow("clue") << "clue"
                              << "pet"
                              << "";
        QTest::newRow("clue, composing") << "clue"
                                         << "pe"
                                         << "t";
        QTest::newRow("rebus") << "rebus"
                               << "ten"
                               << "";
        QTest::newRow("rebus, composing") << "rebus"
                                          << ""
                                          << "ten";
        QTest::newRow("notes, composing") << "notes"
                                          << ""
                                          << "hm";
        QTest::newRow("grid, composing") << "grid"
                                         << ""
                                         << "n";
    }

    void openBlank(WindowDriver& app) const {
        savePuzzle({Grid(3, 3)}, path(), formats().front());
        app.window().files().open(path());
    }

    /// Leaves the current row's editor open, and returns its text.
    QString startTyping(WindowDriver& app) const {
        QFETCH(const QString, editor);
        QFETCH(const QString, typed);
        QFETCH(const QString, composed);
        openBlank(app);
        if (editor == "notes") {
            app.choose("notes");
            app.find("ownNotes")->setFocus();
        } else if (editor != "grid") {
            app.press(editor == "clue" ? Qt::Key_F2 : Qt::Key_Insert);
        }
        app.type(typed);
        if (!composed.isEmpty())
            compose(composed);
        return typed + composed;
    }

private slots:
    void init() { QDir(autosaveFolder()).removeRecursively(); }

    void saveTakesTheText_data() { addEditors(); }
    void saveTakesTheText() {
        WindowDriver app;
        const QString text = startTyping(app);
        app.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(typedIn(loadPuzzle(path()).puzzle), text);
        QCOMPARE(app.document().history().count(), 1);
        QVERIFY(!app.document().isModified());
        QVERIFY(app.document().drafts().isEmpty());
    }

    void quitAsksAndDiscardLeavesNoAutosave_data() { addEditors(); }
    void quitAsksAndDiscardLeavesNoAutosave() {
        {
            WindowDriver app;
            startTyping(app);
            app.expectPrompt(QMessageBox::Discard);
            app.press(Qt::Key_Q, Qt::ControlModifier);
            QCoreApplication::processEvents();
        }
        QVERIFY(autosaves().isEmpty());
    }

    void autosaveTakesTheTextAndLeavesTheEditorAlone_data() { addEditors(); }
    void autosaveTakesTheTextAndLeavesTheEditorAlone() {
        WindowDriver app;
        const QString text = startTyping(app);
        const QWidget* editor = QApplication::focusWidget();
        CWH_TRY_COMPARE(autosaved(), text);
        QCOMPARE(QApplication::focusWidget(), editor);
        QCOMPARE(app.document().history().count(), 0);
        app.press(Qt::Key_Escape);
    }

    void escapeCancelsWhatWasAutosaved() {
        WindowDriver app;
        openBlank(app);
        for (const Qt::Key key : {Qt::Key_F2, Qt::Key_Insert}) {
            app.press(key);
            app.type("ab");
            CWH_TRY_COMPARE(autosaved(), "ab");
            app.type("c");
            CWH_TRY_COMPARE(autosaved(), "abc");
            app.press(Qt::Key_Escape);
            QVERIFY(autosaves().isEmpty());
            QCOMPARE(app.document().history().count(), 0);
        }
    }

    void anUntouchedEditorIsNoWork() {
        for (const Qt::Key key : {Qt::Key_F2, Qt::Key_Insert}) {
            WindowDriver app;
            app.press(key);
            QVERIFY(app.document().drafts().isEmpty());
            app.document().drafts().commit();
            QVERIFY(!app.document().isModified());
        }
    }

    void everyWayOutCommitsBeforeItsDialog_data() {
        QTest::addColumn<QByteArray>("action");
        for (const char* action : {"saveAs", "export", "printPreview", "print", "new"})
            QTest::newRow(action) << QByteArray(action);
    }
    void everyWayOutCommitsBeforeItsDialog() {
        QFETCH(const QByteArray, action);
        WindowDriver app;
        openBlank(app);
        app.press(Qt::Key_Insert);
        app.type("te");
        compose("n");
        QString seen;
        app.expectDialog([&](QDialog& dialog) {
            seen = typedIn(app.document().puzzle());
            dialog.close();
        });
        app.choose(action.constData());
        QCOMPARE(seen, "ten");
    }

    void openingAnotherFileOffersToSaveTheText() {
        WindowDriver app;
        openBlank(app);
        app.press(Qt::Key_F2);
        app.type("pet");
        const QString other = folder_.filePath("other.ipuz");
        savePuzzle({Grid(3, 3)}, other, formats().front());
        app.expectPrompt(QMessageBox::Save);
        app.window().files().open(other);
        app.settle();
        QCOMPARE(typedIn(loadPuzzle(path()).puzzle), "pet");
        QCOMPARE(typedIn(app.document().puzzle()), "");
    }

    void aRebusStaysInItsCellAndLayerWhenTheFocusLeaves() {
        WindowDriver app;
        openBlank(app);
        app.press(Qt::Key_Insert);
        app.type("one");
        app.clickCell(2, 2);
        app.press(Qt::Key_Insert);
        app.type("two");
        app.press(Qt::Key_L, Qt::ControlModifier);
        QCOMPARE((app.document().grid()[{0, 0}].answer), "ONE");
        QCOMPARE((app.document().grid()[{2, 2}].answer), "TWO");
    }
};

CWH_SUITE(DraftsTest)

} // namespace cwh::test

#include "drafts_test.moc"
