#include "vision/sudoku_grid.h"

#include "vision/glyph_network.h"
#include "vision/handwriting.h"
#include "vision/sudoku_choice.h"

#include <algorithm>

namespace cwh {
namespace {

constexpr int sudokuSide = 9;
constexpr float faintestDigits = 0.08F;
/// How many more sure digits it takes to believe that the picture is not upright.
constexpr int marginToTurn = 4;

/// A handwritten digit counts as a blank.
SudokuOdds printedDigitOdds(const std::vector<CellInk>& inks) {
    SudokuOdds odds{};
    std::vector<CellGlyph> glyphs;
    for (int cell = 0; cell < sudokuCells; ++cell) {
        const GlyphOdds seen = recogniseGlyph(inks[cell]);
        odds[cell] = seen.digits;
        if (const int digit = likeliestSymbol(seen.digits))
            glyphs.push_back({cell, digit, inks[cell], seen.handwritten});
    }
    weighHandwriting(glyphs);
    for (const CellGlyph& glyph : glyphs) {
        for (float& chance : odds[glyph.cell])
            chance *= 1 - glyph.handwritten;
        odds[glyph.cell][0] += glyph.handwritten;
    }
    return odds;
}

struct SudokuReading {
    SeenSudoku seen;
    int sureDigits = 0;
};

SudokuReading readSudokuAsItLies(const cv::Mat& picture, const Lattice& lattice) {
    const SudokuChoice choice = chooseSudoku(printedDigitOdds(cellInks(picture, lattice, faintestDigits)));
    SudokuReading reading{{lattice.frame(), choice.digits, choice.doubtful}};
    for (int cell = 0; cell < sudokuCells; ++cell)
        reading.sureDigits += choice.digits[cell] != 0 && !choice.doubtful[cell];
    return reading;
}

/// The same lattice, with what was its top right corner as its top left.
Lattice turnedSudokuLattice(const Lattice& lattice) {
    Lattice turned = lattice;
    turned.nodes.clear();
    for (int row = 0; row <= sudokuSide; ++row)
        for (int col = 0; col <= sudokuSide; ++col)
            turned.nodes.push_back(lattice.node(col, sudokuSide - row));
    return turned;
}

bool isProperSudoku(const SudokuReading& reading) {
    return solveSudoku(reading.seen.digits).count == Solutions::One;
}

/// A phone held flat over a page often records the wrong way up, so the other ways are tried if need be.
SeenSudoku readSudoku(const cv::Mat& picture, Lattice lattice) {
    const SudokuReading upright = readSudokuAsItLies(picture, lattice);
    if (isProperSudoku(upright))
        return upright.seen;
    SudokuReading best = upright;
    for (int turns = 1; turns < 4; ++turns) {
        lattice = turnedSudokuLattice(lattice);
        const SudokuReading turned = readSudokuAsItLies(picture, lattice);
        if (turned.sureDigits > std::max(best.sureDigits, upright.sureDigits + marginToTurn))
            best = turned;
    }
    return best.seen;
}

} // namespace

std::optional<SeenSudoku> findSudoku(const cv::Mat& picture, const std::optional<GridFrame>& frame) {
    if (frame)
        return readSudoku(picture, fitLattice(picture, {frame->corners, sudokuSide, sudokuSide}));
    for (const Lattice& lattice : findLattices(picture))
        if (lattice.width == sudokuSide && lattice.height == sudokuSide)
            return readSudoku(picture, lattice);
    return std::nullopt;
}

} // namespace cwh
