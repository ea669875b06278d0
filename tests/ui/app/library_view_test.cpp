#include "app/file_actions.h"
#include "app/solve_actions.h"
#include "library/library.h"
#include "library/turn.h"
#include "model/included_puzzles.h"
#include "ui/support/library_driver.h"

#include <QApplication>
#include <QDir>
#include <QHeaderView>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSignalSpy>
#include <QTemporaryDir>

namespace cwh::test {

class LibraryViewTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;

    QString path(const QString& name) const { return folder_->filePath(name); }

    QStringList writeThree() const {
        return {written(tinyPuzzle("Zoo 10", "Ada"), path("a.ipuz")),
                written(tinyPuzzle("Zoo 9", "Cy"), path("b.puz")),
                written(tinyPuzzle("zoo 11", "Bo"), path("c.ipuz"))};
    }

    QString writeCollection() const {
        writeTo(path("zoo.tsv"), "answer\tclue\nCAT\tMouser\nDOG\tBarker\n");
        return path("zoo.tsv");
    }

    static void key(QDialog& dialog, Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(dialog.windowHandle(), key, modifiers);
    }

private slots:
    void init() { folder_.emplace(); }

    void startingCreatesNothingAndTheIncludedPuzzlesAreListed() {
        WindowDriver app;
        QVERIFY(!QFileInfo::exists(libraryFolder()));
        inLibrary(app, [&](QDialog&) {
            QCOMPARE(listed(app).first(), "First Steps");
            QCOMPARE(listed(app, LibraryModel::Title, LibraryModel::detailRole),
                     QStringList(includedNames().size(), "Included"));
            QVERIFY(!app.find("removeItems")->isEnabled());
        });
    }

    void aFolderIsAddedOnceAndTheRestIsListed() {
        writeThree();
        writeCollection();
        writeTo(path("torn.ipuz"), R"({"version": )");
        WindowDriver app;
        const QSignalSpy changes(&app.services().library, &LibraryService::changed);
        inLibrary(app, [&](QDialog& dialog) {
            app.expectFileDialog(folder_->path());
            app.click("addFolder");
            QCOMPARE(app.text("libraryNotice"),
                     "Added 3 puzzles and 1 collection, with 5 clues. 1 file was passed over.");
            CWH_VERIFY_CONTAINS(app.find<QPlainTextEdit>("passedOver")->toPlainText(), "torn.ipuz: ");
            QCOMPARE(listed(app).size(), includedNames().size() + 4);
            dropOn(&dialog, {path("a.ipuz")});
            QCOMPARE(app.text("libraryNotice"), "Nothing was added. 1 file was in the library already.");
            app.click("collections");
            CWH_VERIFY_CONTAINS(listed(app, LibraryModel::Title, LibraryModel::detailRole).join('|'),
                                "Collection of 2 clues");
            QVERIFY(!app.find("openItem")->isEnabled());
        });
        QCOMPARE(changes.size(), 1);
    }

    void whatIsDroppedOnTheWindowIsAddedUnlessItIsOnePuzzle() {
        const QStringList puzzles = writeThree();
        WindowDriver app;
        dropOn(app.find("grid"), puzzles.mid(0, 2));
        QCOMPARE(app.toast(), "✓  Added 2 puzzles, with 2 clues.");
        dropOn(app.find("grid"), {writeCollection()});
        CWH_VERIFY_CONTAINS(app.toast(), "Added 1 collection");
        writeTo(path("torn.ipuz"), "{");
        writeTo(path("torn too.ipuz"), "{");
        dropOn(app.find("grid"), {folder_->path()});
        CWH_VERIFY_CONTAINS(app.toast(), "2 files were passed over");
        QCOMPARE(app.document().displayName(), "First Steps");
        inLibrary(app, [&](QDialog&) {
            CWH_VERIFY_CONTAINS(app.find<QPlainTextEdit>("passedOver")->toPlainText(), "torn too.ipuz");
        });
    }

    void addingShowsInTheStatusBarAndCanBeStopped() {
        WindowDriver app;
        Library().add({writeCollection()});
        {
            // As if another program were adding, so that this add lasts until it is stopped.
            const Turn busy(libraryFolder() + "/writer.lock");
            dropOn(app.find("grid"), writeThree());
            CWH_TRY_VERIFY(app.find("stopJob")->isVisible());
            app.click("stopJob");
            CWH_VERIFY_CONTAINS(app.toast(), "Stopped.");
        }
        QCOMPARE(Library().items().size(), 1U);
        dropOn(app.find("grid"), {folder_->path()});
        CWH_VERIFY_CONTAINS(app.toast(), "Added 3 puzzles");
    }

    void anAddThatWaitsForARebuildIsReportedAsStoppedWithIt() {
        WindowDriver app;
        Library().add({writeCollection()});
        QVERIFY(QFile::remove(libraryFolder() + '/' + indexFileName));
        std::optional<Turn> busy;
        const QObject watcher;
        JobRunner& jobs = app.services().jobs;
        // The turn is taken after the check has seen the loss, and before the rebuild begins.
        connect(&jobs, &JobRunner::activityChanged, &watcher, [&] {
            if (jobs.isIdle() && !busy)
                busy.emplace(libraryFolder() + "/writer.lock");
        });
        app.services().library.refresh();
        CWH_TRY_VERIFY(app.find("stopJob")->isVisible());
        app.services().library.add(writeThree());
        app.click("stopJob");
        CWH_VERIFY_CONTAINS(app.toast(), "Stopped. Nothing was added.");
    }

