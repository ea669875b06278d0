#include "base/random.h"
#include "cryptic/anagrams/phrase_anagrams.h"
#include "support/suite.h"
#include "words/compile.h"
#include "words/list_reader.h"
#include "words/matcher.h"

#include <algorithm>
#include <set>

using namespace cwh;

namespace {

using WordsInOrder = std::vector<std::string>;

std::string runTogether(const WordsInOrder& words) {
    std::string letters;
    for (const std::string& word : words)
        letters += word;
    return letters;
}

WordsInOrder wordsOfPhrase(const PhraseAnagram& phrase) {
    WordsInOrder words;
    for (const QString& word : QString::fromStdString(phrase.display).split(' '))
        words.push_back(word.toStdString());
    return words;
}

WordsInOrder alphabetically(WordsInOrder words) {
    std::ranges::sort(words);
    return words;
}

/// A list of random words, and a pattern that some of them fit.
struct RandomAnagram {
    explicit RandomAnagram(Random& random) {
        while (vocabulary.size() < 10) {
            std::string word(random.between(1, 4), ' ');
            std::ranges::generate(word, [&] { return random.pick(std::string_view("ABC")); });
            if (std::ranges::count(vocabulary, word) == 0) {
                vocabulary.push_back(word);
                entries.push_back({word, random.between(20, 70)});
            }
        }
        std::string enumeration;
        for (int words = random.between(2, 4); words > 0; --words) {
            const std::string word = random.pick(vocabulary);
            letters += word;
            enumeration += std::to_string(word.size()) + (words > 1 ? "," : "");
        }
        std::string known;
        for (const char letter : letters)
            known += random.chance(0.3F) ? letter : random.pick(std::string_view("??????***1#"));
        random.shuffle(letters);
        text = "/" + letters + (random.chance(0.4F) ? " (" + enumeration + ")" : "") +
               (random.chance(0.6F) ? " & " + known : "");
    }

    /// Tries every row of up to four words.
    void collectRows(WordsInOrder& row, std::vector<WordsInOrder>& rows) const {
        const std::string joined = runTogether(row);
        if (joined.size() == letters.size() && std::ranges::is_permutation(joined, letters))
            rows.push_back(row);
        if (row.size() == 4 || joined.size() >= letters.size())
            return;
        for (const std::string& word : vocabulary) {
            row.push_back(word);
            collectRows(row, rows);
            row.pop_back();
        }
    }

    /// The rows that the ordinary matcher accepts, without the shuffles of the given letters.
    std::set<WordsInOrder> expectedRows() const {
        std::vector<WordsInOrder> rows;
        WordsInOrder start;
        collectRows(start, rows);
        std::set<WordsInOrder> shuffles;
        std::vector<WordEntry> joined;
        for (const WordsInOrder& row : rows) {
            joined.push_back({runTogether(row)});
            if (runTogether(row) == letters)
                shuffles.insert(alphabetically(row));
        }
        Pattern pattern = parsePattern(text);
        const std::vector<int> enumeration = std::exchange(pattern.enumeration, {});
        const WordList list = compileList(joined);
        const std::vector<MatchesOfLength> matches = matchesByLength(list, pattern, {});
        const auto lengthOf = [](const std::string& word) { return static_cast<int>(word.size()); };
        std::set<WordsInOrder> expected;
        for (const WordsInOrder& row : rows)
            if (const auto id = list.find(runTogether(row));
                id && isAmong(matches, *id) && !shuffles.contains(alphabetically(row)) &&
                (enumeration.empty() || std::ranges::equal(row, enumeration, {}, lengthOf)))
                expected.insert(row);
        return expected;
    }

    std::vector<std::string> vocabulary;
    std::vector<WordEntry> entries;
    std::string letters;
    std::string text;
};

} // namespace

class PhraseAnagramsTest : public QObject {
    Q_OBJECT

    static QString found(const WordList& list, const Pattern& pattern, int limit = 10,
                         const WordFilter& filter = {}) {
        QStringList lines;
        for (const PhraseAnagram& phrase : phraseAnagrams(list, {}, pattern, filter, limit))
            lines << QString::fromStdString(phrase.display);
        return lines.join("; ");
    }
    QString found(std::string_view pattern, int limit = 10) const {
        return found(words_, parsePattern(pattern), limit);
    }

