#include "fill/alternatives.h"
#include "fill/fill_oracle.h"
#include "support/suite.h"
#include "words/compile.h"

#include <climits>

namespace cwh::test {

class AlternativesTest : public QObject {
    Q_OBJECT

    /// The number of other entries changed, and the lowest new score, negated so that less is better.
    using Cost = std::pair<int, int>;

    static void forEachFill(const Grid& grid, std::span<const Slot> open, const WordSet& words,
                            const std::function<void(const Grid&)>& visit) {
        if (open.empty()) {
            visit(grid);
            return;
        }
        const std::string pattern = spell(grid, open.front(), Layer::Answers);
        for (const std::string& word : words) {
            if (!std::ranges::equal(pattern, word,
                                    [](char want, char have) { return want == '?' || want == have; }))
                continue;
            Grid next = grid;
            addWord(next, open.front(), word, Layer::Answers, Overwrite::No);
            forEachFill(next, open.subspan(1), words, visit);
        }
    }

    /// Looks at every way to write words into the whole grid.
    static std::map<std::string, Cost> byBruteForce(const AlternativesRequest& request, WordSet words) {
        const std::vector<Slot> entries = SlotMap(request.grid).all();
        WordSet standing;
        for (const Slot& slot : entries)
            standing.insert(spell(request.grid, slot, Layer::Answers));
        words.insert(standing.begin(), standing.end());
        Grid blank = request.grid;
        for (Cell& cell : blank)
            if (!cell.given)
                cell.answer.clear();
        std::vector<Slot> order = entries;
        std::ranges::stable_sort(order, {}, &Slot::number);

        std::map<std::string, Cost> best;
        forEachFill(blank, order, words, [&](const Grid& filled) {
            WordSet used = standing;
            Cost cost{-1, INT_MIN};
            for (const Slot& slot : entries) {
                const std::string word = spell(filled, slot, Layer::Answers);
                if (word == spell(request.grid, slot, Layer::Answers))
                    continue;
                if (!used.insert(word).second)
                    return;
                const WordList& list = request.words.list;
                cost = {cost.first + 1, std::max(cost.second, -list.score(list.find(word).value()))};
            }
            const std::string word = spell(filled, request.slot, Layer::Answers);
            if (!standing.contains(word) && cost.first <= request.mostChanges)
                best[word] = std::min(cost, best.try_emplace(word, cost).first->second);
        });
        return best;
    }

    static QStringList wordsFor(const Grid& grid, const FillWords& words) {
        QStringList found;
        for (const Alternative& one :
             alternativesFor(
                 {.grid = grid, .slot = SlotMap(grid).all().front(), .words = words, .timeout = Seconds(60)})
                 .found)
            found << QString::fromStdString(one.entry.word);
        return found;
    }

    static FillWords listOf(const std::vector<WordEntry>& entries) { return {compileList(entries)}; }

private slots:
    void agreesWithBruteForce() {
        Random random(13);
        int deep = 0;
        for (int round = 0; round < 3000; ++round) {
            const auto [words, start] = randomSmallFill(random);
            const FillResult result = fill(start);
            const SlotMap map(start.grid);
            if (!std::holds_alternative<Filled>(result) || map.all().empty() || map.all().size() > 7)
                continue;
            AlternativesRequest request{std::get<Filled>(result).grid,
                                        map.all()[random.below(static_cast<int>(map.all().size()))],
                                        start.words,
                                        random.between(0, 5),
                                        1000,
                                        Seconds(60)};
            for (Cell& cell : request.grid)
                cell.given = cell.isOpen() && random.chance(0.1F);

            std::map<std::string, Cost> costs;
            Cost previous{0, INT_MIN};
            for (const Alternative& found : alternativesFor(request).found) {
                const Cost cost{static_cast<int>(found.changes.size()), -found.weakest()};
                QVERIFY(costs.emplace(found.entry.word, cost).second);
                QVERIFY(std::exchange(previous, cost) <= cost);
                std::map<SlotKey, std::string> promised{{request.slot.key(), found.entry.word}};
                for (const auto& [was, entry] : found.changes) {
                    QCOMPARE(was, spell(request.grid, entry.slot, Layer::Answers));
                    promised[entry.slot.key()] = entry.word;
                }
                for (const Slot& slot : map.all())
                    QCOMPARE(spell(found.appliedTo(request.grid), slot, Layer::Answers),
                             promised.try_emplace(slot.key(), spell(request.grid, slot, Layer::Answers))
                                 .first->second);
                deep += found.changes.size() > 2;
            }
            QVERIFY(costs == byBruteForce(request, words));
        }
        QVERIFY(deep > 30);
    }

    void keepsARebusAndHonoursBansAndTheMinimum() {
        Grid grid = gridOfRows("SXE");
        grid[{0, 1}].answer = "TAR";
        FillWords words =
            listOf({{"stare", 50}, {"stars", 45}, {"start", 60}, {"stark", 30}, {"see", 70}, {"store", 70}});
        QCOMPARE(wordsFor(grid, words), (QStringList{"START", "STARS", "STARK"}));
        words.banned = {"START"};
        words.filter.minScore = 40;
        QCOMPARE(wordsFor(grid, words), QStringList{"STARS"});
    }

    void anUnfinishedCrossingKeepsAMatch() {
        QCOMPARE(
            wordsFor(gridOfRows("CAT .## .## S##"), listOf({{"cat"}, {"bat"}, {"rat"}, {"cows"}, {"rows"}})),
            QStringList{"RAT"});
    }

    void bringsInNoNearDuplicate() {
        FillWords words = listOf({{"cats"}, {"dogs"}, {"dog"}, {"owls"}});
        words.avoidNearDuplicates = true;
        QCOMPARE(wordsFor(gridOfRows("CATS #### DOG#"), words), QStringList{"OWLS"});
    }

    void saysWhenItWasCutShort() {
        const Grid grid = gridOfRows("CAT");
        std::stop_source stopped;
        stopped.request_stop();
        const AlternativesRequest request{.grid = grid,
                                          .slot = SlotMap(grid).all().front(),
                                          .words = listOf({{"bat", 50}, {"cat", 50}}),
                                          .timeout = Seconds(60)};
        QVERIFY(alternativesFor(request, stopped.get_token()).ranOutOfTime);
        QVERIFY(!alternativesFor(request).ranOutOfTime);
    }
};

CWH_SUITE(AlternativesTest)

} // namespace cwh::test

#include "alternatives_test.moc"
