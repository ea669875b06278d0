#include "base/random.h"
#include "meanings/packed_array.h"
#include "meanings/word_vectors.h"
#include "support/suite.h"

#include <cmath>
#include <numeric>

using namespace cwh;

class WordVectorsTest : public QObject {
    Q_OBJECT

    static WordVector unpacked(std::string_view levels) {
        WordVector vector{};
        for (int dimension = 0; dimension < vectorDimensions; ++dimension) {
            const auto byte = static_cast<std::uint8_t>(levels[dimension / 2]);
            vector[dimension] = static_cast<float>((dimension % 2 == 0 ? byte % 16 : byte / 16) - 8);
        }
        return vector;
    }

    static float plainCosine(const WordVector& one, const WordVector& other) {
        return std::inner_product(one.begin(), one.end(), other.begin(), 0.0F) / lengthOf(one) /
               lengthOf(other);
    }

    static WordVector randomVector(Random& random) {
        WordVector vector{};
        for (float& value : vector)
            value = random.fraction() - 0.5F;
        return vector;
    }

private slots:
    void kernelsAgreeWithPlainLoops() {
        Random random(1);
        for (int round = 0; round < 500; ++round) {
            // The first round produces the largest possible sums.
            std::string levels(vectorLevelBytes, '\xFF');
            std::array<WordVector, 2> directions{randomVector(random), randomVector(random)};
            if (round == 0) {
                directions[0].fill(1);
                directions[1].fill(-1);
            } else {
                std::ranges::generate(levels, [&] { return static_cast<char>(random.next()); });
            }
            const std::array vectors{packVector(directions[0]), vectorFromLevels(levels)};
            std::array<float, 4> cosines{};
            measureCosines(packedBytes(vectors), std::array{Probe(directions[0]), Probe(directions[1])},
                           cosines);
            QVERIFY(cosines[0] > 0.98F);
            QVERIFY(std::abs(cosines[2] - plainCosine(unpacked(levels), directions[0])) < 0.002F);
            QVERIFY(std::abs(cosines[3] - plainCosine(unpacked(levels), directions[1])) < 0.002F);

            WordVector sum{};
            addVector(sum, packedBytes(vectors[1]), 3);
            QVERIFY(std::abs(lengthOf(sum) - 3) < 0.001F);
            QVERIFY(plainCosine(sum, unpacked(levels)) > 0.9999F);
        }
    }

    void zeroIsNearNothing() {
        Random random(2);
        const WordVector some = randomVector(random);
        std::array<float, 4> cosines{};
        measureCosines(packedBytes(std::array{packVector({}), packVector(some)}),
                       std::array{Probe(WordVector{}), Probe(some)}, cosines);
        QVERIFY(cosines[0] == 0 && cosines[1] == 0 && cosines[2] == 0);
    }
};

CWH_SUITE(WordVectorsTest)
#include "word_vectors_test.moc"
