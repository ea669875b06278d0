#include "base/random.h"
#include "clues/ranking.h"
#include "meanings/small_meanings.h"
#include "support/suite.h"
#include "words/compile.h"
#include "words/matcher.h"

#include <cmath>

using namespace cwh;
using namespace cwh::test;

class RankingTest : public QObject {
    Q_OBJECT

    const WordList words_ = smallWords();
    const std::string file_ = smallMeaningsFile();
    const Meanings meanings_ = meaningsIn(file_);

    QStringList answers(const WordList& list, std::string_view clue, const char* pattern) const {
        QStringList found;
        for (const RankedWord& ranked : ClueRanker(list, meanings_, clue).rank(parsePattern(pattern), {}, 99))
            found << QString::fromStdString(list.gridForm(ranked.word));
        return found;
    }

private slots:
    void findsTheAnswerAndSaysWhy_data() {
        QTest::addColumn<QString>("clue");
        QTest::addColumn<QString>("answer");
        QTest::addColumn<QString>("reason");
        QTest::newRow("synonym") << "Greeting"
                                 << "HELLO"
                                 << "synonym of greeting";
        QTest::newRow("plural") << "Greetings"
                                << "HELLOS"
                                << "synonym of greetings";
        QTest::newRow("aside") << "A greeting, e.g. (5)"
                               << "HELLO"
                               << "synonym of greeting";
        QTest::newRow("thesaurus") << "Salute"
                                   << "CHEER"
                                   << "close to salute";
        QTest::newRow("definition") << "Striped feline"
                                    << "TIGER"
                                    << "its definition matches";
        QTest::newRow("blank") << "Ice ___"
                               << "CREAM"
                               << "completes 'ice ___'";
        QTest::newRow("blank first") << "“_ cream”"
                                     << "ICE"
                                     << "completes '___ cream'";
        QTest::newRow("vector") << "Pet"
                                << "DOG"
                                << "near in meaning";
        QTest::newRow("cue") << "Sergeant's gesture"
                             << "SALUTE"
                             << "gesture to a sergeant";
        QTest::newRow("opposite") << "Not hot"
                                  << "COLD"
                                  << "opposite of hot";
    }

    void findsTheAnswerAndSaysWhy() {
        QFETCH(QString, clue);
        QFETCH(QString, answer);
        QCOMPARE(answers(words_, clue.toStdString(), "*").value(0), answer);
        const ClueRanker ranker(words_, meanings_, clue.toStdString());
        QTEST(QString::fromStdString(ranker.reasonFor(*words_.find(answer.toStdString()))), "reason");
    }

    void anEnumerationNarrowsUnlessNothingHasItsLength() {
        QCOMPARE(answers(words_, "Greeting (3,5)", "*").size(), 2);
        QCOMPARE(answers(words_, "Привет (4)", "*"), QStringList{"COLD"});
        QCOMPARE(answers(words_, "Greeting (3,5)", "?????"), answers(words_, "Greeting", "?????"));
        const WordList phrases =
            compileList(std::vector<WordEntry>{{"cat tiger"}, {"tiger cat"}, {"tigerdog"}, {"dogtiger"}});
        QCOMPARE(answers(phrases, "Cheer (3,5)", "*").value(0), "CATTIGER");
        QCOMPARE(answers(phrases, "Cheer (5-3)", "*").value(0), "TIGERCAT");
    }

    void aBlankIsFilledFromTheListsPhrases() {
        const WordList mine =
            compileList(std::vector<WordEntry>{{"cold cat salute"}, {"cold cat"}, {"hot cold"}, {"greeted"}});
        QCOMPARE(answers(mine, "___ salute", "???????").value(0), "COLDCAT");
    }

    void givesNoReasonForAnUnrelatedWord() {
        QVERIFY(ClueRanker(words_, meanings_, "Greeting").reasonFor(*words_.find("TIGER")).empty());
    }

    void probabilitiesDecreaseAndSumToOne() {
        const ClueRanker ranker(words_, meanings_, "Greeting");
        const auto all = ranker.rank(parsePattern("?????"), {}, allMatches);
        QCOMPARE(all.size(), 4U);
        QVERIFY(std::ranges::is_sorted(all, std::greater(), &RankedWord::probability));
        float total = 0;
        for (const RankedWord& ranked : all)
            total += ranked.probability;
        QCOMPARE(total, 1.0F);
        QCOMPARE(ranker.rank(parsePattern("?????"), {}, 1).at(0).probability, all.front().probability);
        QVERIFY(ranker.rank(parsePattern("?????"), {}, 0).empty());
        QVERIFY(ranker.rank(parsePattern("zz?"), {}, 5).empty());
    }

