#include "base/error.h"
#include "base/text.h"
#include "logic/sudoku.h"

#include <algorithm>

namespace cwh {
namespace {

constexpr int sudokuRowCells = 9;
constexpr std::uint8_t notASudokuCell = 0xFF;

/// Maps a byte to its digit, or to 0 for a blank.
constexpr auto sudokuCellValues = [] {
    std::array<std::uint8_t, 256> values{};
    values.fill(notASudokuCell);
    for (std::uint8_t digit = 0; digit <= sudokuRowCells; ++digit)
        values['0' + digit] = digit;
    values['.'] = values['_'] = values['*'] = 0;
    return values;
}();

std::uint8_t sudokuCellValue(char byte) {
    return sudokuCellValues[static_cast<unsigned char>(byte)];
}

bool separatesSudokuCells(char32_t symbol) {
    const bool drawsBoxes = symbol >= U'─' && symbol <= U'╿';
    return drawsBoxes ||
           std::u32string_view(U" \t\r,;:|!+-=\"[]\u00A0\uFEFF").find(symbol) != std::u32string_view::npos;
}

/// A border line such as `*-----------*` or `.---.---.`, whose corners would be mistaken for blanks.
bool isSudokuRule(std::string_view line) {
    return line.find("--") != std::string_view::npos &&
           line.find_first_of("0123456789") == std::string_view::npos;
}

bool startsSudokuComment(std::string_view text) {
    return text.starts_with('#') || text.starts_with("//");
}

class SudokuReader {
public:
    std::vector<Sudoku> read(std::string_view text) {
        for (const std::string_view line : split(text, '\n')) {
            ++lineNumber_;
            if (!isSudokuRule(line))
                readLine(line);
        }
        if (rows_ > 0)
            failOnShortGrid();
        return std::move(puzzles_);
    }

private:
    void readLine(std::string_view line) {
        Sudoku cells{};
        const int count = readCells(line, cells);
        if (count == sudokuRowCells) {
            addRow(cells);
        } else if (count == sudokuCells) {
            if (rows_ > 0)
                failOnShortGrid();
            puzzles_.push_back(cells);
        } else if (count > 0) {
            fail("line {}, column {}: the line ends after {} cells, but a row has 9 and a puzzle 81",
                 lineNumber_, symbolCount(line) + 1, count);
        }
    }

    /// Returns the number of cells read.
    int readCells(std::string_view line, Sudoku& cells) const {
        int count = 0;
        std::string_view rest = line;
        while (!rest.empty() && count < sudokuCells) {
            if (const std::uint8_t value = sudokuCellValue(rest.front()); value != notASudokuCell) {
                cells[count++] = value;
                rest.remove_prefix(1);
            } else if (startsSudokuComment(rest)) {
                return count;
            } else {
                skipSeparator(line, rest);
            }
        }
        // A separator may be followed by a rating or a name, which is ignored.
        if (!rest.empty() && !startsSudokuComment(rest)) {
            if (sudokuCellValue(rest.front()) != notASudokuCell)
                fail("line {}, column {}: a puzzle has only 81 cells", lineNumber_, columnOf(line, rest));
            skipSeparator(line, rest);
        }
        return count;
    }

    void skipSeparator(std::string_view line, std::string_view& rest) const {
        const std::string_view start = rest;
        const char32_t symbol = takeSymbol(rest).value_or(replacementSymbol);
        if (!separatesSudokuCells(symbol))
            fail("line {}, column {}: '{}' is neither a digit nor a blank (. 0 _ *)", lineNumber_,
                 columnOf(line, start), toUtf8(symbol < U' ' ? replacementSymbol : symbol));
    }

    static int columnOf(std::string_view line, std::string_view rest) {
        return symbolCount(line.substr(0, line.size() - rest.size())) + 1;
    }

    void addRow(const Sudoku& cells) {
        if (rows_ == 0) {
            puzzles_.emplace_back();
            gridLineNumber_ = lineNumber_;
        }
        std::copy_n(cells.begin(), sudokuRowCells,
                    &puzzles_.back()[static_cast<std::size_t>(rows_) * sudokuRowCells]);
        rows_ = (rows_ + 1) % sudokuRowCells;
    }

    [[noreturn]] void failOnShortGrid() const {
        fail("line {}, column 1: the grid that starts here has only {} of its 9 rows", gridLineNumber_,
             rows_);
    }

    std::vector<Sudoku> puzzles_;
    int lineNumber_ = 0;
    /// The first line of an unfinished nine-line grid, and its rows so far.
    int gridLineNumber_ = 0;
    int rows_ = 0;
};

bool shareSudokuUnit(int cell, int other) {
    const auto row = [](int index) { return index / sudokuRowCells; };
    const auto column = [](int index) { return index % sudokuRowCells; };
    return row(cell) == row(other) || column(cell) == column(other) ||
           (row(cell) / 3 == row(other) / 3 && column(cell) / 3 == column(other) / 3);
}

} // namespace

std::vector<Sudoku> parseSudokus(std::string_view text) {
    return SudokuReader().read(text);
}

std::string sudokuText(const Sudoku& grid) {
    std::string text(sudokuCells, '.');
    std::ranges::transform(grid, text.begin(), [](std::uint8_t digit) { return ".123456789"[digit]; });
    return text;
}

SudokuCells clashingCells(const Sudoku& grid) {
    SudokuCells clashing;
    for (int cell = 0; cell < sudokuCells; ++cell)
        for (int other = 0; other < cell; ++other)
            if (grid[cell] != 0 && grid[cell] == grid[other] && shareSudokuUnit(cell, other))
                clashing.set(cell).set(other);
    return clashing;
}

} // namespace cwh
