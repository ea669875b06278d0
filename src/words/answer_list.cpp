#include "words/answer_list.h"

#include "base/controls.h"
#include "base/error.h"
#include "base/spelling.h"
#include "base/text.h"
#include "words/list_fields.h"
#include "words/list_header.h"
#include "words/sheet_rows.h"

#include <algorithm>
#include <span>
#include <utility>

namespace cwh {
namespace {

using Headings = std::span<const std::string_view>;

constexpr std::array<std::string_view, 8> moreAnswerHeadings{"SOLUTION", "SOLUTIONS", "VOCABULARY", "ANTWORT",
                                                             "LOSUNG",   "REPONSE",   "RESPUESTA",  "ORD"};
constexpr std::array<std::string_view, 10> moreClueHeadings{"QUESTION", "QUESTIONS", "HINTS", "FRAGE",
                                                            "HINWEIS",  "INDICE",    "PISTA", "DEFINICION",
                                                            "PREGUNTA", "LEDTRAD"};
/// The rows above a header are titles.
constexpr std::ptrdiff_t mostTitleRows = 10;

std::string onOneLine(std::string_view text) {
    std::string line;
    for (const char byte : withoutControls(text)) {
        if (byte != ' ' && byte != '\n' && byte != '\t')
            line += byte;
        else if (!line.ends_with(' '))
            line += ' ';
    }
    return std::string(trimmed(line));
}

std::string_view rawField(const SheetRow& row, std::size_t column) {
    return column < row.fields.size() ? row.fields[column] : std::string_view();
}

std::string fieldText(const SheetRow& row, std::size_t column) {
    return onOneLine(unquotedField(rawField(row, column)));
}

bool isQuotedField(std::string_view field) {
    return unquotedField(field) != trimmed(field);
}

/// Earlier headings win, so that "Clue" does over "Notes".
std::optional<std::size_t> columnHeaded(const SheetRow& row, Headings usual, Headings more) {
    std::vector<std::string> forms;
    forms.reserve(row.fields.size());
    for (const std::string_view field : row.fields)
        forms.push_back(gridForm(field));
    for (const Headings headings : {usual, more})
        for (const std::string_view heading : headings)
            if (const auto found = std::ranges::find(forms, heading); found != forms.end())
                return found - forms.begin();
    return std::nullopt;
}

struct AnswerColumns {
    std::size_t answer = 0;
    std::size_t clue = 1;
    /// Whether a column follows the clue's. If not, a separator there is part of the clue.
    bool hasMore = false;
    bool areNamed = false;
    bool operator==(const AnswerColumns&) const = default;
};

std::optional<AnswerColumns> columnsNamedBy(const SheetRow& row) {
    const auto answer = columnHeaded(row, wordHeadings, moreAnswerHeadings);
    const auto clue = columnHeaded(row, noteHeadings, moreClueHeadings);
    if (!answer || !clue)
        return std::nullopt;
    return AnswerColumns{*answer, *clue, *clue + 1 < row.fields.size(), true};
}

/// Passes over leading columns that are blank or that number the rows.
AnswerColumns columnsSuggestedBy(const std::vector<SheetRow>& rows) {
    const auto isLeading = [&](std::size_t column) {
        const std::optional<int> first = parseInt(fieldText(rows.front(), column));
        return std::ranges::all_of(rows, [&](const SheetRow& row) {
            const std::string text = fieldText(row, column);
            const bool isNumber = first && *first <= 1 && parseInt(text) == *first + (&row - rows.data());
            return column + 1 < row.fields.size() && (text.empty() || isNumber);
        });
    };
    std::size_t answer = 0;
    while (isLeading(answer))
        ++answer;
    const auto hasThirdColumn = [&](const SheetRow& row) {
        return row.fields.size() == rows.front().fields.size() && row.fields.size() > answer + 2 &&
               !row.fields.back().starts_with(' ');
    };
    return {answer, answer + 1, rows.size() > 1 && std::ranges::all_of(rows, hasThirdColumn)};
}

/// "12. Tom Sawyer" gives "Tom Sawyer".
std::string withoutListNumber(const std::string& text) {
    const std::size_t end = text.find_first_not_of("0123456789");
    const bool isNumbered =
        end > 0 && end != std::string::npos && (text.substr(end, 2) == ". " || text.substr(end, 2) == ") ");
    return isNumbered ? text.substr(end + 2) : text;
}

class AnswerListReader {
public:
    explicit AnswerListReader(std::string_view text) : sheet_(readSheet(text)) {}

    AnswerList read() && {
        const std::optional<AnswerColumns> named = takeHeader();
        if (!named && !sheet_.rows.empty())
            takeLoneHeading();
        if (sheet_.rows.empty())
            return std::move(list_);
        const AnswerColumns columns = named ? *named : columnsSuggestedBy(sheet_.rows);
        for (const SheetRow& row : sheet_.rows)
            // Lists that were joined repeat their header.
            if (!named || columnsNamedBy(row) != named)
                add(row, columns);
        if (!named) {
            remarkIfTitled();
            remarkIfSwapped();
        }
        return std::move(list_);
    }

private:
    void remark(int line, std::string text) { list_.remarks.push_back({line, std::move(text)}); }

