#pragma once

#include "scan/page_reading.h"

#include <span>

namespace cwh {

/// A line of one column.
struct PageLine {
    /// From left to right; never empty.
    std::vector<SeenWord> words;
    PageBox box;
    /// The height of its tall words.
    double size = 0;
    /// The foot of its first words, which tells its place even if the line slopes.
    double foot = 0;

    /// The words from the given one on, with spaces between.
    std::string text(std::size_t first = 0) const;
};

PageBox united(const PageBox& one, const PageBox& other);
/// 0 if there are no values.
double medianOf(std::vector<double> values);

/// The size of most of the type, taken as the width of two letters.
double emOf(std::span<const SeenWord> words);

/// Joins words into lines, which stop at the gutters between columns. They are in order from the top.
std::vector<PageLine> findPageLines(std::span<const SeenWord> words);

} // namespace cwh
