#include "app/language_box.h"
#include "model/grid_editor.h"
#include "print/output.h"
#include "services/list_choice.h"
#include "ui/support/window_driver.h"

#include <QApplication>
#include <QKeyEvent>
#include <QTemporaryDir>

namespace cwh::test {

class WindowLanguagesTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    /// Qt Test's own key events are for ASCII only.
    static void typeLetters(const QString& text) {
        for (const QChar letter : text) {
            QKeyEvent press(QEvent::KeyPress, letter.toUpper().unicode(), Qt::NoModifier, letter);
            QApplication::sendEvent(QApplication::focusWidget(), &press);
        }
    }

    static void chooseLanguage(WindowDriver& app, const char* action, const QString& name) {
        app.expectDialog([name](QDialog& dialog) {
            QTest::keyClicks(dialog.findChild<LanguageBox*>(), name);
            QCOMPARE(dialog.findChild<LanguageBox*>()->currentText(), name);
            dialog.accept();
        });
        app.choose(action);
        app.settle();
    }

    void addList(WindowDriver& app, const QString& name, const QByteArray& words) {
        writeTo(folder_.filePath(name), words);
        Preferences& preferences = app.workspace().preferences;
        preferences.set(setting::wordLists, preferences.get(setting::wordLists) << folder_.filePath(name));
        app.settle();
    }

private slots:
    void aPuzzleIsTypedFilledCheckedSavedAndPrinted_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QByteArray>("words");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("folded");
        QTest::addColumn<QString>("crossing");
        QTest::newRow("Spanish") << "Spanish" << QByteArray("año\nano\nñus\nnos;90\n") << "año"
                                 << "ano"
                                 << "#U#";
        QTest::newRow("Swedish") << "Swedish" << QByteArray("hår\nhar\nåra\napa;90\n") << "hår"
                                 << "har"
                                 << "#R#";
    }

    void aPuzzleIsTypedFilledCheckedSavedAndPrinted() {
        QFETCH(const QString, language);
        QFETCH(const QByteArray, words);
        QFETCH(const QString, typed);
        QFETCH(const QString, folded);
        QFETCH(const QString, crossing);
        WindowDriver app;
        app.load("...\n#.#\n#.#\n", Mode::Edit);
        addList(app, language + ".txt", words);
        CWH_VERIFY_CONTAINS(app.toast(), "count as one word");
        chooseLanguage(app, "wordLists", language);
        chooseLanguage(app, "details", language);
        QCOMPARE(app.workspace().words().list().size(), 4);

        app.clickCell(0, 1);
        app.press(Qt::Key_Home);
        typeLetters(typed);
        QCOMPARE(app.row(0), typed.toUpper());
        app.choose("fill");
        app.settle();
        app.choose("acceptFill");
        QCOMPARE(app.row(1), crossing);

        app.choose("solveMode");
        app.press(Qt::Key_Home);
        typeLetters(folded);
        app.choose("check");
        QVERIFY((app.document().grid()[{0, 1}].marks.wrong));

        const QString path = folder_.filePath(language + ".ipuz");
        app.expectFileDialog(path);
        app.choose("save");
        const Puzzle saved = loadPuzzle(path).puzzle;
        QCOMPARE(saved.grid, app.document().grid());
        exportDrawing(saved, {.show = Show::Solved}, path + ".svg");
        CWH_VERIFY_CONTAINS(QString(contentsOf(path + ".svg")), typed.toUpper()[1]);
    }

    void eachPuzzleGetsTheListsOfItsLanguage() {
        WindowDriver app;
        Preferences& preferences = app.workspace().preferences;
        preferences.set(setting::wordLists, {"/a:es.txt", "/sv.txt", "/any.txt"});
        setLanguageOfList(preferences, "/a:es.txt", Language("es"));
        setLanguageOfList(preferences, "/sv.txt", Language("sv"));
        QCOMPARE(sourcesFor(preferences, Language("es")).files, QStringList{"/a:es.txt"});
        QVERIFY(!sourcesFor(preferences, Language("es")).shipped);
        QCOMPARE(sourcesFor(preferences, Language("", "ÅÄ")).files, QStringList{"/sv.txt"});
        QCOMPARE(sourcesFor(preferences, Language("fr")).files, QStringList{"/any.txt"});
        QCOMPARE(sourcesFor(preferences, {}).files, QStringList{"/any.txt"});
        QVERIFY(sourcesFor(preferences, {}).shipped);
    }

    void aBanKeepsToTheLanguagesSpelling() {
        WindowDriver app;
        Lexicon& lexicon = app.workspace().lexicon;
        const Language spanish("es");
        lexicon.setScore("PENA", 70, spanish);
        lexicon.ban("PEÑA", spanish);
        QCOMPARE(lexicon.in(spanish).active().banned, std::vector<std::string>{"PEÑA"});
        QCOMPARE(lexicon.personal().listed().size(), 2U);
    }

    void aVowelSignJoinsTheLetterBeforeIt() {
        WindowDriver app;
        app.load("..\n", Mode::Edit);
        typeLetters("चाबी");
        QCOMPARE((app.document().grid()[{0, 0}].answer), "चा");
        QCOMPARE((app.document().grid()[{0, 1}].answer), "बी");
    }
};

CWH_SUITE(WindowLanguagesTest)

} // namespace cwh::test

#include "languages_test.moc"
