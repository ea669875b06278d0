#include "vision/sudoku_choice.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <queue>
#include <vector>

namespace cwh {
namespace {

constexpr float sureDigit = 0.9F;
/// A cost is the logarithm of how many times less likely a reading is than the likeliest.
constexpr float dearestReading = 9;
constexpr int mostReadingsTried = 1000;
constexpr std::size_t mostChanges = 40;
/// Another reading that obeys the rules, and costs at most this much more, casts doubt where it differs.
constexpr float rivalMargin = 2;
constexpr std::size_t mostSuspects = 3;

struct DigitChange {
    int cell = 0;
    std::uint8_t digit = 0;
    float cost = 0;
};

struct TrialReading {
    Sudoku digits{};
    float cost = 0;
    /// Only changes from this one on may be added, so that each set of them is met once.
    std::size_t nextChange = 0;

    bool operator<(const TrialReading& other) const { return cost > other.cost; }
};

Sudoku likeliestDigits(const SudokuOdds& odds) {
    Sudoku digits{};
    for (int cell = 0; cell < sudokuCells; ++cell)
        digits[cell] = std::ranges::max_element(odds[cell]) - odds[cell].begin();
    return digits;
}

/// The cheapest first.
std::vector<DigitChange> likelyChanges(const SudokuOdds& odds, const Sudoku& likeliest) {
    std::vector<DigitChange> changes;
    for (int cell = 0; cell < sudokuCells; ++cell) {
        for (std::uint8_t digit = 0; digit <= 9; ++digit) {
            const float cost = std::log(odds[cell][likeliest[cell]]) - std::log(odds[cell][digit]);
            if (digit != likeliest[cell] && cost <= dearestReading)
                changes.push_back({cell, digit, cost});
        }
    }
    std::ranges::sort(changes, {}, &DigitChange::cost);
    changes.resize(std::min(changes.size(), mostChanges));
    return changes;
}

/// The likeliest reading with one solution, and then its rivals.
std::vector<Sudoku> properReadings(const Sudoku& likeliest, const std::vector<DigitChange>& changes) {
    std::vector<Sudoku> found;
    float limit = dearestReading;
    std::priority_queue<TrialReading> waiting;
    waiting.push({likeliest});
    for (int tried = 0; tried < mostReadingsTried && !waiting.empty() && waiting.top().cost <= limit;
         ++tried) {
        const TrialReading reading = waiting.top();
        waiting.pop();
        if (clashingCells(reading.digits).none() && solveSudoku(reading.digits).count == Solutions::One) {
            found.push_back(reading.digits);
            limit = std::min(limit, reading.cost + rivalMargin);
        }
        for (std::size_t index = reading.nextChange; index < changes.size(); ++index) {
            const auto [cell, digit, cost] = changes[index];
            if (reading.cost + cost > limit)
                break;
            if (reading.digits[cell] != likeliest[cell])
                continue;
            TrialReading changed{reading.digits, reading.cost + cost, index + 1};
            changed.digits[cell] = digit;
            waiting.push(changed);
        }
    }
    return found;
}

SudokuCells differingCells(const Sudoku& first, const Sudoku& second) {
    SudokuCells cells;
    for (int cell = 0; cell < sudokuCells; ++cell)
        cells[cell] = first[cell] != second[cell];
    return cells;
}

/// The digits without any one of which there would be a solution.
SudokuCells obstructingCells(const Sudoku& digits) {
    SudokuCells cells;
    if (solveSudoku(digits).count != Solutions::None)
        return cells;
    for (int cell = 0; cell < sudokuCells; ++cell) {
        Sudoku without = digits;
        without[cell] = 0;
        cells[cell] = digits[cell] != 0 && solveSudoku(without).count != Solutions::None;
    }
    return cells;
}

/// Where a reading without exactly one solution is most likely to be wrong.
SudokuCells suspectCells(const Sudoku& digits, const std::vector<DigitChange>& changes) {
    SudokuCells cells = clashingCells(digits);
    if (cells.none())
        cells = obstructingCells(digits);
    for (std::size_t index = 0; index < changes.size() && index < mostSuspects; ++index)
        cells.set(changes[index].cell);
    return cells;
}

} // namespace

SudokuChoice chooseSudoku(const SudokuOdds& odds) {
    const Sudoku likeliest = likeliestDigits(odds);
    const std::vector<DigitChange> changes = likelyChanges(odds, likeliest);
    const std::vector<Sudoku> readings = properReadings(likeliest, changes);

    SudokuChoice choice{readings.empty() ? likeliest : readings.front(), {}};
    if (readings.empty())
        choice.doubtful = suspectCells(likeliest, changes);
    for (const Sudoku& rival : readings)
        choice.doubtful |= differingCells(rival, choice.digits);
    for (int cell = 0; cell < sudokuCells; ++cell)
        if (odds[cell][choice.digits[cell]] < sureDigit)
            choice.doubtful.set(cell);
    return choice;
}

} // namespace cwh
