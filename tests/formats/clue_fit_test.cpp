#include "board/enumeration.h"
#include "board/markup.h"
#include "formats/clue_list.h"
#include "formats/samples.h"
#include "support/suite.h"

#include <array>

using namespace cwh;
using namespace cwh::test;

namespace {

/// 1, 4 and 5 Across, and 1, 2 and 3 Down.
Puzzle unclued() {
    return {Grid(3, 3)};
}

ClueFit giveList(Puzzle& puzzle, std::string_view text) {
    return giveClues(puzzle, parseClueList(text));
}

Puzzle randomlyClued(Random& random, bool enumerated) {
    constexpr std::array texts{"Frozen dessert",       "Author of a 1984 novel", "24 hours",
                               "1,000 years, roughly", "Down payment",           "Lie down",
                               "Across the sea",       "Well-known café",        "___ & <b>",
                               "“Quite so!”",          "A pet for 3 days",       "Rival of 12 Down, say"};
    Puzzle puzzle{randomShape(random)};
    const SlotMap map(puzzle.grid);
    for (const Slot& slot : map.all())
        puzzle.clues[slot.key()] = {markupFromPlain(random.pick(texts)),
                                    enumerated ? std::to_string(slot.length) : ""};
    return puzzle;
}

std::string wrappedAtRandom(std::string text, Random& random) {
    for (char& byte : text)
        if (byte == ' ' && random.chance(0.08F))
            byte = '\n';
    return text;
}

std::string writtenInRandomStyle(const Puzzle& puzzle, Random& random) {
    const std::string mark = random.pick(std::array{". ", ") ", ": ", "\t", " ", ".\u00A0", "\n", ".\n"});
    const std::string bullet = random.pick(std::array{"", "", "• ", "  "});
    const std::string ending = random.pick(std::array{"\n", "\r\n", "\n\n"});
    using Pair = std::array<std::string, 2>;
    const bool isHeaded = random.chance(0.7F);
    const Pair headings = random.pick(
        std::array{Pair{"ACROSS\n", "DOWN\n"}, Pair{"Across:\n", "Down:\n"}, Pair{"ACROSS ", "DOWN "}});
    const Pair suffixes = random.pick(std::array{Pair{"A", "D"}, Pair{"a", "d"}, Pair{" Across", " Down"}});
    const SlotMap map(puzzle.grid);
    Pair lists;
    for (const Slot& slot : map.all()) {
        const bool isDown = slot.direction == Direction::Down;
        if (isHeaded && lists[isDown].empty())
            lists[isDown] = headings[isDown];
        lists[isDown] +=
            fmt::format("{}{}{}{}{}{}", bullet, slot.number, isHeaded ? "" : suffixes[isDown], mark,
                        wrappedAtRandom(withEnumeration(puzzle.clue(slot)), random), ending);
    }
    random.shuffle(lists);
    return random.pick(std::array{"", "Quick Crossword No. 12\n"}) + lists[0] + lists[1];
}

} // namespace

class ClueFitTest : public QObject {
    Q_OBJECT
private slots:
    void enumerationsGoToTheirField() {
        Puzzle puzzle = unclued();
        const ClueFit fit = giveList(puzzle, "Across\n1 Pet (1, 2)\n4 Ore (1-2)\n5 Wed [3]\n"
                                             "Down\n1 Cow (3, two words)\n2 Film (1984)\n3 Ted [sic]");
        QVERIFY(fit == ClueFit{.placed = 6});
        QVERIFY(clueNamed(puzzle, "1 Across") == (Clue{"Pet", "1,2"}));
        QVERIFY(clueNamed(puzzle, "4 Across") == (Clue{"Ore", "1-2"}));
        QVERIFY(clueNamed(puzzle, "5 Across") == (Clue{"Wed", "3"}));
        QVERIFY(clueNamed(puzzle, "1 Down") == Clue{"Cow (3, two words)"});
        QVERIFY(clueNamed(puzzle, "2 Down") == Clue{"Film (1984)"});
        QVERIFY(clueNamed(puzzle, "3 Down") == Clue{"Ted [sic]"});
    }

    void textIsNotMarkup() {
        Puzzle puzzle = unclued();
        giveList(puzzle, "1 <b> &amp; \u202Ex\x07\u202C");
        QCOMPARE(clueNamed(puzzle, "1 Across").text, "&lt;b&gt; &amp;amp; x");
    }

    void everyMisfitIsReported() {
        Puzzle puzzle = unclued();
        const auto key = [&](const char* name) { return slotNamed(puzzle.grid, name).key(); };
        puzzle.clues[key("3 Down")] = {"Kept", "7"};
        const ClueFit fit = giveList(puzzle, "Across\n1 Pet (4)\n2 Stray (3)\n4 Ore (3)\n4 Again (3)\n"
                                             "Down\n1 Cow (9, two words)\n2,8 Are (3)");
        QVERIFY(fit == (ClueFit{.placed = 4,
                                .withoutEntry = {{Direction::Across, {{2}}, "Stray (3)"},
                                                 {Direction::Down, {{8}}, "Are (3)"}},
                                .withoutClue = {key("5 Across")},
                                .wrongLength = {key("1 Across"), key("1 Down")},
                                .repeated = {{Direction::Across, {{4}}, "Again (3)"}}}));
        QCOMPARE(clueNamed(puzzle, "4 Across").text, "Ore");
        QCOMPARE(clueNamed(puzzle, "3 Down").text, "Kept");
    }

    void linkedNumbersLinkEntries() {
        for (const char* list : {"Across\n5,3 River (3,3)\nDown\n3 See 5", "Across\n5/3d River (3,3)",
                                 "Across\n5 & 3 Down River (6)", "Across\n5 River (3,3)\nDown\n3 See 5"}) {
            Puzzle puzzle = unclued();
            const ClueFit fit = giveList(puzzle, list);
            QCOMPARE(answerNamed(puzzle, "5 Across").name(), "5/3 Across");
            QVERIFY(clueNamed(puzzle, "3 Down").text.starts_with("See 5"));
            QVERIFY(fit.wrongLength.empty());
            QCOMPARE(fit.withoutClue.size(), 4U);
        }
    }

    void aNewClueUndoesAnOldLink() {
        Puzzle puzzle = unclued();
        giveList(puzzle, "Across\n5,3 River (3,3)");
        giveList(puzzle, "Across\n5 Wed");
        QVERIFY(clueNamed(puzzle, "5 Across") == Clue{"Wed"});
        QCOMPARE(puzzle.clues.size(), 1U);
    }

    void cluesWrittenInAnyStyleComeBack() {
        for (int seed = 0; seed < 200; ++seed) {
            Random random(seed);
            const Puzzle clued = randomlyClued(random, seed % 2 == 0);
            const std::string list = writtenInRandomStyle(clued, random);
            Puzzle puzzle{clued.grid};
            const ClueFit fit = giveList(puzzle, list);
            QVERIFY2(puzzle == clued, list.c_str());
            QVERIFY2(fit == ClueFit{.placed = static_cast<int>(clued.clues.size())}, list.c_str());
        }
    }
};

CWH_SUITE(ClueFitTest)
#include "clue_fit_test.moc"
