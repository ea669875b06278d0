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
    /// Scores follow a space and may hold a comma.
    bool decimalCommas = false;
};

struct NumberThenWord {
    std::string_view number;
    std::string_view rest;
    /// By more than a space, which may also be inside an entry such as "7 UP".
    bool isSetApart = false;
};

/// None unless the line starts with a number that is followed by something else than a number.
std::optional<NumberThenWord> splitLeadingNumber(std::string_view line);

/// Whether the line ends as "newt 1,5" does.
bool endsInDecimalComma(std::string_view line);

/// The index just past the closing quote of a CSV-quoted field; 0 if the field is not quoted.
std::size_t quotedEnd(std::string_view text);
/// Trims a field and removes its CSV quotes.
std::string unquotedField(std::string_view field);

/// The dialect that would find a score in this line, if it needs one.
ListDialect dialectOf(std::string_view line);

/// Replaces `fields` with those of `line`, trimmed and unquoted. There is always at least one.
void splitFields(std::string_view line, ListDialect dialect, std::vector<std::string>& fields);

} // namespace cwh
