#include "board/enumeration.h"
#include "ui/support/window_driver.h"

#include <QApplication>
#include <QClipboard>

namespace cwh::test {

class PastedCluesTest : public QObject {
    Q_OBJECT

    static constexpr const char* rows = "CAT\nORE\nWED\n";
    static constexpr const char* list =
        "ACROSS\r\n1. Small\r\npet (3)\r\n4. Rock\r\n5. Marry\r\nDOWN\r\n1. Scare\r\n2. Exist\r\n3. Bear\r\n";

    static void paste(WindowDriver& app, const QString& text) {
        QApplication::clipboard()->setText(text);
        app.press(Qt::Key_V, Qt::ControlModifier);
    }

    static std::string firstClue(WindowDriver& app) {
        return withEnumeration(app.document().puzzle().clue(app.document().slotMap().all().front()));
    }

private slots:
    void aListIsOneUndoStepInEitherMode() {
        WindowDriver app;
        for (const Mode mode : {Mode::Solve, Mode::Edit}) {
            app.load(rows, mode);
            const Puzzle before = app.document().puzzle();
            paste(app, list);
            QCOMPARE(app.toast(), "✓  Placed 6 clues.");
            QCOMPARE(firstClue(app), "Small pet (3)");
            QVERIFY(app.document().grid() == before.grid);
            QVERIFY(app.document().isModified());
            app.press(Qt::Key_Z, Qt::ControlModifier);
            QVERIFY(app.document().puzzle() == before);
        }
    }

    void onlyATextFieldKeepsThePaste() {
        WindowDriver app;
        app.load(rows, Mode::Solve);
        app.find("pattern")->setFocus();
        paste(app, "1. Pet");
        QCOMPARE(firstClue(app), "");
        app.find("acrossClues")->setFocus();
        paste(app, "1. Pet");
        QCOMPARE(firstClue(app), "Pet");
    }

    void misfitsAreNamed() {
        WindowDriver app;
        app.load(rows, Mode::Solve);
        paste(app, "Across\n1 Pet (4)\n1 Again\n2 Stray\n3 Stray\nDown\n9 Stray");
        QCOMPARE(app.toast(), "⚠  Placed 1 clue.\n"
                              "The grid has no entry for 2, 3 Across and 9 Down.\n"
                              "There is no clue for 4, 5 Across and 1, 2, 3 Down.\n"
                              "A second clue was left out for 1 Across.\n"
                              "The enumeration does not fit 1 Across.");
        app.document().replace({Grid(2, 60)}, Mode::Edit);
        paste(app, "Down\n1 Long\n2 Longer");
        CWH_VERIFY_CONTAINS(app.toast(), "45, 46 Across (and 15 more).");
    }

    void gridsAndWordsMayStartWithANumber() {
        WindowDriver app;
        app.load(rows, Mode::Edit);
        paste(app, "7 up");
        QCOMPARE(app.row(0), "7UP");
        paste(app, "1 A B\n2 C D\n3 E F");
        QCOMPARE(app.row(1), "2CD");
        QVERIFY(app.document().puzzle().clues.empty());
    }
};

CWH_SUITE(PastedCluesTest)

} // namespace cwh::test

#include "pasted_clues_test.moc"