    std::optional<AnswerColumns> takeHeader() {
        std::vector<SheetRow>& rows = sheet_.rows;
        const auto last = rows.begin() + std::min(std::ssize(rows), mostTitleRows);
        const auto header = std::find_if(rows.begin(), last,
                                         [](const SheetRow& row) { return columnsNamedBy(row).has_value(); });
        if (header == last)
            return std::nullopt;
        const std::optional<AnswerColumns> columns = columnsNamedBy(*header);
        // Below rows with clues, it is an entry such as "SOLUTION,Meaning".
        if (std::count_if(rows.begin(), header, [](const SheetRow& row) { return row.fields.size() > 1; }) >
            1)
            return std::nullopt;
        for (const SheetRow& title : std::span(rows.begin(), header))
            remark(title.line, "this is above the header row, so it was skipped");
        rows.erase(rows.begin(), header + 1);
        return columns;
    }

    /// "Word" is a heading above CAT or cat, but may be an answer above Cat.
    void takeLoneHeading() {
        std::vector<SheetRow>& rows = sheet_.rows;
        if (rows.size() < 2 || columnHeaded(rows[0], wordHeadings, moreAnswerHeadings) != 0)
            return;
        const auto casing = [](const std::string& text) {
            return std::pair(text == lowerCase(text), text == writtenForm(text));
        };
        const std::string first = fieldText(rows[0], 0);
        if (casing(first) == casing(fieldText(rows[1], 0))) {
            remark(rows[0].line,
                   fmt::format("{} was read as an answer; delete the line if it is a heading", first));
            return;
        }
        remark(rows[0].line, fmt::format("{} was read as a heading; move it down if it is an answer", first));
        rows.erase(rows.begin());
    }

    void add(const SheetRow& row, const AnswerColumns& columns) {
        const ListedAnswer& added = list_.answers.emplace_back(
            ListedAnswer{withoutListNumber(fieldText(row, columns.answer)), clueOf(row, columns), row.line});
        if (row.separator == ',' && sheet_.separator != ',' && rawField(row, columns.clue).starts_with(' '))
            remark(row.line, fmt::format("the comma was read as the end of the answer {}; put an answer that "
                                         "holds a comma in double quotes",
                                         added.spelling));
    }

    std::string clueOf(const SheetRow& row, const AnswerColumns& columns) {
        std::size_t column = columns.clue;
        // Typed tabs may be repeated to line the clues up.
        while (row.separator == '\t' && !columns.hasMore && column + 1 < row.fields.size() &&
               row.fields[column].empty())
            ++column;
        const std::string_view field = rawField(row, column);
        const bool hasRest = column + 1 < row.fields.size();
        if (hasRest && !columns.hasMore && row.separator != '\t' && !isQuotedField(field))
            return onOneLine({field.data(), row.fields.back().data() + row.fields.back().size()});
        if (hasRest && !columns.areNamed && !std::exchange(hasDroppedColumn_, true))
            remark(row.line, "the columns after the clue are not used; a header row, such as answer,clue, "
                             "can name other ones");
        // Between tabs, a spreadsheet adds no quotes that are not needed, so these are the clue's own.
        const std::string text = unquotedField(field);
        const bool hasOwnQuotes = row.separator == '\t' && !isQuotedField(rawField(row, columns.answer)) &&
                                  !text.empty() && std::ranges::count(field, '"') == 2 &&
                                  field.find_first_of("\n\t,;") == std::string_view::npos;
        return onOneLine(hasOwnQuotes ? field : text);
    }

    /// A title is likely where only the first rows have no clue.
    void remarkIfTitled() {
        const std::vector<ListedAnswer>& answers = list_.answers;
        const auto isBare = [](const ListedAnswer& listed) { return listed.clue.empty(); };
        const auto firstClued = std::ranges::find_if_not(answers, isBare);
        if (answers.end() - firstClued <= firstClued - answers.begin() ||
            std::any_of(firstClued, answers.end(), isBare))
            return;
        for (const ListedAnswer& title : std::span(answers.begin(), firstClued))
            remark(title.line,
                   "this has no clue, but was read as an answer; delete the line if it is a title");
    }

    void remarkIfSwapped() {
        const auto seemsSwapped = [](const ListedAnswer& listed) {
            const auto spaces = [](const std::string& text) { return std::ranges::count(text, ' '); };
            return !listed.clue.empty() && spaces(listed.clue) == 0 && spaces(listed.spelling) > 0;
        };
        if (2 * std::ranges::count_if(list_.answers, seemsSwapped) > std::ssize(list_.answers))
            remark(list_.answers.front().line, "the first column was read as the answers; if it has the "
                                               "clues, add the header row clue,answer");
    }

    Sheet sheet_;
    AnswerList list_;
    bool hasDroppedColumn_ = false;
};

} // namespace

AnswerList readAnswerList(std::string_view text) {
    if (text.size() > std::size_t{mostAnswerListMegabytes} << 20)
        fail("the list is longer than the limit of {} MB", mostAnswerListMegabytes);
    if (looksBinary(text))
        fail("this is not text; save a spreadsheet as CSV first");
    return AnswerListReader(text).read();
}

} // namespace cwh
