#include "base/random.h"
#include "base/text.h"
#include "clues/cue_matcher.h"
#include "meanings/cue_words.h"
#include "meanings/small_meanings.h"
#include "support/suite.h"

#include <numeric>

using namespace cwh;
using namespace cwh::test;

class CueMatcherTest : public QObject {
    Q_OBJECT

    const Meanings meanings_ = meaningsIn(smallMeaningsFile());

    CuesFit fit(std::string_view clue, const std::vector<std::string>& cues) const {
        std::vector<CueWord> words;
        for (const std::string& cue : cues)
            std::ranges::copy(cueWordsOf(cue, meanings_), std::back_inserter(words));
        const ClueReading reading = readClue(clue, meanings_).value();
        return CueMatcher(reading, meanings_).fit(PackedArray<CueWord>(packedBytes(words)));
    }

    /// The reference method: builds each text's vector, and takes their cosine.
    float plainCosine(std::string_view first, std::string_view second) const {
        const auto vectorOf = [&](std::string_view text) {
            const std::vector<ClueWord> words = splitClue(text, meanings_);
            const std::vector<float> shares = sharesOfMeaning(words, meanings_);
            WordVector sum{};
            for (std::size_t place = 0; place < words.size(); ++place)
                addVector(sum, meanings_.vector(words[place].term), shares[place]);
            return sum;
        };
        const WordVector one = vectorOf(first);
        const WordVector other = vectorOf(second);
        return std::inner_product(one.begin(), one.end(), other.begin(), 0.0F) / lengthOf(one) /
               lengthOf(other);
    }

private slots:
    void cosinesAreThoseOfWholeVectors() {
        constexpr std::array pool{"ice",    "cream", "cat",   "dog", "pet",
                                  "feline", "cheer", "tiger", "hot", "a"};
        Random random(1);
        const auto text = [&] {
            std::string words = pool[random.below(pool.size() - 1)];
            for (int left = random.between(0, 4); left > 0; --left)
                words.append(" ").append(random.pick(pool));
            return words;
        };
        for (int round = 0; round < 300; ++round) {
            const std::string clue = text();
            const std::vector cues{text(), text(), text()};
            float mean = 0;
            float best = 0;
            for (const std::string& cue : cues) {
                mean += plainCosine(clue, cue) / 3;
                best = std::max(best, plainCosine(clue, cue));
            }
            const CuesFit found = fit(clue, cues);
            QVERIFY2(std::abs(found.meanCosine - mean) < 0.01F, clue.c_str());
            QVERIFY2(std::abs(found.best.cosine - best) < 0.01F, clue.c_str());
        }
    }

    void wordsMatchInAnyInflectionAndAcrossCues() {
        const CuesFit found = fit("Hot greetings", {"tiger", "a greeting", "hot dog"});
        QVERIFY(found.ofClue > 0.99F && found.best.ofCue > 0.99F);
        QVERIFY(found.best.ofClue > 0.4F && found.best.ofClue < 0.6F);
        QCOMPARE(found.likest, 1);
    }

    void aNearWordCountsForLessThanTheSame() {
        const CuesFit found = fit("Pet", {"dog"});
        QCOMPARE(found.ofClue, 0.0F);
        QVERIFY(found.likeClue > 0.5F && found.likeClue < 1);
        QVERIFY(fit("Pet", {"cream"}).likeClue < 0.1F);
    }

    void aGapNeedsItsNeighbourOnTheSameSide() {
        QVERIFY(fit("Ice ___", {"ice _"}).best.gap > 0.4F);
        QCOMPARE(fit("Ice ___", {"_ ice", "ice"}).best.gap, 0.0F);
    }
};

CWH_SUITE(CueMatcherTest)
#include "cue_matcher_test.moc"
