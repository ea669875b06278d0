#pragma once

#include "logic/sudoku.h"

#include <QByteArray>

#include <array>
#include <optional>
#include <string>
#include <vector>

// What was seen on a page, before anything is concluded from it.
namespace cwh {

/// In pixels from a picture's top left corner.
struct PagePoint {
    double x = 0;
    double y = 0;
    bool operator==(const PagePoint&) const = default;
};

struct PageBox {
    double left = 0;
    double top = 0;
    double right = 0;
    double bottom = 0;
    bool operator==(const PageBox&) const = default;
};

/// Where a grid lies in its picture, and its size in cells.
struct GridFrame {
    /// Clockwise from the top left.
    std::array<PagePoint, 4> corners;
    int width = 0;
    int height = 0;
    bool operator==(const GridFrame&) const = default;
};

struct SeenCell {
    /// From 0, surely open, to 1, surely a block or a void.
    double closed = 0;
    /// If it is closed, it is bare paper outside the grid's shape.
    bool isVoid = false;
    bool circled = false;
    bool barRight = false;
    bool barBelow = false;
    /// A printed letter, or 0. Handwriting is left out.
    char letter = 0;
    /// The circle, a bar or the letter may be wrong.
    bool marksInDoubt = false;
    bool operator==(const SeenCell&) const = default;
};

struct SeenGrid {
    GridFrame frame;
    /// Row by row.
    std::vector<SeenCell> cells;
    /// The lines did not fit the frame well, so the corners or the size may be wrong.
    bool frameInDoubt = false;
    bool operator==(const SeenGrid&) const = default;
};

struct SeenSudoku {
    GridFrame frame;
    Sudoku digits{};
    SudokuCells doubtful;
    bool operator==(const SeenSudoku&) const = default;
};

struct SeenWord {
    /// Plain UTF-8, with ligatures spelled out.
    std::string text;
    /// On the flattened page.
    PageBox box;
    /// From 0 to 1; always 1 for a PDF's own text.
    double confidence = 1;
    bool operator==(const SeenWord&) const = default;
};

struct PageReading {
    /// Counted from 1.
    int page = 1;
    int pageCount = 1;
    /// The quarter turns clockwise that the page was given.
    int turns = 0;
    /// The upright page as an image file, if asked for. Frames are measured on it.
    QByteArray picture;
    /// The same with its lines of text level, or empty if `picture` serves. Words are measured on it.
    QByteArray flattened;
    std::optional<SeenGrid> grid;
    /// Where the grid lies on the flattened page. No word in `words` is inside it.
    std::optional<PageBox> gridBox;
    /// In no particular order.
    std::vector<SeenWord> words;
    std::optional<SeenSudoku> sudoku;
    bool operator==(const PageReading&) const = default;
};

} // namespace cwh
