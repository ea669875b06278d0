#include "base/error.h"
#include "base/random.h"
#include "base/text.h"
#include "meanings/small_meanings.h"
#include "recall/earlier_clues.h"
#include "recall/past_answers.h"
#include "recall/shelved.h"
#include "recall/similar_clues.h"
#include "support/suite.h"
#include "words/compile.h"

#include <map>

using namespace cwh;
using namespace cwh::test;

class PastCluesTest : public QObject {
    Q_OBJECT

    const WordList words_ = smallWords();
    const Meanings meanings_ = meaningsIn(smallMeaningsFile());

    static std::string randomClue(Random& random) {
        const auto vocabulary = split("greeting,greetings,pet,striped,Fido,the,cold,___,zork,a,feline", ',');
        std::string clue;
        for (int left = random.between(1, 4); left > 0; --left)
            clue += std::string(vocabulary[random.between(0, std::ssize(vocabulary) - 1)]) + ' ';
        return clue;
    }

    static std::vector<PastClue> randomClues(Random& random) {
        const auto answers = split("CAT,DOG,HOT,COLD,HELLO,TIGER,CHEER,SALUTE,UNLISTED,OX", ',');
        std::vector<PastClue> clues(random.between(0, 40));
        for (PastClue& clue : clues)
            clue = {std::string(answers[random.between(0, std::ssize(answers) - 1)]), randomClue(random),
                    std::to_string(random.between(2000, 2004)), "Daily"};
        return clues;
    }

    ClueKeys keys(std::string_view clue) const {
        return keysOf(clue, wordsOfClue(clue, meanings_), meanings_);
    }

private slots:
    void findsWhatAScanOfEveryClueFinds() {
        for (int seed = 0; seed < 200; ++seed) {
            Random random(seed);
            const std::vector<PastClue> clues = randomClues(random);
            const PastClues past = shelved(clues, meanings_, random.between(1, 40));
            const ClueKeys asked = keys(randomClue(random));
            const Pattern pattern = parsePattern(std::array{"*", "???", "?????", "*o*"}[seed % 4]);
            const auto matches = matchesByLength(words_, pattern, {});

            std::map<std::string, int> expected;
            for (const PastClue& clue : clues) {
                const ClueKeys other = keys(clue.text);
                const bool repeats = asked.wording != 0 && other.wording == asked.wording;
                const bool shares = std::ranges::find_first_of(other.words, asked.words) != other.words.end();
                if (const auto word = words_.find(clue.answer);
                    word && isAmong(matches, *word) && (repeats || shares))
                    expected[clue.answer] += repeats ? 1 : 0;
            }
            std::map<std::string, int> found;
            for (const SimilarlyClued& word : similarlyClued(asked, past, words_, matches, 99))
                found[words_.gridForm(word.word)] = word.repeats;
            QCOMPARE(found, expected);

            std::vector<PastClue> ofCat = clues;
            std::erase_if(ofCat, [](const PastClue& clue) { return clue.answer != "CAT"; });
            QVERIFY(std::ranges::is_permutation(past.cluesOf("cat"), ofCat));
            QVERIFY(std::ranges::is_sorted(past.cluesOf("cat"), std::greater(), &PastClue::date));
        }
    }

    void aRareWordCountsMoreThanACommonOne() {
        std::vector<PastClue> clues(50, {"DOG", "Pet"});
        clues.push_back({"CAT", "Feline"});
        const auto found = similarlyClued(keys("Feline pet"), shelved(clues, meanings_), words_,
                                          matchesByLength(words_, parsePattern("???"), {}), 1);
        QCOMPARE(found.size(), 1U);
        QCOMPARE(words_.gridForm(found.front().word), "CAT");
    }

    void anAnswerIsFoundHoweverItIsWritten() {
        const PastClues past =
            shelved({{"Ice cream", "Cone filler"}, {"Olé!", "Cheer"}, {"??", "Blank"}}, meanings_);
        QCOMPARE(past.size(), 2);
        QCOMPARE(past.cluesOf("ICECREAM").size(), 1U);
        QCOMPARE(past.cluesOf("olé").size(), 1U);
        QCOMPARE(past.cluesOf("OLE").size(), 1U);
        QVERIFY(past.cluesOf("").empty());
    }

    void earlierCluesAreDistinctAndNewestFirst() {
        const auto clues = earlierClues("CAT", shelved({{"CAT", "Feline pet", "1999"},
                                                        {"CAT", "Mouser", "2001"},
                                                        {"CAT", "Feline pet (3)", "2005-03-01"},
                                                        {"CAT", "Foe of 17-Across", "2009"}},
                                                       meanings_));
        QCOMPARE(clues.size(), 2U);
        QCOMPARE(clues[0].clue.date, "2005-03-01");
        QCOMPARE(clues[0].times, 2);
        QCOMPARE(clues[1].clue.text, "Mouser");
    }

    void answersAreForSearchesUnlessFillsAreChosen() {
        std::vector<PastClue> clues(5, {"HOTDOG", "Frank"});
        clues.insert(clues.end(), {{"COLDCAT", "Chilly pet?"}, {"CAT", "Mouser"}, {"КОТ", "Мурлыка"}});
        const PastClues past = shelved(clues, meanings_);
        const WordList searched = compileList(withPastAnswers(words_, past, AnswerUse::Searches));
        QCOMPARE(searched.size(), words_.size() + 2);
        QVERIFY(searched.flags(searched.find("HOTDOG").value()).searchOnly);
        QCOMPARE(searched.score(searched.find("CAT").value()), defaultScore);

        const WordList filled = compileList(withPastAnswers(words_, past, AnswerUse::SearchesAndFills));
        QVERIFY(!filled.flags(filled.find("HOTDOG").value()).searchOnly);
        QCOMPARE(filled.score(filled.find("HOTDOG").value()), cleanScore);
        QVERIFY(filled.score(filled.find("COLDCAT").value()) < cleanScore);
    }

    void aTruncatedShelfIsRefused() {
        const std::string bytes = compileShelf({{"CAT", "Mouser", "2001", "Daily"}}, meanings_);
        for (std::size_t size = 0; size < bytes.size(); ++size)
            QVERIFY_THROWS_EXCEPTION(Error, ClueShelf::fromBytes(bytes.substr(0, size)));
    }
};

CWH_SUITE(PastCluesTest)
#include "past_clues_test.moc"