    void sortsFiltersAndOpensByKeyboard() {
        WindowDriver app;
        Library().add(writeThree());
        inLibrary(app, [&](QDialog& dialog) {
            app.type("ZOO");
            const auto sortBy = [&](int column) {
                QMenu* menu = app.find<QPushButton>("sortLibrary")->menu();
                menu->popup({});
                menu->setActiveAction(menu->actions().at(column));
                QTest::keyClick(menu, Qt::Key_Return);
                dialog.activateWindow();
                QCoreApplication::processEvents();
            };
            sortBy(LibraryModel::Title);
            QCOMPARE(listed(app), (QStringList{"Zoo 9", "Zoo 10", "zoo 11"}));
            sortBy(LibraryModel::Title);
            QCOMPARE(listed(app), (QStringList{"zoo 11", "Zoo 10", "Zoo 9"}));
            QHeaderView* header = app.find<QTreeView>("libraryTable")->header();
            QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                              {header->sectionViewportPosition(LibraryModel::Author) + 20, 5});
            QCOMPARE(listed(app, LibraryModel::Author), (QStringList{"Ada", "Bo", "Cy"}));
            key(dialog, Qt::Key_Down);
            key(dialog, Qt::Key_Return);
        });
        QCOMPARE(app.document().path(), path("c.ipuz"));
    }

    void showsAndFiltersByProgress() {
        WindowDriver app;
        Library().add(writeThree());
        openFromLibrary(app, "ada");
        app.type("cat");
        app.document().setSeconds(75);
        openFromLibrary(app, "b.puz");
        app.type("c");
        inLibrary(app, [&](QDialog& dialog) {
            QVERIFY(!app.window().findChild<SolveActions*>()->clock().isRunning());
            app.type("zoo");
            QCOMPARE(listed(app, LibraryModel::Progress), (QStringList{"33%", "✓ Solved", ""}));
            key(dialog, Qt::Key_2, Qt::ControlModifier);
            QCOMPARE(listed(app), QStringList{"zoo 11"});
            app.click("inProgress");
            QCOMPARE(listed(app), QStringList{"Zoo 9"});
            app.click("solved");
            QCOMPARE(listed(app, LibraryModel::Time), QStringList{"1:15"});
            app.clickRow("libraryTable", 0);
            QTest::mouseDClick(app.find<QTreeView>("libraryTable")->viewport(), Qt::LeftButton, {},
                               app.centreOfRow("libraryTable", 0));
        });
        QCOMPARE(app.row(0), "CAT");
    }

    void removingAsksAndLeavesTheFiles() {
        WindowDriver app;
        Library().add(writeThree() << writeCollection());
        inLibrary(app, [&](QDialog& dialog) {
            app.type("ada");
            app.expectPrompt(QMessageBox::Yes);
            app.click("removeItems");
            QCOMPARE(listed(app), QStringList());
            QCOMPARE(Library().items().size(), 3U);
            dialog.activateWindow();
            QVERIFY(QTest::qWaitForWindowActive(&dialog));
            key(dialog, Qt::Key_F, Qt::ControlModifier);
            key(dialog, Qt::Key_Backspace);
            key(dialog, Qt::Key_Tab);
            key(dialog, Qt::Key_A, Qt::ControlModifier);
            app.expectPrompt(QMessageBox::Yes);
            key(dialog, Qt::Key_Delete);
            CWH_VERIFY_CONTAINS(app.lastPrompt(), "Remove 3 files");
            QCOMPARE(listed(app).size(), includedNames().size());
        });
        QCOMPARE(QDir(folder_->path()).entryList(QDir::Files).size(), 4);
    }

    void aMovedFileIsMarkedAndCanBeLocated() {
        WindowDriver app;
        Library().add(writeThree());
        QVERIFY(QFile::rename(path("a.ipuz"), path("moved.ipuz")));
        inLibrary(app, [&](QDialog&) {
            app.type("ada");
            QCOMPARE(listed(app, LibraryModel::Title, LibraryModel::detailRole),
                     QStringList{"Moved or deleted · a.ipuz"});
            app.expectPrompt(QMessageBox::Open);
            app.expectFileDialog(path("c.ipuz"));
            app.expectPrompt(QMessageBox::Ok);
            app.click("openItem");
            CWH_VERIFY_CONTAINS(app.lastPrompt(), "another puzzle");
            app.expectPrompt(QMessageBox::Open);
            app.expectFileDialog(path("moved.ipuz"));
            app.click("openItem");
        });
        QCOMPARE(app.document().path(), path("moved.ipuz"));
        inLibrary(app, [&](QDialog&) {
            app.type("ada");
            QCOMPARE(listed(app, LibraryModel::Title, LibraryModel::detailRole), QStringList{"moved.ipuz"});
        });
    }

    void noticesWhatAnotherProgramAdded() {
        WindowDriver app;
        const QSignalSpy changes(&app.services().library, &LibraryService::changed);
        const auto comeBack = [&] {
            emit qGuiApp->applicationStateChanged(Qt::ApplicationActive);
            app.settle();
        };
        comeBack();
        QCOMPARE(changes.size(), 0);
        Library().add({writeCollection()});
        comeBack();
        comeBack();
        QCOMPARE(changes.size(), 1);
    }

    void aDamagedIndexIsRebuiltAndProgressSurvives() {
        {
            WindowDriver app;
            Library().add(writeThree());
            openFromLibrary(app, "ada");
            app.type("ca");
            QVERIFY(app.window().close());
            app.settle();
        }
        writeTo(libraryFolder() + '/' + indexFileName, QByteArray(8192, 'x'));
        WindowDriver app(WindowDriver::Start::LaterLaunch);
        inLibrary(app, [&](QDialog&) {
            app.type("zoo");
            QCOMPARE(listed(app, LibraryModel::Progress), (QStringList{"66%", "", ""}));
        });
    }
};

CWH_SUITE(LibraryViewTest)

} // namespace cwh::test

#include "library_view_test.moc"
