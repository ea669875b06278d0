#pragma once

#include "scan/page_columns.h"

namespace cwh {

/// Where a column's numbers start, and where the text after them does.
struct ClueMargins {
    double label = 0;
    double text = 0;

    /// Whether the line starts among the numbers.
    bool holdsStartOf(const PageLine& line, double em) const { return line.box.left < text - em / 2; }
};

/// The margins at each line, since a photographed column may lean. Empty if no line has a number.
std::vector<ClueMargins> marginsOf(const PageColumn& column);

/// How the clues of a whole puzzle are set.
struct ListStyle {
    /// Wrapped lines start where the text of the first does, clear of the numbers.
    bool hangs = true;
    bool isEnumerated = false;
};

ListStyle styleOfLists(std::span<const PageColumn> columns);

/// Whether the text starts in lower case or with a bracket, as clues seldom do.
bool startsMidSentence(std::string_view text);

} // namespace cwh
