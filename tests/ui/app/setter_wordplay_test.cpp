#include "model/idea_wording.h"
#include "ui/support/window_driver.h"

#include <QApplication>
#include <QTextBrowser>

namespace cwh::test {

class SetterWordplayTest : public QObject {
    Q_OBJECT

    static constexpr const char* rows = "regal#\n######\ncarpet\n######\nd.g###\n";

    static QString ideas(WindowDriver& app) {
        app.settle();
        return app.find<QTextBrowser>("wordplayIdeas")->toPlainText();
    }

private slots:
    void aPlainPuzzleKeepsItsSuggestions() {
        WindowDriver app;
        app.load(rows, Mode::Edit);
        app.press(Qt::Key_F3);
        QCOMPARE(ideas(app), "");
        QVERIFY(app.find("clueSuggestions")->isVisible());
        QVERIFY(!app.find("clueParse")->isVisible());
        app.click("offerSwitch");
        QVERIFY(!app.find("clueSuggestions")->isVisible());
        CWH_VERIFY_CONTAINS(ideas(app), "LAGER reversed");
        QCOMPARE(QApplication::focusWidget()->objectName(), "clueEditor");

        // A suggestion that is out of sight cannot be taken.
        app.press(Qt::Key_1, Qt::AltModifier);
        QCOMPARE(app.text("clueTally"), "0 of 3 clues");
        app.press(Qt::Key_Down);
        CWH_VERIFY_CONTAINS(ideas(app), "CAR + PET");
        app.press(Qt::Key_Down);
        QCOMPARE(ideas(app), "");
        app.press(Qt::Key_W, Qt::AltModifier);
        QVERIFY(app.find("clueSuggestions")->isVisible());
    }

    void aCrypticStartsWithWordplay() {
        WindowDriver app;
        app.load(rows, Mode::Edit);
        app.document().edit("", [](Puzzle& puzzle) { puzzle.about.title = "My first cryptic"; });
        app.press(Qt::Key_F3);
        CWH_VERIFY_CONTAINS(ideas(app), "LARGE");
        app.press(Qt::Key_W, Qt::AltModifier);
        app.press(Qt::Key_Down);
        QVERIFY(app.find("clueSuggestions")->isVisible());
    }

    void aClueIsParsedAsItIsTyped() {
        WindowDriver app;
        app.load(rows, Mode::Edit);
        app.press(Qt::Key_F3);
        app.press(Qt::Key_W, Qt::AltModifier);
        QCOMPARE(app.text("clueParse"), "Write a clue to see how it parses.");
        app.type("<i>Royal</i>");
        CWH_TRY_VERIFY(app.text("clueParse").startsWith("No parse found."));
        app.type(" beer returned");
        CWH_TRY_COMPARE(app.text("clueParse"),
                        "Parses: defined as 'Royal'; LAGER (beer) reversed (returned).");
        QCOMPARE(app.text("clueTally"), "0 of 3 clues");
        app.press(Qt::Key_Escape);
        CWH_TRY_COMPARE(app.text("clueParse"), "Write a clue to see how it parses.");
    }

    void aPartialParseSaysSo() {
        const Wordplay car{Device::Synonym, "CAR", {0, 4}};
        const Parse parse{
            .clue = "Auto rug",
            .wordplay = Wordplay{Device::Charade, "CARPET", {}, {}, {car, {Device::Unexplained, "PET"}}}};
        QCOMPARE(IdeaWording::verdict(parse),
                 "Parses only in part: no definition found; CAR (Auto) + PET (unexplained).");
    }

    void bracketsShowHowFarAnIdeasStepReaches() {
        using enum IdeaPiece::Role;
        const auto worded = [](const std::vector<IdeaPiece>& pieces) {
            return IdeaWording::idea({.pieces = pieces});
        };
        QCOMPARE(worded({{"CAT", Outer}, {"R", Plain, "river"}}), "CAT around R (river)");
        QCOMPARE(worded({{"THE"}, {"RAT", Outer}, {"SIP", Reversed}}), "THE + [RAT around SIP reversed]");
        QCOMPARE(worded({{"LAW", Reversed}, {"KING"}}), "LAW reversed + KING");
        QCOMPARE(worded({{"PAR"}, {"TOR", Reversed}}), "PAR + [TOR reversed]");
        QCOMPARE(worded({{"RAP", Reversed}, {"TOR", Reversed}}), "[TOR + RAP] reversed");
    }
};

CWH_SUITE(SetterWordplayTest)

} // namespace cwh::test

#include "setter_wordplay_test.moc"
