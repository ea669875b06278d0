// Singles: a cell with one candidate (naked), or a digit with one place in a unit (hidden).
#include "logic/sudoku_techniques.h"

#include <fmt/format.h>

namespace cwh::techniques {
namespace {

std::string spelledOut(int cell) {
    return fmt::format("{}, {}", units::name(units::rowOf(cell)), units::name(units::columnOf(cell)));
}

} // namespace

std::optional<CellDigit> firstNakedSingle(const Position& position) {
    for (int cell = 0; cell < sudokuCells; ++cell)
        if (std::has_single_bit(position.marks[cell]))
            return CellDigit{cell, lowestDigit(position.marks[cell])};
    return std::nullopt;
}

std::optional<HiddenSingle> firstHiddenSingle(const Position& position) {
    for (int turn = 0; turn < units::count; ++turn) {
        // Boxes come first, since a single is easiest to spot there.
        const int unit = (units::firstBox + turn) % units::count;
        Nine seen = 0;
        Nine seenAgain = 0;
        for (const int cell : units::cells[unit]) {
            seenAgain |= seen & position.marks[cell];
            seen |= position.marks[cell];
        }
        for (const int cell : units::cells[unit])
            if (const Nine alone = position.marks[cell] & ~seenAgain)
                return HiddenSingle{{cell, lowestDigit(alone)}, unit};
    }
    return std::nullopt;
}

Finding findNakedSingle(const Position& position) {
    const std::optional<CellDigit> move = firstNakedSingle(position);
    if (!move)
        return std::nullopt;
    SudokuCells region;
    for (const int unit : units::around(move->cell))
        region |= units::regionOf(unit);
    return SudokuStep{.technique = Technique::NakedSingle,
                      .placed = move,
                      .pattern = {*move},
                      .region = region,
                      .sentence = fmt::format("Every other digit is ruled out at {}, so it must be {}.",
                                              spelledOut(move->cell), move->digit)};
}

Finding findHiddenSingle(const Position& position) {
    const std::optional<HiddenSingle> single = firstHiddenSingle(position);
    if (!single)
        return std::nullopt;
    const auto [move, unit] = *single;
    return SudokuStep{.technique = Technique::HiddenSingle,
                      .placed = move,
                      .pattern = {move},
                      .region = units::regionOf(unit),
                      .sentence = fmt::format("In {}, the only place left for {} is {}.", units::name(unit),
                                              move.digit, spelledOut(move.cell))};
}

} // namespace cwh::techniques
