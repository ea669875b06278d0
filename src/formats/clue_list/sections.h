#pragma once

#include "formats/clue_list/line.h"

namespace cwh {

struct ListLine {
    std::string_view text;
    /// Set if the line starts with a number, though it may yet prove to be a wrapped one.
    std::optional<ClueStart> start;

    int number() const { return start ? start->numbers.front().number : 0; }
};

/// The lines under one heading.
struct ListSection {
    /// None for the lines before any heading.
    std::optional<Direction> direction;
    std::vector<ListLine> lines;
};

/// Divides the result of cleanClueLines(), which must outlive the sections, and leaves out the title.
std::vector<ListSection> listSections(const std::vector<std::string>& lines);

} // namespace cwh