    const WordList words_ = compileList(
        readWordList("dormitory;50\ndirty;60\nroom;55\nmoor;45\ndry;50\nor;50\nomit;45\nroomy dirt;30")
            .entries);

private slots:
    void ranksByScoreAndFewWordsWithoutMeanings() {
        QCOMPARE(found("/yrotimrod"), "dormitory; roomy dirt; dirty room; dirty moor; omit dry or");
        QCOMPARE(found("/yrotimrod", 2), "dormitory; roomy dirt");
    }

    void leavesOutTheGivenWordsInAnyOrder() {
        QCOMPARE(found("/room dirty"), "dormitory; roomy dirt; dirty moor; omit dry or");
        QCOMPARE(found("/dormitory (9)"), "");
    }

    void ordersTheWordsToFit() {
        QCOMPARE(found("/dormitory (4,5)"), "room dirty; moor dirty");
        QCOMPARE(found("/dormitory & or*it"), "or dry omit");
        QCOMPARE(found("/dormitory & *ym*"), "dirty moor");
        QCOMPARE(found("/dormitory (4,4)"), "");
    }

    void anEnumerationMayAskForSixWords() {
        QCOMPARE(found("/oooooorrrrrr"), "");
        QCOMPARE(found("/oooooorrrrrr (2,2,2,2,2,2)"), "or or or or or or");
    }

    void otherPatternsHaveNoPhrases() {
        for (const char* pattern : {"/dormitor?", "/dormitory*", "*/dormitory", "?????????", "/dormitorz"})
            QCOMPARE(found(pattern), "");
        QCOMPARE(found(words_, anagramPattern(" ! ")), "");
        QCOMPARE(found(WordList(), anagramPattern("dormitory")), "");
    }

    void keepsALanguagesLettersApart() {
        const Language spanish("es");
        const WordList list = compileList(readWordList("año\nano\nmal").entries, spanish);
        QCOMPARE(found(list, anagramPattern("¡La moña!", spanish)), "año mal");
    }

    void doesNotSpellAHiddenEntryFromItsParts() {
        const std::vector<WordEntry> entries{{"dim", 60}, {"wit"}, {"dimwit", 50, {.offensive = true}}};
        QCOMPARE(found(compileList(entries), anagramPattern("midwit")), "");
        QCOMPARE(found(compileList(entries), anagramPattern("midwit"), 10, {.offensive = true}), "dimwit");
    }

    void aStoppedSearchGivesNothing() {
        std::stop_source stop;
        stop.request_stop();
        QVERIFY(phraseAnagrams(words_, {}, anagramPattern("dormitory"), {}, 10, stop.get_token()).empty());
    }

    void agreesWithTryingEveryRowOfWords() {
        Random random(7);
        std::size_t total = 0;
        for (int round = 0; round < 80; ++round) {
            const RandomAnagram anagram(random);
            const std::set<WordsInOrder> expected = anagram.expectedRows();
            std::set<WordsInOrder> sets;
            std::set<std::string> forms;
            for (const PhraseAnagram& phrase : phraseAnagrams(compileList(anagram.entries), {},
                                                              parsePattern(anagram.text), {}, allMatches)) {
                QVERIFY2(expected.contains(wordsOfPhrase(phrase)), anagram.text.c_str());
                QVERIFY2(sets.insert(alphabetically(wordsOfPhrase(phrase))).second, anagram.text.c_str());
                QVERIFY2(forms.insert(phrase.letters).second, anagram.text.c_str());
            }
            // A set is absent only if one of its orders has the grid form of another phrase.
            for (const WordsInOrder& row : expected)
                if (forms.contains(runTogether(row)))
                    sets.insert(alphabetically(row));
            for (const WordsInOrder& row : expected)
                QVERIFY2(sets.contains(alphabetically(row)), anagram.text.c_str());
            total += forms.size();
        }
        QVERIFY(total > 200);
    }
};

CWH_SUITE(PhraseAnagramsTest)
#include "phrase_anagrams_test.moc"
