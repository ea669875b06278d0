#include "layout/build_puzzle.h"
#include "layout/entry_cells.h"
#include "support/suite.h"

namespace cwh::test {

class BuildPuzzleTest : public QObject {
    Q_OBJECT

    using enum EntryProblem::Kind;
    using Effect = EntryProblem::Effect;
    /// Kind, effect and line.
    using Findings = std::vector<std::tuple<EntryProblem::Kind, Effect, int>>;

    static Findings findingsOf(const std::vector<EntryProblem>& problems) {
        Findings findings;
        for (const EntryProblem& problem : problems)
            findings.emplace_back(problem.kind, problem.effect, problem.entry.line);
        return findings;
    }

    static BuildPlan planFor(std::string_view text, BuildStyle style) {
        return planBuild(readAnswerList(text), {.style = style});
    }

private slots:
    void spellingsBecomeCells() {
        QVERIFY(cellsOfEntry("Né-e, a", {}) == CellTexts({"N", "E", "E", "A"}));
        QVERIFY(cellsOfEntry("año", Language("es")) == CellTexts({"A", "Ñ", "O"}));
        QVERIFY(cellsOfEntry("süß", Language("de")) == CellTexts({"S", "U", "E", "S", "S"}));
        QVERIFY(cellsOfEntry("[ice cream]s[é]", {}) == CellTexts({"ICECREAM", "S", "E"}));
        for (const char* bad : {"A[B", "A]B", "A[]", "[A[B]]", "]A["})
            QVERIFY2(!cellsOfEntry(bad, {}), bad);
        QCOMPARE(enumerationOfEntry("My sweet[heart]-to-be", {}), "2,6-2-2");
    }

    void aMisfitRefusesOnlyAnAmericanGrid() {
        constexpr std::string_view text = "ox\nSIXTEEN LETTERS OK\nSEVENTH\n";
        QVERIFY(findingsOf(planFor(text, BuildStyle::American).problems) ==
                Findings({{TooShort, Effect::Refusal, 1}, {TooLong, Effect::Refusal, 2}}));
        QVERIFY(findingsOf(planFor(text, BuildStyle::British).problems) ==
                Findings({{TooShort, Effect::LeftOut, 1}, {TooLong, Effect::LeftOut, 2}}));
        QVERIFY(planFor(text, BuildStyle::CrissCross).problems.empty());
    }

    void aRepeatLendsItsClue() {
        const BuildPlan plan =
            planFor("ice cream\nR&B\nIce-[Cream],Dessert\n,Lost clue", BuildStyle::CrissCross);
        QVERIFY(findingsOf(plan.problems) == Findings({{DroppedSymbol, Effect::Warning, 2},
                                                       {Repeated, Effect::Warning, 3},
                                                       {NoLetters, Effect::LeftOut, 4}}));
        QCOMPARE(plan.answers.size(), 2U);
        QCOMPARE(plan.answers.front().clue, "Dessert");
    }

    void aCrissCrossHasItsCluesAndNamesTheRest() {
        const BuildPlan plan =
            planFor("Tom Sawyer,Huck's <b> pal\nJINX\nsweet[heart]\n[heart]h", BuildStyle::CrissCross);
        const BuiltPuzzle built = dressGrid(plan, buildGrid(plan).value());
        QVERIFY(findingsOf(built.unplaced) == Findings({{CrossesNothing, Effect::LeftOut, 2}}));
        QCOMPARE(built.crossings, 2);
        QCOMPARE(built.puzzle.clue(built.ownSlots.at(0)).text, "Huck's &lt;b&gt; pal");
        QCOMPARE(built.puzzle.clue(built.ownSlots.at(0)).enumeration, "3,6");
        QCOMPARE(spell(built.puzzle.grid, built.ownSlots.at(2), Layer::Answers), "HEARTH");
    }
};

CWH_SUITE(BuildPuzzleTest)

} // namespace cwh::test

#include "build_puzzle_test.moc"
