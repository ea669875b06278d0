#include "storage/personal_list.h"
#include "storage/word_sources.h"
#include "support/suite.h"
#include "words/compile.h"

#include <QTemporaryDir>

namespace cwh::test {

class PersonalListTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;

    QString path() const { return folder_->filePath("personal.txt"); }

private slots:
    void init() { folder_.emplace(); }

    void makesItsFolderAndReadsBack() {
        const QString deep = folder_->filePath("new/folder/personal.txt");
        PersonalList list(deep);
        list.read();
        QVERIFY(list.entries().empty());
        list.setScore("crème brûlée", 70);
        list.setScore("ETUI", bannedScore);
        QCOMPARE(contentsOf(deep), "crème brûlée;70\nETUI;0\n");
        PersonalList again(deep);
        again.read();
        QVERIFY(again.banned() == std::vector<std::string>{"ETUI"});
        QVERIFY((again.scored() == std::vector<WordEntry>{{"crème brûlée", 70}}));
    }

    void keepsCommentsFurtherFieldsAndStrangeLines() {
        writeTo(path(),
                "\xEF\xBB\xBF# pear;1\r\nPear;45;seen often;twice\r\n\r\nfig\t20 # dull\r\nbad;x\r\nplum");
        PersonalList list(path());
        list.setScore("PEAR", 60);
        list.setScore("FIG", 0);
        list.remove("Plum");
        QCOMPARE(contentsOf(path()), "# pear;1\nPear;60;seen often;twice\n\nfig;0 # dull\nbad;x\n");
        QCOMPARE(list.entries().size(), 2U);
    }

    void aFileThatIsNotUtf8IsReadButNeverRewritten() {
        const QByteArray bytes = "fig;20\nna\xEFve;60\n";
        writeTo(path(), bytes);
        PersonalList list(path());
        list.read();
        QCOMPARE(list.entries().at("NAIVE").display, "naïve");
        QCOMPARE(list.firstLineNotUtf8(), 2);
        CWH_VERIFY_CONTAINS(errorFrom([&] { list.setScore("pear", 1); }), "line 2 is not UTF-8");
        QCOMPARE(contentsOf(path()), bytes);
    }

    void twoWritersLoseNothing() {
        PersonalList first(path());
        PersonalList second(path());
        first.setScore("one", 1);
        second.setScore("two", 2);
        first.setScore("three", 3);
        second.remove("one");
        QCOMPARE(contentsOf(path()), "two;2\nthree;3\n");
    }

    void punctuationCannotSpoilALine() {
        PersonalList list(path());
        for (const char* word : {"#hashtag", "semi;colon", "two\nlines", "Catch 22", "well, 3"})
            list.setScore(word, 7);
        QCOMPARE(list.entries().size(), 5U);
        for (const char* form : {"HASHTAG", "SEMICOLON", "TWOLINES", "CATCH22", "WELL3"})
            QCOMPARE(list.entries().at(form).score, 7);
        CWH_VERIFY_CONTAINS(errorFrom([&] { list.setScore("?!", 7); }), "letters");
    }

    void aNonTextFileIsLeftAlone() {
        const QByteArray binary("\x7F"
                                "ELF\x01\x02\x03\x00\x00\x00\x01",
                                11);
        writeTo(path(), binary);
        CWH_VERIFY_CONTAINS(errorFrom([&] { PersonalList(path()).setScore("word", 5); }), "binary");
        QCOMPARE(contentsOf(path()), binary);
    }

    void overridesChangeOnlyTheirOwnWords() {
        const std::vector<WordEntry> kept{{"rude", 40, {.offensive = true}},
                                          {"rare", 9, {.searchOnly = true}}};
        std::vector<WordEntry> entries = kept;
        entries.push_back({"ice cream", 50, {.searchOnly = true}});
        writeTo(path(), "any");
        const WordSources sources{.shipped = false, .files = {path()}};
        // The second score must not be served from the cache of the first.
        for (const int score : {80, 81}) {
            const auto merged =
                entriesOf(withOverrides(compileList(entries), sources, {{"ICECREAM", score}, {"Zezzo", 60}}));
            std::vector<WordEntry> expected = kept;
            expected.insert(expected.end(), {{"ice cream", score}, {"Zezzo", 60}});
            QVERIFY(std::ranges::is_permutation(merged, expected));
        }
    }
};

CWH_SUITE(PersonalListTest)

} // namespace cwh::test

#include "personal_list_test.moc"
