#include "app/file_actions.h"
#include "formats/files.h"
#include "formats/puz/container.h"
#include "model/included_puzzles.h"
#include "storage/locations.h"
#include "ui/support/library_driver.h"

#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QTemporaryDir>

namespace cwh::test {

class OpeningTest : public QObject {
    Q_OBJECT

private slots:
    void aFileMayBeDroppedEvenOnATextField() {
        const QTemporaryDir folder;
        writeTo(folder.filePath("grid.txt"), "...\n...\n");
        WindowDriver app;
        for (QWidget* target :
             {app.find("grid"), static_cast<QWidget*>(app.window().findChild<QLineEdit*>())}) {
            app.window().files().openIncluded(sampleName);
            dropOn(target, {folder.filePath("grid.txt")});
            CWH_TRY_COMPARE(app.document().path(), folder.filePath("grid.txt"));
        }
    }

    void aBigFileOpensInTheBackground() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("big.ipuz");
        writeTo(path, formats().front().write(Puzzle{}) + QByteArray(megabyte, ' '));
        WindowDriver app;
        app.window().files().open(path);
        QVERIFY(app.document().path().isEmpty());
        app.settle();
        QCOMPARE(app.document().path(), path);
    }

    void everyIncludedPuzzleIsCompleteAndFullyClued() {
        WindowDriver app;
        QStringList titles;
        inLibrary(app, [&](QDialog&) { titles = listed(app); });
        QCOMPARE(titles.size(), 1 + QDir(dataFile("puzzles")).entryList({"*.ipuz"}).size());
        QCOMPARE_GE(titles.size(), 6);
        for (const QString& title : titles) {
            openFromLibrary(app, title);
            const Document& document = app.document();
            QCOMPARE(document.displayName(), title);
            QCOMPARE(document.mode(), Mode::Solve);
            QVERIFY(document.path().isEmpty());
            for (const Cell& cell : document.grid())
                QVERIFY(!cell.isOpen() || (!cell.answer.empty() && cell.guess.empty()));
            for (const Slot& slot : document.slotMap().all())
                QVERIFY(!document.puzzle().clue(slot).text.empty());
        }
    }

    void aLockedPuzzleKnowsWhenItIsSolved() {
        WindowDriver app;
        app.document().replace({.grid = Grid(9, 1), .lock = Lock{"KNLLNNJBY", puz::checksum("CROSSWORD")}},
                               Mode::Solve);
        app.type("crosswind");
        CWH_VERIFY_CONTAINS(app.toast(), "not right");
        app.press(Qt::Key_Home);
        app.type("crossword");
        CWH_VERIFY_CONTAINS(app.toast(), "Solved");
    }

    void unlocksByKeyOrByTryingAll() {
        const Puzzle locked{.grid = Grid(9, 1), .lock = Lock{"KNLLNNJBY", puz::checksum("CROSSWORD")}};
        WindowDriver app;
        QVERIFY(!app.find<QAction>("unlock")->isEnabled());
        app.document().replace(locked, Mode::Edit);
        QString refusal;
        app.expectDialog([&](QDialog& dialog) {
            auto* key = dialog.findChild<QLineEdit*>("key");
            QTest::keyClicks(key, "1111\r");
            refusal = dialog.findChild<QLabel*>("status")->text();
            QTest::keyClicks(key, "4821\r");
        });
        app.choose("unlock");
        CWH_VERIFY_CONTAINS(refusal, "1111 is not");
        QCOMPARE(app.row(0), "CROSSWORD");
        app.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(app.document().puzzle() == locked);

        app.expectDialog(
            [](QDialog& dialog) { QTest::mouseClick(dialog.findChild<QWidget*>("tryAll"), Qt::LeftButton); });
        app.choose("unlock");
        QCOMPARE(app.row(0), "CROSSWORD");
        CWH_VERIFY_CONTAINS(app.toast(), "4821");
    }
};

CWH_SUITE(OpeningTest)

} // namespace cwh::test

#include "opening_test.moc"
