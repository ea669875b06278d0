#include "base/random.h"
#include "solving/belief_network.h"
#include "support/suite.h"
#include "words/compile.h"

using namespace cwh;

namespace {

constexpr int networkLetters = 3;
constexpr int networkCells = 7;

LetterModel threeLetterModel() {
    return LetterModel(compileList(std::vector<WordEntry>{{"abba"}, {"cab"}, {"acca"}, {"baa"}, {"cc"}}));
}

std::vector<LetterWeights> randomEvidence(Random& random, int cells) {
    std::vector<LetterWeights> evidence(cells);
    for (LetterWeights& weights : evidence)
        std::generate_n(weights.begin(), networkLetters, [&] { return 0.01 + random.fraction(); });
    return evidence;
}

NetworkEntry randomEntry(Random& random, Direction direction, const std::vector<int>& cells) {
    Candidates candidates{.unlisted = 0.01 + random.fraction()};
    for (int word = random.below(6); word > 0; --word) {
        candidates.probabilities.push_back(random.fraction());
        std::generate_n(std::back_inserter(candidates.letters), cells.size(),
                        [&] { return static_cast<Symbol>(random.below(networkLetters)); });
    }
    return {direction, cells, std::make_shared<Candidates>(candidates)};
}

void forEachSpelling(int length, const std::function<void(const std::vector<Symbol>&)>& visit) {
    std::vector<Symbol> letters(length);
    for (int place = 0; place < length;) {
        visit(letters);
        for (place = 0; place < length && ++letters[place] == networkLetters; ++place)
            letters[place] = 0;
    }
}

double probabilityOfSpelling(const LetterModel& model, const std::vector<Symbol>& letters) {
    std::vector<LetterWeights> certain(letters.size());
    for (std::size_t place = 0; place < letters.size(); ++place)
        certain[place][letters[place]] = 1;
    return model.weigh(certain).back()[letters.back()];
}

double weightOfEntry(const LetterModel& model, const NetworkEntry& entry, const std::vector<Symbol>& board) {
    std::vector<Symbol> word;
    std::ranges::transform(entry.cells, std::back_inserter(word), [&](int cell) { return board[cell]; });
    const Candidates& candidates = *entry.candidates;
    double weight = candidates.unlisted * probabilityOfSpelling(model, word);
    for (std::size_t index = 0; index < candidates.probabilities.size(); ++index)
        if (std::ranges::equal(word, std::span(candidates.letters).subspan(index * word.size(), word.size())))
            weight += candidates.probabilities[index];
    return weight;
}

std::vector<LetterWeights> beliefsOverAllBoards(const LetterModel& model,
                                                const std::vector<LetterWeights>& evidence,
                                                const std::vector<NetworkEntry>& entries) {
    std::vector<LetterWeights> beliefs(networkCells);
    forEachSpelling(networkCells, [&](const std::vector<Symbol>& board) {
        double weight = 1;
        for (const NetworkEntry& entry : entries)
            weight *= weightOfEntry(model, entry, board);
        for (int cell = 0; cell < networkCells; ++cell)
            weight *= evidence[cell][board[cell]];
        for (int cell = 0; cell < networkCells; ++cell)
            beliefs[cell][board[cell]] += weight;
    });
    std::ranges::for_each(beliefs, normalise);
    return beliefs;
}

} // namespace

class BeliefNetworkTest : public QObject {
    Q_OBJECT

private slots:
    void spellingsOfOneLengthSumToOne() {
        const LetterModel model = threeLetterModel();
        double total = 0;
        forEachSpelling(4, [&](const auto& letters) { total += probabilityOfSpelling(model, letters); });
        QCOMPARE(total, 1.0);
    }

    void isExactWhereEntriesFormNoLoop() {
        const LetterModel model = threeLetterModel();
        for (int seed = 0; seed < 20; ++seed) {
            Random random(seed);
            const std::vector evidence = randomEvidence(random, networkCells);
            const std::vector entries{randomEntry(random, Direction::Across, {0, 1, 2}),
                                      randomEntry(random, Direction::Down, {0, 3}),
                                      randomEntry(random, Direction::Down, {4, 2, 5}),
                                      randomEntry(random, Direction::Across, {5, 6})};
            BeliefNetwork network(model, evidence, entries);
            for (int round = 0; round < 50; ++round)
                network.propagate({});
            const std::vector expected = beliefsOverAllBoards(model, evidence, entries);
            for (int cell = 0; cell < networkCells; ++cell)
                for (int letter = 0; letter < networkLetters; ++letter)
                    QVERIFY(std::abs(network.belief(cell)[letter] - expected[cell][letter]) < 1e-6);
        }
    }
};

CWH_SUITE(BeliefNetworkTest)
#include "belief_network_test.moc"
