#include "base/random.h"
#include "cryptic/cryptic_ranker.h"
#include "cryptic/reading.h"
#include "parse_check.h"
#include "storage/word_sources.h"
#include "support/suite.h"

#include <fmt/format.h>

#include <algorithm>

using namespace cwh;

class CrypticRankerTest : public QObject {
    Q_OBJECT

    WordList words_ = openWords({}).list;
    Meanings meanings_ = openMeanings();

    CrypticRanker read(std::string_view clue) const { return {words_, meanings_, clue}; }

    std::string firstAnswer(const CrypticRanker& ranker, std::string_view pattern = "*") const {
        return words_.gridForm(ranker.rank(parsePattern(pattern), {}, 1).at(0).word);
    }

private slots:
    void solvesAndExplains_data() {
        QTest::addColumn<QString>("clue");
        QTest::addColumn<QString>("answer");
        QTest::addColumn<QString>("definition");
        QTest::addColumn<QString>("wordplay");
        const auto row = [](const char* device, const char* clue, const char* answer, const char* definition,
                            const char* wordplay) {
            QTest::newRow(device) << clue << answer << definition << wordplay;
        };
        row("reversal", "Beer returned fit for a king (5)", "REGAL", "fit for a king",
            "LAGER (Beer) reversed (returned)");
        row("anagram", "Carthorse broken for musicians (9)", "ORCHESTRA", "musicians",
            "anagram (broken) of CARTHORSE");
        row("charade", "Vehicle and animal make floor covering (6)", "CARPET", "floor covering",
            "CAR (Vehicle) + PET (animal)");
        row("turned charade", "Maiden after conflict is friendly (4)", "WARM", "friendly",
            "WAR (conflict) + M (Maiden)");
        row("container", "Bed holding lake to coagulate (4)", "CLOT", "coagulate",
            "COT (Bed) around (holding) L (lake)");
        row("hidden", "Fruit found in cheap pleasures (5)", "APPLE", "Fruit",
            "APPLE hidden in 'cheap pleasures' (found in)");
        row("reversed hidden", "Some secret samba returned for teacher (6)", "MASTER", "teacher",
            "MASTER hidden in [SECRET SAMBA reversed (returned)] (Some)");
        row("curtailing", "Celebrity to begin endlessly (4)", "STAR", "Celebrity",
            "START (begin) cut (endlessly) to STAR");
        row("deletion", "Scheme of factory losing time (4)", "PLAN", "Scheme",
            "PLANT (factory) without (losing) T (time)");
        row("first letters", "Bird only wants leaves initially (3)", "OWL", "Bird",
            "OWL, first letters (initially) of 'only wants leaves'");
        row("alternate letters", "Animal from coast, oddly (3)", "CAT", "Animal",
            "CAT, alternate letters (oddly) of 'coast'");
        row("homophone", "Darkness for chess piece, we hear (5)", "NIGHT", "Darkness",
            "NIGHT sounds like (we hear) KNIGHT (chess piece)");
        row("double definition", "Season well (6)", "SPRING", "Season", "also defined as 'well'");
        row("substitution", "Rodent in home, with mass replacing hospital (5)", "MOUSE", "Rodent",
            "HOUSE (home) with M (mass) replacing H (hospital)");
        row("nested", "Fireplaces from ruined stage holding river (6)", "GRATES", "Fireplaces",
            "[anagram (ruined) of STAGE] around (holding) R (river)");
    }

    void solvesAndExplains() {
        QFETCH(QString, clue);
        QFETCH(QString, answer);
        const CrypticRanker ranker = read(clue.toStdString());
        QCOMPARE(firstAnswer(ranker), answer.toStdString());
        const Parse parse = ranker.parse(answer.toStdString());
        QTEST(QString::fromUtf8(parse.text(parse.definition)), "definition");
        QTEST(QString::fromStdString(describeWordplay(parse)), "wordplay");
        QVERIFY(parse.isComplete);
        QCOMPARE(test::flawIn(parse, answer.toStdString()), "");
    }

    void marksEachRoleInTheClueAsGiven() {
        const Parse parse = read("  “Beer” returned, fit for a king (5)").parse("REGAL");
        std::vector<std::pair<std::string_view, ClueMark::Role>> marks;
        for (const ClueMark& mark : marksOf(parse))
            marks.emplace_back(parse.text(mark.range), mark.role);
        using enum ClueMark::Role;
        QCOMPARE(marks, decltype(marks)(
                            {{"Beer", Fodder}, {"returned", Indicator}, {"fit for a king", Definition}}));
    }

    void anAccentIsPartOfItsWordHoweverItIsWritten() {
        for (const char* clue :
             {"Caf\u00e9 broken in countenance (4)", "Cafe\u0301 broken in countenance (4)"})
            QVERIFY2(read(clue).parse("FACE").isComplete, clue);
        QCOMPARE(describeWordplay(read("E\u0301clat broken in wedge").parse("CLEAT")),
                 "anagram (broken) of \u00c9CLAT");
    }

    void spareWordsMakeAParsePartial() {
        const Parse parse = read("Bicycle carthorse broken for musicians (9)").parse("ORCHESTRA");
        QVERIFY(!parse.isComplete);
        QCOMPARE(describeWordplay(parse), "anagram (broken) of CARTHORSE; not used: 'Bicycle'");
    }

