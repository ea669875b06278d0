#include "board/statistics.h"
#include "ui/app/fill_driver.h"

namespace cwh::test {

class BlocksTest : public QObject {
    Q_OBJECT

    static QByteArray blankRows(int rows) { return QByteArray("........\n").repeated(rows); }

private slots:
    void fillProposesBlocksAroundTypedWords() {
        FillDriver app(blankRows(8));
        app.clickCell(4, 0);
        app.type("house");
        app.clickCell(0, 0);
        app.type("hello");
        QCOMPARE(app.text("fillable"), "Fill will add blocks");
        const Grid typed = app.document().grid();
        app.propose();
        QVERIFY(app.document().grid() == typed);
        QVERIFY(!app.text("fillDetail").contains("symmetry"));
        QVERIFY(app.noteAt({0, 5}).block);
        QCOMPARE(app.noteAt({0, 5}).label, QString());

        app.click("acceptFill");
        QVERIFY(app.row(0).startsWith("HELLO#"));
        QVERIFY(app.document().grid().isOpen(app.workspace().cursor.position()));
        QVERIFY(app.row(4).startsWith("HOUSE#"));
        QCOMPARE(app.row(7).at(2), '#');
        QCOMPARE(statisticsOf(app.document().grid()).emptyCells, 0);
        QVERIFY(lintGrid(app.document().grid()).empty());
        app.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(app.document().grid() == typed);
    }

    void aRefillKeepsAWordTypedBeforeItsBlocks() {
        FillDriver app(blankRows(8));
        app.type("hello");
        app.propose();
        app.click("acceptFill");
        app.clickCell(0, 0);
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Down})
            for (int step = 0; step < 7; ++step)
                app.press(key, Qt::ShiftModifier);
        app.propose();
        app.click("acceptFill");
        QVERIFY(app.row(0).startsWith("HELLO#"));
    }

    void saysWhenSymmetryIsGivenUp() {
        FillDriver app("HELLO...\n" + blankRows(6) + "HOUSE...\n");
        app.propose();
        CWH_VERIFY_CONTAINS(app.text("fillDetail"), "no room for symmetry");
    }
};

CWH_SUITE(BlocksTest)

} // namespace cwh::test

#include "blocks_test.moc"