    void unknownWordsOfAnotherListAreRankedByScore() {
        const WordList mine = compileList(std::vector<WordEntry>{
            {"qzxvj", 60}, {"aeiae", 30}, {"hello", 40}, {"ыыы", 45}, {"zzzzzzzzzz", 2'000'000'000}});
        QStringList found = answers(mine, "Greeting", "*");
        QVERIFY(found.indexOf("HELLO") < found.indexOf("QZXVJ"));
        found.removeOne("HELLO");
        QCOMPARE(found.join(' '), "ZZZZZZZZZZ QZXVJ ЫЫЫ AEIAE");
    }

    void fallsBackOnThePlainRanking() {
        std::string endless;
        while (endless.size() < 100'000)
            endless += "greeting ";
        for (const std::string& clue : std::vector<std::string>{"", " ?! ", "___", "Привет всем",
                                                                "Guten Morgen, ice", "\xFF\xFE", endless}) {
            QVERIFY(!ClueRanker(words_, meanings_, clue).understandsClue());
            QCOMPARE(answers(words_, clue, "?????").join(' '), "CHEER CREAM HELLO TIGER");
        }
        QVERIFY(!ClueRanker(words_, {}, "Greeting").understandsClue());
    }

    void acceptsRandomTextAsAClue() {
        constexpr std::array pieces{"ice", "___", " ", " ",   ",",         "(",        ")",
                                    "'s",  "\"",  ".", "not", "greetings", "of",       "e.g.",
                                    "é",   "and", "5", "the", "prefix",    "for short"};
        Random random(1);
        for (int round = 0; round < 2000; ++round) {
            std::string clue;
            for (int left = random.between(1, 9); left > 0; --left)
                clue.append(random.pick(pieces)).append(random.chance(0.5F) ? " " : "");
            QCOMPARE(answers(words_, clue, "*").size(), words_.size());
        }
    }

    void refusesATruncatedOrWrongFormatFile() {
        for (std::size_t size = 0; size < file_.size(); size += 1 + size / 4)
            QVERIFY(!errorFrom([&] { meaningsIn(file_.substr(0, size)); }).isEmpty());
        CWH_VERIFY_CONTAINS(errorFrom([&] { meaningsIn(file_.substr(0, file_.size() - 1)); }), "cut short");
        CWH_VERIFY_CONTAINS(errorFrom([&] { meaningsIn('x' + file_); }), "not meanings");
    }

    void damageOnlyChangesTheOrder() {
        Random random(2);
        for (int round = 0; round < 300; ++round) {
            std::string bytes = file_;
            // Most of the file is unused terms, so corrupt the used lines heavily, but not the table sizes.
            const Meanings valid(bytes, nullptr);
            for (int table = 0; table < static_cast<int>(MeaningTable::Count); ++table) {
                for (const TermId line :
                     {0U, 1U, 2U, 5U, valid.find("ICE"), valid.find("GREETING"), valid.find("DOG")}) {
                    const std::string_view part = valid.line(static_cast<MeaningTable>(table), line);
                    for (std::size_t at = 0; at < part.size() && random.chance(0.9F); at += 1 + at / 8)
                        bytes[part.data() - bytes.data() + part.size() - 1 - at] =
                            static_cast<char>(random.next());
                }
            }
            bytes[random.below(static_cast<int>(bytes.size()))] = static_cast<char>(random.next());
            Meanings damaged;
            errorFrom([&] { damaged = meaningsIn(bytes); });
            for (const char* clue :
                 {"Greeting", "Cold ice ___", "Not a striped feline", "Prefix with cream"}) {
                const ClueRanker ranker(words_, damaged, clue);
                const auto ranked = ranker.rank(parsePattern("*"), {}, allMatches);
                QCOMPARE(std::ssize(ranked), words_.size());
                QVERIFY(std::isfinite(ranked.front().probability));
                ranker.reasonFor(ranked.front().word);
            }
        }
    }
};

CWH_SUITE(RankingTest)
#include "ranking_test.moc"
