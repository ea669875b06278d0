#include "board/editing.h"
#include "board/grids.h"
#include "fill/crossings.h"
#include "support/suite.h"
#include "words/compile.h"
#include "words/matcher.h"

namespace cwh::test {

class CrossingsTest : public QObject {
    Q_OBJECT

    static std::string randomLetters(Random& random, int length) {
        std::string letters;
        while (std::ssize(letters) < length)
            letters += random.pick(std::string_view("ABCD"));
        return letters;
    }

    static FillWords randomWords(Random& random) {
        FillWords words;
        std::vector<WordEntry> entries(80);
        for (WordEntry& entry : entries) {
            entry = {randomLetters(random, random.between(2, 5)), 50, {.searchOnly = random.chance(0.1F)}};
            if (random.chance(0.1F))
                words.banned.push_back(entry.display);
        }
        words.list = compileList(entries);
        return words;
    }

    static Grid randomGrid(Random& random) {
        Grid grid(4, 4);
        for (Cell& cell : grid) {
            if (random.chance(0.15F))
                cell.kind = CellKind::Block;
            else if (random.chance(0.25F))
                cell.answer = randomLetters(random, random.chance(0.15F) ? 2 : 1);
        }
        return grid;
    }

    static std::vector<WordId> matchesIn(const Grid& grid, const Slot& slot, const FillWords& words) {
        auto found =
            match(words.list, parsePattern(slotPattern(grid, slot, Layer::Answers)), words.filter).best;
        std::erase_if(
            found, [&](WordId word) { return std::ranges::count(words.banned, words.list.gridForm(word)); });
        return found;
    }

    static bool survivesWhenWritten(const Grid& grid, const Slot& slot, WordId word, const FillWords& words) {
        Grid written = grid;
        addWord(written, slot, words.list.gridForm(word), Layer::Answers, Overwrite::No);
        return std::ranges::all_of(SlotMap(grid).all(), [&](const Slot& other) {
            return matchesIn(grid, other, words).empty() || !matchesIn(written, other, words).empty();
        });
    }

    static Prospect prospectOfTopRow(const std::vector<std::string_view>& rows, const char* word,
                                     const std::vector<WordEntry>& entries) {
        const Grid grid = gridOf(rows);
        return prospectOf(grid, slotNamed(grid, "1 Across"), word, {compileList(entries)}, Seconds(60));
    }

private slots:
    void agreesWithWritingEachWordIn() {
        Random random(1);
        std::map<bool, int> verdicts;
        for (int round = 0; round < 200; ++round) {
            const FillWords words = randomWords(random);
            const Grid grid = randomGrid(random);
            const SlotMap map(grid);
            for (const Slot& slot : map.all()) {
                const Crossings crossings(grid, slot, Layer::Answers, words);
                for (const WordId word : matchesIn(grid, slot, words)) {
                    const bool survives =
                        crossings.survive(words.list.ofLength(word.length).word(word.index));
                    QCOMPARE(survives, survivesWhenWritten(grid, slot, word, words));
                    ++verdicts[survives];
                }
            }
        }
        QVERIFY(verdicts[true] > 100 && verdicts[false] > 100);
    }

    void provesAndDisprovesAWholeFill() {
        const std::vector<WordEntry> entries{{"AB"}, {"CD"}, {"AC"}, {"BD"}, {"CA"}};
        QCOMPARE(prospectOfTopRow({"..", ".."}, "AB", entries), Prospect::Fills);
        QCOMPARE(prospectOfTopRow({"..", ".."}, "CA", entries), Prospect::NoFill);
    }

    void judgesTheEntriesThatTheWordCompletes() {
        const std::vector<WordEntry> entries{{"AB"}, {"CD"}, {"CB"}};
        QCOMPARE(prospectOfTopRow({"..", "b#"}, "CD", entries), Prospect::Fills);
        QCOMPARE(prospectOfTopRow({"..", "b#"}, "AB", entries), Prospect::NoFill);
        QCOMPARE(prospectOfTopRow({"..", "d#"}, "AB", entries), Prospect::NoFill);
    }
};

CWH_SUITE(CrossingsTest)

} // namespace cwh::test

#include "crossings_test.moc"
