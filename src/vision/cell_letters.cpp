#include "vision/cell_letters.h"

#include "vision/glyph_network.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace cwh {
namespace {

constexpr float faintestLetters = 0.35F;
constexpr float sureLetter = 0.9F;
/// Two printed copies of a letter correlate at least this well, and two handwritten ones seldom do.
constexpr float printedLikeness = 0.95F;
constexpr int mostTwinsCompared = 4;
/// The part of a cell that is compared, clear of its number and lines, and where its twin is looked for.
const cv::Rect letterArea(9, 10, 14, 16);
const cv::Rect twinArea(7, 8, 18, 20);

struct CellLetter {
    std::size_t cell = 0;
    char letter = 0;
    float chance = 0;
    float handwritten = 0;
    /// Smoothed, so that a shift by part of a pixel matters little.
    cv::Mat shape;
    /// How well it matches another copy of its letter, if there is one.
    std::optional<float> likeness;

    bool hasPrintedTwin() const { return likeness >= printedLikeness; }
    bool isSurePrint() const { return chance >= sureLetter && 1 - handwritten >= sureLetter; }
};

std::vector<CellLetter> lettersInOpenCells(const std::vector<CellInk>& inks,
                                           const std::vector<SeenCell>& cells) {
    std::vector<CellLetter> letters;
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
        if (cells[cell].closed >= 0.5)
            continue;
        const GlyphOdds odds = recogniseGlyph(inks[cell]);
        const auto best = std::ranges::max_element(odds.letters) - odds.letters.begin();
        if (best == 0)
            continue;
        cv::Mat shape;
        cv::GaussianBlur(inks[cell].pixels, shape, {}, 0.7);
        letters.push_back(
            {cell, static_cast<char>('A' + best - 1), odds.letters[best], odds.handwritten, shape, {}});
    }
    return letters;
}

float likenessOfShapes(const cv::Mat& first, const cv::Mat& second) {
    cv::Mat matches;
    cv::matchTemplate(second(twinArea), first(letterArea), matches, cv::TM_CCOEFF_NORMED);
    return *std::max_element(matches.begin<float>(), matches.end<float>());
}

void compareTwins(std::vector<CellLetter>& letters) {
    for (CellLetter& letter : letters) {
        int compared = 0;
        for (const CellLetter& twin : letters) {
            if (twin.letter != letter.letter || twin.cell == letter.cell)
                continue;
            letter.likeness =
                std::max(letter.likeness.value_or(0), likenessOfShapes(letter.shape, twin.shape));
            if (letter.hasPrintedTwin() || ++compared == mostTwinsCompared)
                break;
        }
    }
}

/// A neat hand passes for print in a cell or two, but not all over the grid, and it never repeats itself.
bool isPrintedGrid(const std::vector<CellLetter>& letters) {
    const auto twins =
        std::ranges::count_if(letters, [](const CellLetter& one) { return one.likeness.has_value(); });
    const auto printedTwins = std::ranges::count_if(letters, &CellLetter::hasPrintedTwin);
    const auto surePrint = std::ranges::count_if(letters, &CellLetter::isSurePrint);
    return 2 * printedTwins >= twins && 2 * surePrint > std::ssize(letters);
}

} // namespace

void readCellLetters(const cv::Mat& picture, const Lattice& lattice, std::vector<SeenCell>& cells) {
    std::vector<CellLetter> letters = lettersInOpenCells(cellInks(picture, lattice, faintestLetters), cells);
    compareTwins(letters);
    if (!isPrintedGrid(letters))
        return;
    for (const CellLetter& letter : letters) {
        SeenCell& cell = cells[letter.cell];
        const bool isPrint = letter.handwritten < 0.5F || letter.hasPrintedTwin();
        if (isPrint || letter.handwritten < sureLetter)
            cell.letter = letter.letter;
        cell.marksInDoubt |= !isPrint || letter.chance < sureLetter;
    }
}

} // namespace cwh
