#include "ui/support/window_driver.h"

#include <QAbstractItemView>
#include <QLineEdit>
#include <QTextBrowser>

namespace cwh::test {

class LookupTest : public QObject {
    Q_OBJECT

    static void find(WindowDriver& app, Qt::Key box, const QString& text) {
        app.press(box, Qt::ControlModifier);
        app.type(text);
        app.settle();
    }

    static QString definedWord(WindowDriver& app) {
        return app.find<QTextBrowser>("definition")->toPlainText().section(' ', 0, 0);
    }

    static void clickSynonym(WindowDriver& app, const QString& word) {
        auto* text = app.find<QTextBrowser>("definition");
        QTextCursor place = text->document()->find(word);
        place.setPosition(place.selectionStart() + 2);
        text->setTextCursor(place);
        QTest::mouseClick(text->viewport(), Qt::LeftButton, {}, text->cursorRect(place).center());
    }

private slots:
    void anAnagramListsPhrasesAfterItsMatches() {
        WindowDriver app;
        app.load("........", Mode::Edit);
        app.clickCell(0, 0);
        find(app, Qt::Key_F, "/funeral");
        QVERIFY(app.items("matches").indexOf("REAL FUN") > app.items("matches").indexOf("FUNERAL"));
        CWH_VERIFY_CONTAINS(app.text("echo"), ", then ");
        find(app, Qt::Key_F, "/mood lamp (4,4) & p*");
        QVERIFY(app.items("matches").contains("PALM DOOM"));
        find(app, Qt::Key_F, "/mood lamp & palmd*m");
        QCOMPARE(app.items("matches"), QStringList{"PALM DOOM"});
        CWH_VERIFY_CONTAINS(app.text("echo"), "1 phrase");
        app.press(Qt::Key_Return);
        QCOMPARE(app.row(0), "PALMDOOM");
    }

    void aMeaningIsFreeOfTheEntryUnlessAsked() {
        WindowDriver app;
        find(app, Qt::Key_M, "large stringed instrument");
        QVERIFY(app.items("matches", 10).contains("BASS VIOL"));
        QCOMPARE(app.find<QLineEdit>("pattern")->text(), "");
        CWH_VERIFY_CONTAINS(app.text("echo"), "Any length · the");
        app.press(Qt::Key_Tab);
        app.press(Qt::Key_Space);
        QCOMPARE(app.items("matches").first(), "CELLO");
        QCOMPARE(app.find<QLineEdit>("pattern")->text(), "?e??o");
        find(app, Qt::Key_F, "h???");
        QCOMPARE(app.items("matches").first(), "HARP");
        QVERIFY(!app.find("limitToEntry")->property("checked").toBool());
    }

    void wordplayDoesNotCrowdAMeaning() {
        WindowDriver app;
        find(app, Qt::Key_M, "large bird");
        QVERIFY(app.items("matches", 8).contains("EMU"));
        QVERIFY(!app.items("matches", 8).contains("LAGER"));
    }

    void aColonGivesAMeaning() {
        WindowDriver app;
        find(app, Qt::Key_F, "?????:bird of prey");
        QVERIFY(app.items("matches", 5).contains("EAGLE"));
        QVERIFY(!app.items("matches").contains("HAWK"));
        find(app, Qt::Key_F, ":bird of prey");
        QVERIFY(app.items("matches", 10).contains("HAWK"));
        find(app, Qt::Key_F, "[a:bird");
        CWH_VERIFY_CONTAINS(app.text("echo"), "unclosed [ at 1");
    }

    void synonymsLeadOnAndBackReturns() {
        WindowDriver app;
        find(app, Qt::Key_F, "hello");
        QVERIFY(!app.find("definitionBack")->isVisible());
        clickSynonym(app, "howdy");
        QCOMPARE(definedWord(app), "howdy");
        clickSynonym(app, "hullo");
        QCOMPARE(definedWord(app), "hullo");
        app.click("definitionBack");
        QCOMPARE(definedWord(app), "howdy");
        app.press(Qt::Key_Escape);
        app.press(Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(definedWord(app), "hello");
        QVERIFY(!app.find("definitionBack")->isVisible());
    }

    void theDefinitionGetsTheRoomThatTheListLeaves() {
        WindowDriver app;
        const QWidget* definition = app.find("definition");
        find(app, Qt::Key_F, "????");
        CWH_TRY_VERIFY(app.find("matches")->height() > definition->height());
        find(app, Qt::Key_F, "set");
        CWH_TRY_VERIFY(definition->height() > app.find("solverPanel")->height() * 2 / 3);
        app.load("SET\n", Mode::Edit);
        app.choose("entryAlternatives");
        QVERIFY(app.find("weakestEntries")->isVisible());
        CWH_TRY_VERIFY(definition->height() > 7 * definition->fontMetrics().lineSpacing());
    }

    void escapeClearsThePreview() {
        WindowDriver app;
        app.press(Qt::Key_F, Qt::ControlModifier);
        app.press(Qt::Key_Down);
        QCOMPARE((app.workspace().annotations.merged()[{1, 1}].ghost), "H");
        app.press(Qt::Key_Escape);
        QCOMPARE((app.workspace().annotations.merged()[{1, 1}].ghost), "");
    }
};

CWH_SUITE(LookupTest)

} // namespace cwh::test

#include "lookup_test.moc"
