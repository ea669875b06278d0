#include "logic/sudoku_techniques.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>
#include <set>

namespace cwh::techniques {

std::vector<int> membersOf(Nine set, int first) {
    std::vector<int> members;
    for (; set != 0; set &= set - 1)
        members.push_back(first + std::countr_zero(set));
    return members;
}

Nine Position::placesOf(int digit, int unit) const {
    Nine places = 0;
    for (int place = 0; place < units::side; ++place)
        places |= has(units::cells[unit][place], digit) << place;
    return places;
}

Candidates Position::within(int unit, Nine places, Nine digits) const {
    Candidates found;
    for (; places != 0; places &= places - 1) {
        const int cell = units::cells[unit][std::countr_zero(places)];
        for (const int digit : digitsOf(marks[cell] & digits))
            found.push_back({cell, digit});
    }
    return found;
}

void Position::place(CellDigit move) {
    grid[move.cell] = move.digit;
    marks[move.cell] = 0;
    for (const int peer : units::peers[move.cell])
        marks[peer] &= ~markOf(move.digit);
}

void Position::apply(const SudokuStep& step) {
    if (step.placed)
        place(*step.placed);
    for (const auto [cell, digit] : step.removed)
        marks[cell] &= ~markOf(digit);
}

std::string listed(const std::vector<std::string>& items) {
    if (items.size() == 1)
        return items.front();
    return fmt::format("{} and {}", fmt::join(items.begin(), items.end() - 1, ", "), items.back());
}

std::string listedNumbers(const std::vector<int>& numbers) {
    std::vector<std::string> items;
    items.reserve(numbers.size());
    for (const int number : numbers)
        items.push_back(std::to_string(number));
    return listed(items);
}

std::string listedCells(const Candidates& candidates) {
    std::set<std::string> names;
    for (const CellDigit& candidate : candidates)
        names.insert(units::cellName(candidate.cell));
    return listed({names.begin(), names.end()});
}

std::string listedDigits(const Candidates& candidates) {
    Nine digits = 0;
    for (const CellDigit& candidate : candidates)
        digits |= markOf(candidate.digit);
    return listedNumbers(digitsOf(digits));
}

std::string removalOf(const Candidates& removed) {
    std::map<int, Candidates> byDigit;
    for (const CellDigit& candidate : removed)
        byDigit[candidate.digit].push_back(candidate);
    std::map<std::string, std::vector<int>> digitsByCells;
    for (const auto& [digit, candidates] : byDigit)
        digitsByCells[listedCells(candidates)].push_back(digit);
    std::vector<std::string> clauses;
    clauses.reserve(digitsByCells.size());
    for (const auto& [cells, digits] : digitsByCells)
        clauses.push_back(fmt::format("{} from {}", listedNumbers(digits), cells));
    return fmt::format("remove {}", fmt::join(clauses, "; "));
}

} // namespace cwh::techniques
