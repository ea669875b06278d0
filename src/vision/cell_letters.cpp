#include "vision/cell_letters.h"

#include "vision/glyph_network.h"
#include "vision/handwriting.h"

namespace cwh {
namespace {

constexpr float faintestLetters = 0.35F;
constexpr float sureLetter = 0.9F;
/// A neat hand passes for print in a few cells, so a grid with more handwriting than this gives no letters.
constexpr float mostHandwriting = 0.35F;

void setLetter(SeenCell& cell, const CellGlyph& glyph, const GlyphOdds& odds) {
    if (glyph.handwritten < 0.5F)
        cell.letter = static_cast<char>('A' + glyph.symbol - 1);
    if (odds.letters[glyph.symbol] * (1 - glyph.handwritten) < sureLetter)
        cell.marksInDoubt = true;
}

} // namespace

void readCellLetters(const cv::Mat& picture, const Lattice& lattice, std::vector<SeenCell>& cells) {
    const std::vector<CellInk> inks = cellInks(picture, lattice, faintestLetters);
    std::vector<GlyphOdds> odds(cells.size());
    std::vector<CellGlyph> glyphs;
    for (int cell = 0; cell < std::ssize(cells); ++cell) {
        if (cells[cell].closed < 0.5)
            odds[cell] = recogniseGlyph(inks[cell]);
        if (const int letter = likeliestSymbol(odds[cell].letters))
            glyphs.push_back({cell, letter, inks[cell], odds[cell].handwritten});
    }
    weighHandwriting(glyphs);
    if (handwrittenShare(glyphs) > mostHandwriting)
        return;
    for (const CellGlyph& glyph : glyphs)
        setLetter(cells[glyph.cell], glyph, odds[glyph.cell]);
}

} // namespace cwh
