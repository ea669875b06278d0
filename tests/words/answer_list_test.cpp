#include "base/random.h"
#include "support/suite.h"
#include "words/answer_list.h"

namespace cwh::test {

class AnswerListTest : public QObject {
    Q_OBJECT

    static QString described(const AnswerList& list) {
        QStringList answers;
        for (const ListedAnswer& answer : list.answers)
            answers << QString::fromStdString(
                fmt::format("{}:{}={}", answer.line, answer.spelling, answer.clue));
        return answers.join('|');
    }

    static void addCase(const char* name, const char* text, const char* answers, const char* remark = "") {
        QTest::newRow(name) << QString(text) << QString(answers) << QString(remark);
    }

private slots:
    void reads_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("answers");
        QTest::addColumn<QString>("remark");
        addCase("nothing", "\n,,\n", "");
        addCase("bare", "cat\n\n  Tom  Sawyer \n", "1:cat=|3:Tom Sawyer=");
        addCase("mixed", "CAT\tPet\nDOG,Barker; friend\nEMU;Bird, big",
                "1:CAT=Pet|2:DOG=Barker; friend|3:EMU=Bird, big");
        addCase("typed commas", "cat, Pet, furry\nton, About 1,000 kg\nemu",
                "1:cat=Pet, furry|2:ton=About 1,000 kg|3:emu=");
        // NOLINTBEGIN(modernize-raw-string-literal): moc misreads quotes in a raw string
        addCase("quotes", "CAT,\"Pet, \"\"furry\"\"\n one\"\nDOG,Barker",
                "1:CAT=Pet, \"furry\" one|3:DOG=Barker");
        addCase("tab in quotes", "CAT,\"A\tpet\"", "1:CAT=A pet");
        addCase("opening quotes", "HAMLET,\"To be\" man\nDOG,\"Woof", "1:HAMLET=\"To be\" man|2:DOG=\"Woof");
        addCase("own quotes", "OUCH\t\"That hurt!\"\nOW\t\"\"\"Hey\"\"\"",
                "1:OUCH=\"That hurt!\"|2:OW=\"Hey\"");
        // NOLINTEND(modernize-raw-string-literal)
        addCase("comma before tab", "Hello, Dolly\tShow, old\nCAT\tPet",
                "1:Hello, Dolly=Show, old|2:CAT=Pet");
        addCase("comma before semicolon", "Hello, Dolly;Show\nCAT;Pet", "1:Hello, Dolly=Show|2:CAT=Pet");
        addCase("comma and no clue", "CAT\tPet\nHello, Dolly", "1:CAT=Pet|2:Hello=Dolly", "double quotes");
        addCase("lined up", "CAT\t\tPet\nELEPHANTS\tHerd", "1:CAT=Pet|2:ELEPHANTS=Herd");
        addCase("empty columns", ",CAT,Pet,,\n,,,,\n,DOG,,,", "1:CAT=Pet|3:DOG=");
        addCase("sep", "sep=;\nAnswer;Clue\nCAT;Pet", "3:CAT=Pet");
        addCase("header", "#,Notes,Clue,Word\n1,x,Pet,CAT", "2:CAT=Pet");
        addCase("header twice", "word,clue\nCAT,Pet\nword,clue\nDOG,", "2:CAT=Pet|4:DOG=");
        addCase("title", "Week 3,\nAnswer,Clue\nCAT,Pet", "3:CAT=Pet", "above the header");
        addCase("title and no header", "Pets\nCAT,Pet\nDOG,Pal", "1:Pets=|2:CAT=Pet|3:DOG=Pal", "a title");
        addCase("clue first", "clue,answer\nPet; feline,CAT", "2:CAT=Pet; feline");
        addCase("clue first with a number", "clue;answer\nAbout 1,000 kg;TON", "2:TON=About 1,000 kg");
        addCase("stray tab", "CAT,Pet\nDOG,Pal\nEMU,Big\tbird", "1:CAT=Pet|2:DOG=Pal|3:EMU=Big bird");
        addCase("fenced", "```csv\nCAT,Pet\n```", "2:CAT=Pet");
        addCase("late headings", "CAT,Pet\nDOG,Pal\nANSWER,Question",
                "1:CAT=Pet|2:DOG=Pal|3:ANSWER=Question");
        addCase("lone heading", "Words\nCAT", "2:CAT=", "read as a heading");
        addCase("heading or not", "WORD\nGAME", "1:WORD=|2:GAME=", "read as an answer");
        addCase("numbered rows", "1,CAT,Pet\n2,DOG,Pal", "1:CAT=Pet|2:DOG=Pal");
        addCase("numbered list", "# Pets\n1. cat\n2) dog\n7 Up", "2:cat=|3:dog=|4:7 Up=");
        addCase("numbers as answers", "144,Gross\n12,Dozen", "1:144=Gross|2:12=Dozen");
        addCase("third column", "CAT,Pet,easy\nDOG,Pal,hard", "1:CAT=Pet|2:DOG=Pal", "not used");
        addCase("swapped", "Furry pet\tCAT", "1:Furry pet=CAT", "clue,answer");
    }
    void reads() {
        QFETCH(const QString, text);
        QFETCH(const QString, remark);
        const AnswerList list = readAnswerList(text.toStdString());
        QTEST(described(list), "answers");
        QCOMPARE(list.remarks.size(), remark.isEmpty() ? 0U : 1U);
        if (!remark.isEmpty())
            CWH_VERIFY_CONTAINS(QString::fromStdString(list.remarks.front().text), remark);
    }

    void anyClueSurvivesASpreadsheet() {
        constexpr std::array pieces{"a", "b c", ",", ", d", ";", "\"", "é", "\ne"};
        Random random(1);
        for (int round = 0; round < 600; ++round) {
            const char separator = random.pick(std::string_view("\t,;"));
            std::string text;
            QStringList clues;
            for (int row = random.between(1, 5); row > 0; --row) {
                QString clue = "x";
                for (int count = random.below(5); count > 0; --count)
                    clue.insert(random.chance(0.5F) ? 0 : clue.size(), random.pick(pieces));
                clues << clue.simplified();
                if (clue.contains(separator) || clue.contains('"') || clue.contains('\n'))
                    clue = '"' + clue.replace("\"", "\"\"") + '"';
                text += fmt::format("ice cream{}{}\n", separator, clue.toStdString());
            }
            QStringList read;
            for (const ListedAnswer& answer : readAnswerList(text).answers) {
                QVERIFY2(answer.spelling == "ice cream", text.c_str());
                read << QString::fromStdString(answer.clue);
            }
            QVERIFY2(read == clues, text.c_str());
        }
    }

    void refusesWhatIsNoList() {
        CWH_VERIFY_CONTAINS(errorFrom([] { readAnswerList({"PK\3\4\0\0", 6}); }), "CSV");
        CWH_VERIFY_CONTAINS(errorFrom([] { readAnswerList("sep=|\nA|b"); }), "line 1");
        CWH_VERIFY_CONTAINS(
            errorFrom([] { readAnswerList(QByteArray("a\n").repeated(10'001).toStdString()); }), "10000");
    }
};

CWH_SUITE(AnswerListTest)

} // namespace cwh::test

#include "answer_list_test.moc"
