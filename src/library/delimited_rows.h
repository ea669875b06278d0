#pragma once

#include "formats/text_stream.h"

#include <vector>

namespace cwh {

/// How a table's text is divided.
struct TableDialect {
    char separator = '\t';
    /// Otherwise quotes are text, unless only a spreadsheet would have written them so.
    bool isQuoted = false;
};

/// Splits a stream of text into rows and fields, in bounded memory.
class DelimitedRows {
public:
    static constexpr std::size_t maxRowBytes = std::size_t{16} * 1024;

    explicit DelimitedRows(QIODevice& device) : stream_(device) {}

    /// The text from the next row on: at least `size` bytes, unless the file ends first.
    std::string_view peek(std::size_t size);
    /// False at the end. Fields are trimmed and unquoted; a row of more than maxRowBytes has none.
    bool next(TableDialect dialect, std::vector<std::string>& fields);
    /// Where the last row started, from 1.
    std::int64_t line() const { return line_; }

private:
    void skipLine();

    TextStream stream_;
    std::string text_;
    std::size_t start_ = 0;
    std::int64_t line_ = 0;
    std::int64_t nextLine_ = 1;
};

/// Splits the row that starts the text, and returns its length without its line feed.
std::size_t splitRow(std::string_view text, TableDialect dialect, std::vector<std::string>& fields);
/// Whether a spreadsheet has quoted the fields of this tab-separated text.
bool looksQuoted(std::string_view text);

} // namespace cwh
