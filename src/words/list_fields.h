#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Splits one line of a word list into fields.
namespace cwh {

/// Semicolons and tabs always separate fields. Commas and spaces also occur inside phrases, so they count as
/// separators only in a list where most lines use them that way.
struct ListDialect {
    bool commas = false;
    bool spaces = false;
    /// A header names the columns, so every comma outside quotes ends one.
    bool strictCsv = false;
};

/// Parses a whole number, allowing a spreadsheet's "50.0" and a trailing comment.
std::optional<int> parseScore(std::string_view field);

/// The dialect that would find a score in this line, if it needs one.
ListDialect dialectOf(std::string_view line);

/// Replaces `fields` with those of `line`, trimmed and unquoted. There is always at least one.
void splitFields(std::string_view line, ListDialect dialect, std::vector<std::string>& fields);

} // namespace cwh
