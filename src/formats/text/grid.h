#pragma once

#include "board/grid.h"

#include <string_view>

// The two grids made of text: the bracketed board and the plain form.
namespace cwh {

/// The board under its column numbers, every line ended: `1  [-,*,e,*,*,o,-,-]`; `-` is a block, `*` empty.
std::string boardText(const Grid& grid, Layer layer);
/// A string a row: `#` is a block, `.` empty, and a rebus shows its first letter.
std::vector<std::string> plainRows(const Grid& grid, Layer layer);
/// plainRows() with every line ended.
std::string plainText(const Grid& grid, Layer layer);

/// Reads either form from decoded text. Its letters are answers, and given. Throws, naming the line.
Grid parseTextGrid(std::string_view text);
/// Whether the text is meant as a bracketed board, well formed or not.
bool looksLikeBoard(std::string_view text);

/// The grid as it comes back from text: open cells and blocks, each answer or else guess as a given letter.
Grid flattened(const Grid& grid);

} // namespace cwh
