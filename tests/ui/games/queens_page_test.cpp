#include "games/chess_view.h"
#include "ui/support/window_driver.h"

#include <QLineEdit>
#include <QSvgRenderer>
#include <QTemporaryDir>

namespace cwh::test {

class QueensDriver : public WindowDriver {
public:
    QueensDriver() {
        press(Qt::Key_2, Qt::ControlModifier);
        settle();
    }

    QString configuration() {
        settle();
        return find<QLineEdit>("configuration")->text();
    }

    void enter(const char* field, const QString& text) {
        QTest::keyClick(find(field), Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(find(field), text + '\r');
    }

    void clickSquare(QPoint square) {
        auto* board = find<ChessView>("chessboard");
        QTest::mouseClick(board, Qt::LeftButton, {}, board->squareRect(square).center());
    }
};

class QueensPageTest : public QObject {
    Q_OBJECT

private slots:
    void browsesInOrder() {
        QueensDriver app;
        QCOMPARE(app.configuration(), "[1,5,8,6,3,7,2,4]");
        app.click("browse-stepForward");
        QCOMPARE(app.configuration(), "[1,6,8,3,7,4,2,5]");
        app.enter("solutionNumber", "500");
        QCOMPARE(app.configuration(), "[8,4,1,3,6,2,7,5]");
        QCOMPARE(app.text("solutionCaption"), "Solution 92 of 92");
        QTest::keyClick(app.find("uniqueOnly"), Qt::Key_Space);
        QCOMPARE(app.text("solutionCaption"), "Solution 1 of 12");
        QTest::keyClick(app.find("asGallery"), Qt::Key_Space);
        QVERIFY(app.find("gallery")->isVisible());
        QCOMPARE(app.items("gallery").size(), 12);
    }

    void goesFarAndBack() {
        QueensDriver app;
        app.enter("queensSize", "12");
        app.enter("solutionNumber", "9000");
        const QString far = app.configuration();
        app.click("browse-stepForward");
        QVERIFY(app.configuration() != far);
        app.click("browse-stepBack");
        QCOMPARE(app.configuration(), far);
        app.enter("queensSize", "3");
        CWH_VERIFY_CONTAINS(app.text("solutionCaption"), "no solution");
    }

    void stepsForwardAndBackToTheSamePicture_data() {
        QTest::addColumn<QStringList>("clicks");
        QTest::addColumn<QString>("view");
        QTest::newRow("backtracking") << QStringList{"watchQueens"} << "chessboard";
        QTest::newRow("permuting") << QStringList{"watchQueens", "permuting"} << "chessboard";
        QTest::newRow("subsets") << QStringList{"choicesPage"} << "choiceTree";
        QTest::newRow("permutations") << QStringList{"choicesPage", "permutations"} << "choiceTree";
    }

    void stepsForwardAndBackToTheSamePicture() {
        QFETCH(QStringList, clicks);
        QFETCH(QString, view);
        QueensDriver app;
        for (const QString& name : clicks)
            app.click(qPrintable(name));
        const auto after = [&](int steps, const char* button) {
            for (int step = 0; step < steps; ++step)
                app.click(button);
            app.settle();
            return app.find(qPrintable(view))->grab().toImage();
        };
        const QImage before = after(3, "stepForward");
        QVERIFY(after(9, "stepForward") != before);
        QCOMPARE(after(9, "stepBack"), before);
        QCOMPARE(app.text("position"), "Step 3");
    }

    void saysWhyAndJumpsToASolution() {
        QueensDriver app;
        app.click("watchQueens");
        for (const char* reason : {"column 1", "share row 1", "X−Y = 0"}) {
            app.press(Qt::Key_Right, Qt::AltModifier);
            CWH_VERIFY_CONTAINS(app.text("queensStep"), reason);
        }
        app.click("nextSolution");
        CWH_TRY_COMPARE(app.configuration(), "[1,5,8,6,3,7,2,4]");
        QTest::keyClick(app.find("speed"), Qt::Key_End);
        app.click("play");
        CWH_TRY_VERIFY(app.text("position").contains("(last)"));
        CWH_VERIFY_CONTAINS(app.text("counters"), "Solutions 92");
        QTest::keyClick(app.find("scrubber"), Qt::Key_Home);
        QCOMPARE(app.text("position"), "Step 0");
    }

    void theScrubberReachesAheadOfTheSearch() {
        QueensDriver app;
        app.click("watchQueens");
        QTest::keyClick(app.find("scrubber"), Qt::Key_End);
        QCOMPARE(app.text("position"), "Step 100");
        QTest::keyClick(app.find("scrubber"), Qt::Key_PageUp);
        QCOMPARE(app.text("position"), "Step 200");
    }

    void placesByHandAndCompletes() {
        QueensDriver app;
        app.click("placeQueens");
        app.clickSquare({0, 0});
        QCOMPARE(app.text("queensVerdict"), "4 solutions extend this position.");
        app.clickSquare({2, 2});
        CWH_VERIFY_CONTAINS(app.text("queensVerdict"), "X−Y = 0");
        app.press(Qt::Key_Z, Qt::ControlModifier);
        app.settle();
        app.click("completeQueens");
        CWH_VERIFY_CONTAINS(app.text("queensVerdict"), "A solution");
        QVERIFY(app.configuration().startsWith("[1,"));
    }

    void takesATypedConfiguration() {
        QueensDriver app;
        app.enter("configuration", "[2,4,1,3]");
        CWH_VERIFY_CONTAINS(app.text("queensVerdict"), "A solution");
        app.enter("configuration", "[2,4,1,9]");
        CWH_VERIFY_CONTAINS(app.toast(), "9");
    }

    void countsAndStops() {
        QueensDriver app;
        app.click("countQueens");
        QCOMPARE(app.text("queensCounted"), "Solutions: 92; unique: 12");
        app.enter("queensSize", "22");
        app.click("countQueens");
        app.press(Qt::Key_Escape);
        CWH_VERIFY_CONTAINS(app.text("queensCounted"), "stopped");
    }

    void savesPngAndSvg() {
        const QTemporaryDir folder;
        QueensDriver app;
        for (const char* name : {"board.png", "board.svg"}) {
            app.expectFileDialog(folder.filePath(name));
            app.click("saveQueens");
        }
        QCOMPARE(QImage(folder.filePath("board.png")).width(), 1280);
        QVERIFY(QSvgRenderer(folder.filePath("board.svg")).isValid());
    }
};

CWH_SUITE(QueensPageTest)

} // namespace cwh::test

#include "queens_page_test.moc"
