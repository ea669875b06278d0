#include "logic/choices.h"
#include "support/suite.h"

#include <set>

using namespace cwh;

class ChoicesTest : public QObject {
    Q_OBJECT

    using Choices = std::vector<std::vector<int>>;

    static Choices generated(auto generator) {
        Choices choices{generator.chosen()};
        while (generator.next())
            choices.push_back(generator.chosen());
        return choices;
    }

    /// Every step is taken by a clone of the search before it.
    static Choices leaves(std::unique_ptr<Search> search) {
        Choices choices;
        for (; search->advance(); search = search->clone())
            if (search->lastStep() == StepKind::Solved)
                choices.push_back(dynamic_cast<ChoiceSearch&>(*search).chosen());
        return choices;
    }

    static std::string distinct(const Choices& choices) {
        return std::to_string(std::set(choices.begin(), choices.end()).size());
    }

private slots:
    void comeInOrder() {
        QCOMPARE(generated(Subsets(3)), (Choices{{0, 1, 2}, {0, 1}, {0, 2}, {0}, {1, 2}, {1}, {2}, {}}));
        QCOMPARE(generated(Permutations(3)),
                 (Choices{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}}));
    }

    void treesGeneratorsAndCountsAgree() {
        for (int items = 0; items <= 6; ++items) {
            QCOMPARE(leaves(subsetSearch(items)), generated(Subsets(items)));
            QCOMPARE(leaves(permutationSearch(items)), generated(Permutations(items)));
            QCOMPARE(Subsets::count(items), distinct(generated(Subsets(items))));
            QCOMPARE(Permutations::count(items), distinct(generated(Permutations(items))));
        }
    }

    void pathFollowsTheTree() {
        const std::unique_ptr<ChoiceSearch> search = subsetSearch(1);
        Choices paths;
        std::vector<std::optional<StepKind>> steps;
        while (search->advance()) {
            paths.push_back(search->path());
            steps.push_back(search->lastStep());
        }
        using enum StepKind;
        QCOMPARE(paths, (Choices{{0}, {0}, {}, {1}, {1}, {}}));
        QCOMPARE(steps, (decltype(steps){Place, Solved, TakeBack, Place, Solved, TakeBack}));
    }

    void countsPastSixtyFourBits() {
        QCOMPARE(Subsets::count(100), "1267650600228229401496703205376");
        QCOMPARE(Permutations::count(30), "265252859812191058636308480000000");
    }
};

CWH_SUITE(ChoicesTest)
#include "choices_test.moc"
