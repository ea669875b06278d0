#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// How one line of a word list falls into fields.
namespace cwh {

/// Semicolons and tabs always separate. Commas and spaces also stand inside phrases, so they are trusted
/// only in a list that mostly uses them.
struct ListDialect {
    bool commas = false;
    bool spaces = false;
    /// A header names the columns, so every comma outside quotes ends one.
    bool strictCsv = false;
};

/// A whole number, which a spreadsheet may have written as "50.0", and which a comment may follow.
std::optional<int> parseScore(std::string_view field);

/// The dialect that would find a score in this line, if it needs one.
ListDialect dialectOf(std::string_view line);

/// Replaces `fields` with those of `line`, trimmed and unquoted. There is always at least one.
void splitFields(std::string_view line, ListDialect dialect, std::vector<std::string>& fields);

} // namespace cwh
