#pragma once

#include "formats/clue_list.h"
#include "scan/page_columns.h"

namespace cwh {

/// What a line's words and place say of the part that it plays in a list of clues.
struct ClueLine {
    /// The numbers that it seems to start with.
    std::vector<ClueNumber> numbers;
    /// It starts with a number, or has something else where the numbers stand.
    bool hasLabel = false;
    /// The whole line, and the line without its label.
    std::string text;
    std::string wording;
    /// What the enumeration at its end adds up to, or 0.
    int length = 0;
    /// Above 0 if it looks more like a clue's first line than not.
    double opening = 0;
    /// It may be more of the line above or, at the top of a column, of a clue in another.
    bool canContinue = false;
    /// OCR was unsure of its wording, or part of that was left out.
    bool isDoubtful = false;
    PageBox box;
};

struct ClueColumn {
    int page = 0;
    bool isOcr = false;
    std::optional<Direction> heading;
    std::vector<ClueLine> lines;
};

/// Keeps the columns that may hold clues.
std::vector<ClueColumn> readClueColumns(std::span<const PageColumn> columns);

} // namespace cwh