    void unexplainedLettersMakeAParsePartial() {
        const Parse parse = read("Football and gnocchi for sportsman (10)").parse("FOOTBALLER");
        QVERIFY(!parse.isComplete);
        QCOMPARE(describeWordplay(parse), "FOOTBALL + ER (unexplained); not used: 'and gnocchi for'");
    }

    void aWrongWordGetsNoParse() {
        const CrypticRanker ranker = read("Beer returned fit for a king (5)");
        for (const char* word : {"SPOON", "TULIP", "ÉCLAT", "X"}) {
            const Parse parse = ranker.parse(word);
            QVERIFY2(!parse.wordplay && parse.definition.empty() && !parse.isComplete, word);
        }
    }

    void anUnknownIndicatorMakesAParsePartial() {
        const Parse parse = read("Musicians for carthorse gnocchi (9)").parse("ORCHESTRA");
        QVERIFY(!parse.isComplete);
        QCOMPARE(describeWordplay(parse), "anagram of CARTHORSE; not used: 'gnocchi'");
    }

    void explainsAWordThatTheListLacks() {
        QVERIFY(!words_.find("CARROTHES"));
        const Parse parse = read("Orchestra broken for imaginary town (9)").parse("CARROTHES");
        QCOMPARE(describeWordplay(parse), "anagram (broken) of ORCHESTRA");
    }

    void probabilitiesFallAndAddUpToOne() {
        const auto ranked = read("Beer returned fit for a king").rank(parsePattern("r?g??"), {}, allMatches);
        QCOMPARE(std::ssize(ranked), match(words_, parsePattern("r?g??")).count);
        QVERIFY(std::ranges::is_sorted(ranked, std::greater(), &RankedWord::probability));
        float total = 0;
        for (const RankedWord& word : ranked)
            total += word.probability;
        QVERIFY(std::abs(total - 1) < 0.001F);
    }

    void fallsBackToThePlainRanking() {
        std::string endless;
        for (int word = 0; word < 35; ++word)
            endless += "pet ";
        for (const std::string& clue :
             {std::string(), endless, std::string("Кошка, вернувшаяся домой"),
              std::string("Le chat noir est dans la maison (3)"), std::string("(3)")}) {
            const CrypticRanker ranker = read(clue);
            QVERIFY(!ranker.understandsClue());
            QVERIFY(!ranker.parse("CAT").wordplay);
            QCOMPARE(firstAnswer(ranker, "c?t"),
                     words_.gridForm(
                         ClueRanker(words_, meanings_, clue).rank(parsePattern("c?t"), {}, 1).at(0).word));
        }
    }

    void theShortlistsKeepWhatParsingEveryMatchWouldPutFirst() {
        const std::vector<std::string> vessels{"holding", "entering", "around", "after", "and", "with"};
        const std::vector<std::array<std::string, 3>> parts{{"Bed", "lake", "coagulate"},
                                                            {"Sailor", "son", "celebrity"},
                                                            {"Lair", "article", "churchman"},
                                                            {"Pig", "resistance", "injury"}};
        const auto matches = matchesByLength(words_, parsePattern("????"), {.minScore = 50});
        Random random(3);
        for (const auto& [first, second, definition] : parts) {
            const std::string clue =
                fmt::format("{} {} {} for {}", first, random.pick(vessels), second, definition);
            cryptic::Reading reading(clue, words_, meanings_);
            const std::vector<cryptic::Contender> contenders = reading.weigh(matches);
            QVERIFY(std::ranges::count(contenders, true, &cryptic::Contender::isParsed) <
                    std::ssize(contenders) / 10);
            const auto bestScore = [&](const cryptic::Contender& contender) {
                return std::ranges::max(reading.accountsOf(words_.gridForm(contender.word)), {},
                                        &cryptic::Account::score)
                    .score;
            };
            std::vector<float> scores(contenders.size());
            std::ranges::transform(contenders, scores.begin(), bestScore);
            QVERIFY2(contenders[std::ranges::max_element(scores) - scores.begin()].isParsed, clue.c_str());
        }
    }

    void everyParseOfARandomClueHoldsUp() {
        const QStringList vocabulary =
            QString("sailor river a the in about back broken initially almost without for and old queen's "
                    "heard some regularly empty heartless time love cycling becoming after tears drink")
                .split(' ');
        Random random(11);
        int complete = 0;
        for (int round = 0; round < 8; ++round) {
            QStringList clue;
            for (int count = random.between(4, 8); count > 0; --count)
                clue << random.pick(vocabulary);
            const CrypticRanker ranker = read(clue.join(' ').toStdString());
            for (const RankedWord& word :
                 ranker.rank(parsePattern(std::string(random.between(3, 6), '?')), {.minScore = 50}, 25)) {
                const Parse parse = ranker.parse(words_.gridForm(word.word));
                QCOMPARE(test::flawIn(parse, words_.gridForm(word.word)), "");
                complete += parse.isComplete;
            }
        }
        QVERIFY(complete > 20);
    }
};

CWH_SUITE(CrypticRankerTest)
#include "cryptic_ranker_test.moc"
