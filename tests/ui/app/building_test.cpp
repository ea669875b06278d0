#include "ui/support/window_driver.h"

#include <QClipboard>
#include <QDialogButtonBox>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTabWidget>
#include <QTemporaryDir>

namespace cwh::test {

class BuildingTest : public QObject {
    Q_OBJECT

    /// Runs `work` on the From My Words page.
    static void onWordsPage(WindowDriver& app, const std::function<void(QDialog&)>& work) {
        app.expectDialog([&](QDialog& dialog) {
            auto* tabs = dialog.findChild<QTabWidget*>("newPages")->tabBar();
            QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(1).center());
            work(dialog);
            if (dialog.isVisible())
                dialog.reject();
        });
        app.click("new");
    }

    static QPushButton* createButton(QDialog& dialog) {
        return dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok);
    }

    static void paste(WindowDriver& app, const QString& text) {
        QGuiApplication::clipboard()->setText(text);
        QTest::keyClick(app.find("answers"), Qt::Key_V, Qt::ControlModifier);
    }

    static std::string clueOf(WindowDriver& app, std::string_view answer) {
        for (const Slot& slot : app.document().slotMap().all())
            if (spell(app.document().grid(), slot, Layer::Answers) == answer)
                return app.document().puzzle().clue(slot).text;
        return "(not in the grid)";
    }

private slots:
    void pastedCellsBecomeAnUnsavedCrissCross() {
        WindowDriver app;
        onWordsPage(app, [&](QDialog& dialog) {
            app.click("buildCrissCross");
            paste(app, "apple\tRed, round\nfuzz\t\nlemon\tSour\npear\tConference");
            QVERIFY(!createButton(dialog)->isEnabled());
            app.click("build");
            CWH_VERIFY_CONTAINS(app.items("builtGrids").value(0), "3 of 4 words");
            CWH_VERIFY_CONTAINS(app.items("answerProblems").value(0),
                                "Line 2 is left out: “fuzz” shares no letter");
            // A change of clue keeps the grids.
            QTest::keyClicks(app.find("answers"), " fruit");
            QTest::mouseClick(createButton(dialog), Qt::LeftButton);
        });
        QCOMPARE(app.document().mode(), Mode::Edit);
        QVERIFY(app.document().isModified());
        QCOMPARE(clueOf(app, "APPLE"), "Red, round");
        QCOMPARE(clueOf(app, "PEAR"), "Conference fruit");
    }

    void anAmericanGridIsBuiltFromAFile() {
        WindowDriver app;
        const QTemporaryDir folder;
        writeTo(folder.filePath("theme.csv"), "\xEF\xBB\xBF"
                                              "Answer;Clue\r\nHeart;Ticker\r\n");
        onWordsPage(app, [&](QDialog& dialog) {
            for (const char* side : {"buildColumns", "buildRows"}) {
                app.find<QSpinBox>(side)->selectAll();
                QTest::keyClicks(app.find(side), "5");
            }
            app.expectFileDialog(folder.filePath("theme.csv"));
            app.click("openAnswers");
            app.click("build");
            CWH_TRY_VERIFY(createButton(dialog)->isEnabled());
            CWH_VERIFY_CONTAINS(app.find<QListWidget>("builtGrids")->item(0)->text(), "lowest score");
            QTest::mouseClick(createButton(dialog), Qt::LeftButton);
        });
        QCOMPARE(app.document().grid().width(), 5);
        QCOMPARE(clueOf(app, "HEART"), "Ticker");
        QVERIFY(app.find("weakestEntries")->isVisible());
        app.choose("writeClues");
        QVERIFY(!app.find("weakestEntries")->isVisible());
    }

    void aProblemLeadsToItsLineAndTheWordsOutliveTheDialog() {
        WindowDriver app;
        onWordsPage(app, [&](QDialog&) {
            paste(app, "Sixteen letters OK\nseventh");
            QVERIFY(!app.find("build")->isEnabled());
            CWH_VERIFY_CONTAINS(app.items("answerProblems").value(0), "has 16 letters");
            app.clickRow("answerProblems", 0);
            QCOMPARE(app.find<QPlainTextEdit>("answers")->textCursor().blockNumber(), 0);
        });
        onWordsPage(app, [&](QDialog&) {
            QCOMPARE(app.find<QPlainTextEdit>("answers")->toPlainText(), "Sixteen letters OK\nseventh");
        });
    }

    void stoppingOrChangingTheWordsEndsTheSearch() {
        WindowDriver app;
        onWordsPage(app, [&](QDialog&) {
            app.click("build");
            QVERIFY(app.find("buildProgress")->isVisible());
            app.click("build");
            QVERIFY(!app.find("buildProgress")->isVisible());
            app.click("build");
            paste(app, "seventh");
            QVERIFY(!app.find("buildProgress")->isVisible());
            QCOMPARE(app.items("builtGrids"), QStringList());
        });
    }
};

CWH_SUITE(BuildingTest)

} // namespace cwh::test

#include "building_test.moc"
