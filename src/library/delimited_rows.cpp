#include "library/delimited_rows.h"

#include "base/text.h"
#include "words/list_fields.h"

#include <algorithm>

namespace cwh {
namespace {

/// The end of the quotes around the field that starts the text; 0 if they are part of it.
std::size_t fieldQuotesEnd(std::string_view text, TableDialect dialect) {
    const std::size_t end = quotedEnd(text);
    if (end == 0)
        return 0;
    const std::size_t next = text.find_first_not_of(' ', end);
    if (next != std::string_view::npos && text[next] != dialect.separator && text[next] != '\n')
        return 0;
    if (dialect.isQuoted)
        return end;
    const std::string_view inside = text.substr(0, end - 1).substr(text.find('"') + 1);
    const bool neededQuotes = inside.find_first_of("\"\n") != std::string_view::npos;
    return neededQuotes && inside.find(dialect.separator) == std::string_view::npos ? end : 0;
}

} // namespace

std::size_t splitRow(std::string_view text, TableDialect dialect, std::vector<std::string>& fields) {
    const auto endsField = [&](char byte) { return byte == dialect.separator || byte == '\n'; };
    std::size_t count = 0;
    for (std::size_t start = 0;;) {
        const std::string_view rest = text.substr(start);
        const std::size_t quoted = fieldQuotesEnd(rest, dialect);
        const std::string_view field(rest.begin(),
                                     std::find_if(rest.begin() + quoted, rest.end(), endsField));
        // The strings are reused, since there may be millions of rows.
        std::string& value = count < fields.size() ? fields[count] : fields.emplace_back();
        ++count;
        if (quoted > 0)
            value = unquotedField(field);
        else
            value = trimmed(field);
        start += field.size();
        if (start == text.size() || text[start] == '\n') {
            fields.resize(count);
            return start;
        }
        ++start;
    }
}

bool looksQuoted(std::string_view text) {
    int votes = 0;
    for (const std::string_view line : split(text, '\n')) {
        const std::vector<std::string_view> fields = split(line, '\t');
        int quoted = 0;
        for (const std::string_view field : fields) {
            const auto quotes = std::ranges::count(field, '"');
            if (quotes == 0 || quotes % 2 != 0) // An odd one may go on in the next line.
                continue;
            if (quotedEnd(field) != field.size())
                --votes;
            else if (++quoted > 1 || quotes > 2)
                ++votes;
        }
    }
    return votes > 0;
}

std::string_view DelimitedRows::peek(std::size_t size) {
    if (text_.size() - start_ < size) {
        text_.erase(0, std::exchange(start_, 0));
        while (text_.size() < size && stream_.readInto(text_)) {
        }
    }
    return std::string_view(text_).substr(start_);
}

bool DelimitedRows::next(TableDialect dialect, std::vector<std::string>& fields) {
    const std::string_view text = peek(maxRowBytes + 1).substr(0, maxRowBytes + 1);
    if (text.empty())
        return false;
    line_ = nextLine_;
    const std::size_t length = splitRow(text, dialect, fields);
    nextLine_ += std::ranges::count(text.substr(0, length), '\n') + 1;
    start_ += length;
    if (length > maxRowBytes)
        fields.clear();
    skipLine();
    return true;
}

void DelimitedRows::skipLine() {
    for (std::string_view text = peek(1); !text.empty(); text = peek(1)) {
        const std::size_t end = text.find('\n');
        start_ += std::min(end, text.size() - 1) + 1;
        if (end != std::string_view::npos)
            return;
    }
}

} // namespace cwh
