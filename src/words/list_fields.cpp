#include "words/list_fields.h"

#include "base/text.h"
#include "words/list_numbers.h"

#include <algorithm>

namespace cwh {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;
/// Later columns are never read.
constexpr std::size_t maxFields = 16;

std::size_t firmSeparator(std::string_view line) {
    const auto* found = std::find_if(line.begin() + quotedEnd(line), line.end(),
                                     [](char byte) { return byte == ';' || byte == '\t'; });
    return found == line.end() ? nowhere : found - line.begin();
}

/// The first `separator` that is followed by a score.
std::size_t separatorBeforeScore(std::string_view line, char separator) {
    for (std::size_t at = line.find(separator, quotedEnd(line)); at != nowhere;) {
        const std::size_t next = line.find(separator, at + 1);
        if (parseListNumber(unquotedField(line.substr(at + 1, next - at - 1))))
            return at;
        at = next;
    }
    return nowhere;
}

/// A comma before a score, unless it is in the note of a line such as "PEAR;45;seen in 2019, 2021".
std::size_t commaBeforeScore(std::string_view line) {
    const std::size_t comma = separatorBeforeScore(line, ',');
    return comma < firmSeparator(line) ? comma : nowhere;
}

/// "Catch 22 50" has its score last, and "PEAR 45 seen often" has a third field.
std::size_t spaceBeforeScore(std::string_view line) {
    const std::size_t last = line.rfind(' ');
    return last == nowhere || parseListNumber(line.substr(last + 1)) ? last : separatorBeforeScore(line, ' ');
}

/// Where the first field ends.
std::size_t firstSeparator(std::string_view line, ListDialect dialect) {
    if (dialect.strictCsv)
        return line.find(',', quotedEnd(line));
    const std::size_t firm = firmSeparator(line);
    if (firm != nowhere && !dialect.commas)
        return firm;
    if (dialect.decimalCommas)
        return spaceBeforeScore(line);
    if (const std::size_t comma = commaBeforeScore(line); comma != nowhere)
        return comma;
    if (firm != nowhere)
        return firm;
    if (dialect.commas)
        return line.find(',', quotedEnd(line));
    return dialect.spaces ? spaceBeforeScore(line) : nowhere;
}

} // namespace

std::size_t quotedEnd(std::string_view text) {
    const std::size_t open = text.find_first_not_of(' ');
    if (open == nowhere || text[open] != '"')
        return 0;
    std::size_t close = text.find('"', open + 1);
    while (close != nowhere && text.substr(close).starts_with("\"\""))
        close = text.find('"', close + 2);
    return close == nowhere ? 0 : close + 1;
}

std::string unquotedField(std::string_view field) {
    field = trimmed(field);
    if (field.empty() || quotedEnd(field) != field.size())
        return std::string(field);
    std::string text;
    for (std::size_t at = 1; at + 1 < field.size(); at += field[at] == '"' ? 2 : 1)
        text += field[at];
    return std::string(trimmed(text));
}

std::optional<NumberThenWord> splitLeadingNumber(std::string_view line) {
    if (line.empty() || line.front() > '9')
        return std::nullopt;
    // A comma may be inside the number, so it is the last resort.
    for (const std::size_t end : {line.find_first_of(" ;\t"), line.find(',', quotedEnd(line))}) {
        if (end == nowhere)
            continue;
        std::string_view number = line.substr(0, end);
        const bool isMarked =
            number.ends_with(')') || number.ends_with(':') || number.ends_with('.') || number.ends_with(',');
        if (isMarked)
            number.remove_suffix(1);
        if (number.size() > 2 && quotedEnd(number) == number.size())
            number = number.substr(1, number.size() - 2);
        const std::size_t start = std::min(line.find_first_not_of(" ;,\t", end), line.size());
        const std::string_view rest = line.substr(start);
        std::vector<std::string> fields;
        splitFields(rest, {}, fields);
        if (!parseListNumber(number) || rest.empty())
            continue;
        if (parseListNumber(fields.front()))
            return std::nullopt;
        return NumberThenWord{
            number, rest, isMarked || !trimmed(line.substr(end, start - end)).empty() || line[end] == '\t'};
    }
    return std::nullopt;
}

bool endsInDecimalComma(std::string_view line) {
    const std::size_t space = line.rfind(' ');
    return space != nowhere && line.find(',', space) != nowhere && parseListNumber(line.substr(space + 1));
}

ListDialect dialectOf(std::string_view line) {
    if (commaBeforeScore(line) != nowhere)
        return {.commas = true};
    return {.spaces = firmSeparator(line) == nowhere && spaceBeforeScore(line) != nowhere};
}

void splitFields(std::string_view line, ListDialect dialect, std::vector<std::string>& fields) {
    fields.clear();
    std::size_t end = firstSeparator(line, dialect);
    const char separator = end == nowhere ? '\0' : line[end];
    while (true) {
        fields.push_back(unquotedField(line.substr(0, end)));
        if (end == nowhere || fields.size() == maxFields)
            return;
        line.remove_prefix(end + 1);
        // Tabs may be repeated to line the scores up.
        while (separator == '\t' && fields.size() == 1 && line.starts_with('\t') &&
               parseListNumber(trimmed(line)))
            line.remove_prefix(1);
        end = separator == ';' ? firmSeparator(line) : line.find(separator, quotedEnd(line));
    }
}

} // namespace cwh
