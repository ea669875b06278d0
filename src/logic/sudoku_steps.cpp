// Solves by logical steps, each time using the easiest technique that makes progress.
#include "logic/sudoku_steps.h"

#include "base/error.h"
#include "base/text.h"
#include "logic/sudoku_techniques.h"

#include <algorithm>

namespace cwh {
namespace techniques {
namespace {

struct Entry {
    std::string_view name;
    Level level;
    Finding (*find)(const Position&);
};

template <Finding (*Find)(const Position&, int), int Size>
Finding ofSize(const Position& position) {
    return Find(position, Size);
}

/// In the order of Technique.
constexpr std::array repertoire{
    Entry{"naked single", Level::Easy, findNakedSingle},
    Entry{"hidden single", Level::Easy, findHiddenSingle},
    Entry{"pointing candidates", Level::Medium, findPointing},
    Entry{"claiming candidates", Level::Medium, findClaiming},
    Entry{"naked pair", Level::Medium, ofSize<findNakedSubset, 2>},
    Entry{"hidden pair", Level::Medium, ofSize<findHiddenSubset, 2>},
    Entry{"naked triple", Level::Hard, ofSize<findNakedSubset, 3>},
    Entry{"hidden triple", Level::Hard, ofSize<findHiddenSubset, 3>},
    Entry{"X-wing", Level::Hard, ofSize<findFish, 2>},
    Entry{"swordfish", Level::Hard, ofSize<findFish, 3>},
    Entry{"XY-wing", Level::Hard, findXyWing},
    Entry{"simple colouring", Level::Hard, findSimpleColouring},
};
static_assert(repertoire.size() == static_cast<std::size_t>(Technique::Trial));

Finding easiestPattern(const Position& position) {
    for (const Entry& entry : repertoire)
        if (Finding step = entry.find(position))
            return step;
    return std::nullopt;
}

SudokuStep easiestStep(const Position& position, const Sudoku& solution) {
    Finding step = easiestPattern(position);
    return step ? std::move(*step) : makeTrial(position, solution);
}

Sudoku onlySolutionOf(const Sudoku& puzzle) {
    const SudokuAnswer answer = solveSudoku(puzzle);
    if (answer.count == Solutions::None)
        fail("this sudoku has no solution");
    if (answer.count == Solutions::Several)
        fail("this sudoku has more than one solution, so reasoning cannot settle it");
    return answer.first;
}

} // namespace
} // namespace techniques

std::string_view nameOf(Technique technique) {
    return technique == Technique::Trial ? "trial" : techniques::repertoire[static_cast<int>(technique)].name;
}

Level levelOf(Technique technique) {
    return technique == Technique::Trial ? Level::Expert
                                         : techniques::repertoire[static_cast<int>(technique)].level;
}

std::string_view nameOf(Level level) {
    static constexpr std::array names{"easy", "medium", "hard", "expert"};
    return names[static_cast<int>(level)];
}

Level parseLevel(std::string_view name) {
    for (const Level level : allLevels)
        if (lowerCase(name) == nameOf(level))
            return level;
    fail("\"{}\" is not a level; choose easy, medium, hard or expert", name);
}

PencilMarks candidatesOf(const Sudoku& grid) {
    techniques::Position position{};
    position.marks.fill(techniques::allNine);
    for (int cell = 0; cell < sudokuCells; ++cell)
        if (grid[cell] != 0)
            position.place({cell, grid[cell]});
    return position.marks;
}

std::optional<SudokuStep> nextStep(const Sudoku& grid, const PencilMarks& candidates) {
    const SudokuAnswer answer = solveSudoku(grid);
    if (answer.count != Solutions::One || grid == answer.first)
        return std::nullopt;
    techniques::Position position{grid, candidatesOf(grid)};
    for (int cell = 0; cell < sudokuCells; ++cell) {
        position.marks[cell] &= candidates[cell];
        if (grid[cell] == 0 && !position.has(cell, answer.first[cell]))
            return std::nullopt;
    }
    return techniques::easiestStep(position, answer.first);
}

void applyStep(const SudokuStep& step, Sudoku& grid, PencilMarks& candidates) {
    techniques::Position position{grid, candidates};
    position.apply(step);
    grid = position.grid;
    candidates = position.marks;
}

std::vector<SudokuStep> explainSudoku(const Sudoku& puzzle) {
    const Sudoku solution = techniques::onlySolutionOf(puzzle);
    std::vector<SudokuStep> steps;
    for (techniques::Position position{puzzle, candidatesOf(puzzle)}; position.grid != solution;)
        position.apply(steps.emplace_back(techniques::easiestStep(position, solution)));
    return steps;
}

Rating rateSudoku(const Sudoku& puzzle) {
    const Sudoku solution = techniques::onlySolutionOf(puzzle);
    Technique hardest = Technique::NakedSingle;
    for (techniques::Position position{puzzle, candidatesOf(puzzle)}; position.grid != solution;) {
        const techniques::Finding step = techniques::easiestPattern(position);
        if (!step)
            return {Level::Expert, Technique::Trial};
        hardest = std::max(hardest, step->technique);
        position.apply(*step);
    }
    return {levelOf(hardest), hardest};
}

} // namespace cwh
