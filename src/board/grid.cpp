#include "board/grid.h"

#include "base/error.h"
#include "base/text.h"

#include <algorithm>

namespace cwh {

std::string directionName(Direction direction) {
    return direction == Direction::Across ? "Across" : "Down";
}

std::string Position::name() const {
    return fmt::format("row {}, column {}", row, col);
}

std::string cellForm(std::string_view text) {
    if (std::string form = gridForm(text); !form.empty())
        return form;
    // Reading a file drops byte order marks and carriage returns, so a cell with one would not read back.
    std::u32string symbols = toUtf32(text);
    std::erase_if(symbols, [](char32_t symbol) { return symbol == U'\uFEFF' || symbol == U'\r'; });
    return std::string(trimmed(toUtf8(symbols)));
}

Grid::Grid(int width, int height) : width_(width), height_(height) {
    if (std::min(width, height) < 1 || std::max(width, height) > maxSide)
        fail("a grid cannot be {}x{}: each side must be from 1 to {}", width, height, maxSide);
    cells_.resize(width * height);
}

bool Grid::joinsNext(Position at, Direction direction) const {
    if (!isOpen(at) || !isOpen(at.moved(direction)))
        return false;
    const CellStyle& style = (*this)[at].style;
    return !(direction == Direction::Across ? style.barRight : style.barBelow);
}

std::vector<Position> Grid::positions() const {
    std::vector<Position> all;
    all.reserve(cells_.size());
    for (int row = 0; row < height_; ++row)
        for (int col = 0; col < width_; ++col)
            all.push_back({row, col});
    return all;
}

Grid Grid::resized(int width, int height) const {
    Grid result(width, height);
    for (const Position at : result.positions())
        if (contains(at))
            result[at] = (*this)[at];
    for (const Position at : result.positions()) {
        result[at].style.barRight &= at.col < width - 1;
        result[at].style.barBelow &= at.row < height - 1;
    }
    return result;
}

} // namespace cwh
