#include "base/random.h"
#include "cryptic/anagrams/exact_sets.h"
#include "support/suite.h"

#include <algorithm>

using namespace cwh;

class ExactSetsTest : public QObject {
    Q_OBJECT

    static constexpr std::array counts{3, 1, 2, 4};
    const BagStock stock_{counts};

    /// Their costs are whole quarters, which add up exactly.
    std::vector<SetPart> randomParts(Random& random) const {
        std::vector<SetPart> parts(25);
        for (SetPart& part : parts) {
            for (int kind = 0; kind < std::ssize(counts); ++kind)
                part.items += stock_.one(kind) * random.between(kind == 3, (counts[kind] + 1) / 2);
            part.cost = static_cast<float>(random.between(-8, 40)) / 4;
        }
        std::ranges::sort(parts, {}, &SetPart::cost);
        return parts;
    }

    void collectCosts(std::span<const SetPart> parts, SetPart sum, int size,
                      std::vector<float>& costs) const {
        if (size >= 2 && sum.items == stock_.all())
            costs.push_back(sum.cost);
        for (std::size_t at = 0; at < parts.size() && size < 4; ++at)
            if (stock_.holds(stock_.all() - sum.items, parts[at].items))
                collectCosts(parts.subspan(at), {sum.items + parts[at].items, sum.cost + parts[at].cost},
                             size + 1, costs);
    }

    std::vector<float> foundCosts(std::span<const SetPart> parts, std::size_t most,
                                  std::int64_t budget) const {
        const SetRequest request{
            .mostParts = 4,
            .mostSets = most,
            .budget = budget,
            .accepts = [](const ExactSet& /*set*/, std::int64_t& /*work*/) { return true; }};
        std::vector<float> costs;
        for (const ExactSet& set : findExactSets(stock_, parts, request, {}))
            costs.push_back(set.cost);
        std::ranges::sort(costs);
        return costs;
    }

private slots:
    void keepsTheCheapestOfAllSets() {
        Random random(3);
        for (int round = 0; round < 100; ++round) {
            const std::vector<SetPart> parts = randomParts(random);
            std::vector<float> all;
            collectCosts(parts, {}, 0, all);
            std::ranges::sort(all);
            const std::size_t most = random.between(1, 200);
            all.resize(std::min(all.size(), most));
            QCOMPARE(foundCosts(parts, most, 1'000'000), all);
        }
    }

    void endsWhenTheBudgetIsSpent() {
        Random random(3);
        const std::vector<SetPart> parts = randomParts(random);
        QVERIFY(foundCosts(parts, 1000, 300).size() < foundCosts(parts, 1000, 1'000'000).size());
    }
};

CWH_SUITE(ExactSetsTest)
#include "exact_sets_test.moc"
