#pragma once

#include <string_view>
#include <vector>

// Splits text that was typed, pasted from a spreadsheet or saved by one into rows and fields.
namespace cwh {

inline constexpr int mostSheetRows = 10'000;

struct SheetRow {
    /// Where it starts, from 1. A quoted field may run over several lines.
    int line = 0;
    /// A tab, comma or semicolon; 0 if there is one field.
    char separator = 0;
    /// Consecutive views of the text, with their quotes and spaces. The last is not blank.
    std::vector<std::string_view> fields;
};

struct Sheet {
    /// The one that a `sep=` line names, or else that most rows use.
    char separator = 0;
    /// Without blank rows, `# comments` and the fences of pasted Markdown.
    std::vector<SheetRow> rows;
};

/// Each row may have its own separator. Throws if there are more than mostSheetRows.
Sheet readSheet(std::string_view text);

} // namespace cwh
