#include "words/sheet_rows.h"

#include "base/error.h"
#include "base/text.h"
#include "words/list_fields.h"

#include <algorithm>
#include <map>

namespace cwh {
namespace {

constexpr std::string_view sheetSeparators = "\t,;";
constexpr std::string_view sheetFieldEnds = "\t,;\n";
/// The last holds the rest of the line.
constexpr std::size_t mostSheetColumns = 64;

/// As quotedEnd(), but 0 where the quotes only open the field, as in `"To be" speaker`.
std::size_t wholeQuoteEnd(std::string_view text, std::string_view ends) {
    const std::size_t end = quotedEnd(text);
    const std::size_t next = text.find_first_not_of(' ', end);
    return next == std::string_view::npos || ends.find(text[next]) != std::string_view::npos ? end : 0;
}

/// In prose, a space follows.
bool hasUnspaced(std::string_view line, char separator) {
    for (std::size_t at = line.find(separator); at != std::string_view::npos;
         at = line.find(separator, at + 1))
        if (!line.substr(at + 1).starts_with(' '))
            return true;
    return false;
}

/// For the row that starts the text. It is the first in the row, unless that seems to be part of a field, as
/// in "Hello, Dolly!;Musical".
char separatorOfRow(std::string_view text, char usual) {
    const std::size_t quoted = wholeQuoteEnd(text, sheetFieldEnds);
    text.remove_prefix(quoted);
    const std::string_view line = text.substr(0, text.find('\n'));
    const std::size_t first = line.find_first_of(sheetSeparators);
    if (first == std::string_view::npos)
        return 0;
    if (quoted > 0 || line[first] == '\t' || line.substr(first + 1).starts_with('"'))
        return line[first];
    if (usual != 0 && hasUnspaced(line, usual))
        return usual;
    if (trimmed(line).find('\t') != std::string_view::npos)
        return '\t';
    const bool mayBeProse = line.substr(first + 1).starts_with(' ');
    return mayBeProse && hasUnspaced(line, ';') ? ';' : line[first];
}

/// Removes the row from the text.
SheetRow takeSheetRow(std::string_view& text, int line, char usual) {
    SheetRow row{line, separatorOfRow(text, usual)};
    const std::string ends = row.separator ? std::string{row.separator, '\n'} : "\n";
    for (bool isOver = false; !isOver;) {
        const std::string_view stops =
            row.fields.size() + 1 < mostSheetColumns ? std::string_view(ends) : "\n";
        const std::size_t end = std::min(text.find_first_of(stops, wholeQuoteEnd(text, ends)), text.size());
        row.fields.push_back(text.substr(0, end));
        isOver = end == text.size() || text[end] == '\n';
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    while (!row.fields.empty() &&
           unquotedField(row.fields.back()).find_first_not_of(ends) == std::string::npos)
        row.fields.pop_back();
    return row;
}

bool isSheetComment(const SheetRow& row) {
    const std::string first = unquotedField(row.fields.front());
    // A lone # before other fields heads a column of numbers.
    return first.starts_with("# ") || first.starts_with("```") || (first == "#" && row.fields.size() == 1);
}

std::vector<SheetRow> sheetRowsOf(std::string_view text, int line, char usual) {
    std::vector<SheetRow> rows;
    while (!text.empty()) {
        const std::string_view before = text;
        SheetRow row = takeSheetRow(text, line, usual);
        line += static_cast<int>(std::ranges::count(before.substr(0, before.size() - text.size()), '\n'));
        if (!row.fields.empty() && !isSheetComment(row))
            rows.push_back(std::move(row));
        if (std::ssize(rows) > mostSheetRows)
            fail("there are more than {} rows, which is the limit", mostSheetRows);
    }
    return rows;
}

char commonestSeparator(const std::vector<SheetRow>& rows) {
    std::map<char, int> votes;
    for (const SheetRow& row : rows) {
        // A comma before a space or a digit is also prose, so it counts for less.
        const bool mayBeProse =
            row.separator == ',' && row.fields.size() > 1 && row.fields[1].find_first_of(" 0123456789") == 0;
        votes[row.separator] += mayBeProse ? 1 : 2;
    }
    return *std::ranges::max_element(sheetSeparators, {}, [&](char separator) { return votes[separator]; });
}

} // namespace

Sheet readSheet(std::string_view text) {
    const std::string_view firstLine = text.substr(0, text.find('\n'));
    const std::string_view hint = firstLine.substr(firstLine.starts_with('"') ? 1 : 0);
    constexpr std::string_view prefix = "sep=";
    if (hint.size() > prefix.size() && lowerCase(hint.substr(0, prefix.size())) == prefix) {
        const char named = hint[prefix.size()];
        if (sheetSeparators.find(named) == std::string_view::npos)
            fail(
                "line 1 names a separator that is not a tab, a comma or a semicolon; save the list with one");
        return {named, sheetRowsOf(text.substr(firstLine.size()), 1, named)};
    }
    const char usual = commonestSeparator(sheetRowsOf(text, 1, 0));
    return {usual, sheetRowsOf(text, 1, usual)};
}

} // namespace cwh
