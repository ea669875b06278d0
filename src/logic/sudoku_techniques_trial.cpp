// Trial: assume a candidate and follow the singles that it forces until they reach a contradiction. If no
// candidate can be eliminated that way, the step says that a search found the digit.
#include "logic/sudoku_techniques.h"

#include <fmt/format.h>

#include <algorithm>

namespace cwh::techniques {
namespace {

/// For a longer chain, the sentence gives only its length; the moves are shown on the grid.
constexpr std::size_t longestSpokenChain = 8;

struct Contradiction {
    SudokuCells region;
    std::string text;
};

struct Refutation {
    CellDigit guess;
    Candidates forced;
    Contradiction end;
};

std::optional<Contradiction> contradictionIn(const Position& position) {
    for (int cell = 0; cell < sudokuCells; ++cell)
        if (position.grid[cell] == 0 && position.marks[cell] == 0)
            return Contradiction{SudokuCells().set(cell),
                                 fmt::format("no digit for {}", units::cellName(cell))};
    for (int unit = 0; unit < units::count; ++unit) {
        Nine missing = allNine;
        for (const int cell : units::cells[unit])
            missing &= ~(position.grid[cell] != 0 ? markOf(position.grid[cell]) : position.marks[cell]);
        if (missing != 0)
            return Contradiction{units::regionOf(unit), fmt::format("no place for {} in {}",
                                                                    lowestDigit(missing), units::name(unit))};
    }
    return std::nullopt;
}

bool isSingle(const Position& position, CellDigit move) {
    const auto aloneIn = [&](int unit) { return std::has_single_bit(position.placesOf(move.digit, unit)); };
    return position.has(move.cell, move.digit) &&
           (position.choicesAt(move.cell) == 1 || std::ranges::any_of(units::around(move.cell), aloneIn));
}

/// The contradiction that the moves lead to, if each is forced when it is played.
std::optional<Contradiction> replay(Position position, const Candidates& moves) {
    for (const CellDigit& move : moves) {
        if (!isSingle(position, move))
            return std::nullopt;
        position.place(move);
    }
    return contradictionIn(position);
}

/// Drops the forced moves that the contradiction does not depend on.
Refutation shortened(const Position& afterGuess, Refutation refutation) {
    for (int index = static_cast<int>(refutation.forced.size()) - 1; index >= 0; --index) {
        Candidates fewer = refutation.forced;
        fewer.erase(fewer.begin() + index);
        if (const std::optional<Contradiction> end = replay(afterGuess, fewer))
            refutation = {refutation.guess, fewer, *end};
    }
    return refutation;
}

std::optional<CellDigit> firstSingle(const Position& position) {
    if (const std::optional<CellDigit> move = firstNakedSingle(position))
        return move;
    if (const std::optional<HiddenSingle> single = firstHiddenSingle(position))
        return single->move;
    return std::nullopt;
}

std::optional<Refutation> refute(Position start, CellDigit guess) {
    start.place(guess);
    Candidates forced;
    for (Position position = start;;) {
        if (const std::optional<Contradiction> end = contradictionIn(position))
            return shortened(start, {guess, forced, *end});
        const std::optional<CellDigit> move = firstSingle(position);
        if (!move)
            return std::nullopt;
        position.place(*move);
        forced.push_back(*move);
    }
}

/// Searches the cells with `choices` candidates. `solution` is used only to skip digits that cannot fail.
std::optional<Refutation> shortestRefutation(const Position& position, const Sudoku& solution, int choices) {
    std::optional<Refutation> best;
    for (int cell = 0; cell < sudokuCells; ++cell) {
        if (position.choicesAt(cell) != choices)
            continue;
        for (const int digit : digitsOf(position.marks[cell] & ~markOf(solution[cell])))
            if (auto found = refute(position, {cell, digit});
                found && (!best || found->forced.size() < best->forced.size()))
                best = std::move(found);
    }
    return best;
}

std::string consequencesOf(const Candidates& forced) {
    if (forced.empty())
        return "leaves";
    if (forced.size() > longestSpokenChain)
        return fmt::format("forces {} more digits, one after another, which leaves", forced.size());
    std::vector<std::string> moves;
    for (const auto [cell, digit] : forced)
        moves.push_back(fmt::format("{} in {}", digit, units::cellName(cell)));
    return fmt::format("forces {}, which leaves", listed(moves));
}

SudokuStep refutationStep(const Refutation& refutation) {
    const CellDigit guess = refutation.guess;
    return {.technique = Technique::Trial,
            .removed = {guess},
            .pattern = {guess},
            .otherColour = refutation.forced,
            .region = refutation.end.region,
            .sentence =
                fmt::format("None of the patterns applies, so try {} in {}. That {} {}. The trial fails: {}.",
                            guess.digit, units::cellName(guess.cell), consequencesOf(refutation.forced),
                            refutation.end.text, removalOf({guess}))};
}

SudokuStep searchStep(const Position& position, const Sudoku& solution) {
    int best = 0;
    for (int cell = 0; cell < sudokuCells; ++cell)
        if (position.grid[cell] == 0 &&
            (position.grid[best] != 0 || position.choicesAt(cell) < position.choicesAt(best)))
            best = cell;
    const CellDigit move{best, solution[best]};
    return {.technique = Technique::Trial,
            .placed = move,
            .pattern = {move},
            .region = SudokuCells().set(best),
            .sentence =
                fmt::format("None of the patterns applies, and no single trial ends in a contradiction. "
                            "It takes a full search to show that {} is {}.",
                            units::cellName(best), move.digit)};
}

} // namespace

SudokuStep makeTrial(const Position& position, const Sudoku& solution) {
    for (int choices = 2; choices <= units::side; ++choices)
        if (const std::optional<Refutation> refutation = shortestRefutation(position, solution, choices))
            return refutationStep(*refutation);
    return searchStep(position, solution);
}

} // namespace cwh::techniques
