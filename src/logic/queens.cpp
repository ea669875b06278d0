#include "logic/queens.h"

#include "base/error.h"
#include "base/text.h"
#include "logic/queens_list.h"

#include <algorithm>
#include <array>

namespace cwh {
namespace {

constexpr std::array attackLines{Attack::Line::Row, Attack::Line::Difference, Attack::Line::Sum};
constexpr int noColumn = -1;

int lineValue(const Queens& queens, int column, Attack::Line line) {
    const int x = column + 1;
    const int y = queens[column] + 1;
    if (line == Attack::Line::Row)
        return y;
    return line == Attack::Line::Difference ? x - y : x + y;
}

/// For each column, the next one whose queen stands on the same line of this kind.
std::vector<int> nextOnLine(const Queens& queens, Attack::Line line) {
    const int n = std::ssize(queens);
    std::vector<int> next(n, noColumn);
    std::vector<int> leftmost(3 * n + 1, noColumn); // Values run from 1 − n to 2n.
    for (int column = n - 1; column >= 0; --column)
        if (queens[column] != noQueen)
            next[column] = std::exchange(leftmost[n + lineValue(queens, column, line)], column);
    return next;
}

std::string_view withoutBrackets(std::string_view text) {
    text = trimmed(text);
    const bool opens = text.starts_with('[');
    if (opens != text.ends_with(']'))
        fail("the list of rows lacks its {} bracket", opens ? "closing" : "opening");
    return opens ? trimmed(text.substr(1, text.size() - 2)) : text;
}

/// Two commas in a row enclose an empty field.
std::vector<std::string_view> rowFields(std::string_view list) {
    std::vector<std::string_view> fields;
    while (fields.size() < maxQueens) {
        const std::size_t end = list.find_first_of(", \t\r\n");
        fields.push_back(list.substr(0, end));
        if (end == std::string_view::npos)
            return fields;
        list = trimmed(list.substr(end));
        if (list.starts_with(','))
            list = trimmed(list.substr(1));
    }
    fail("the list of rows is longer than the limit of {}", maxQueens);
}

int parseRow(std::string_view field, int column, int n) {
    constexpr int longestQuote = 20;
    if (field.empty())
        fail("column {} has no row", column + 1);
    const std::optional<int> row = parseInt(field);
    if (!row || *row < 1 || *row > n)
        fail("column {}: '{}' is not a row from 1 to {}", column + 1,
             toUtf8(toUtf32(field).substr(0, longestQuote)), n);
    return *row - 1;
}

/// The staircase of Hoffman, Loessi and Moore: even rows and then odd ones, a knight's move apart, with a few
/// moved when the two runs would share a diagonal.
Queens staircase(int n) {
    std::array<Queens, 2> flights;
    auto& [odd, even] = flights; // Odd and even when counting rows from 1.
    for (int row = 0; row < n; ++row)
        flights[row % 2].push_back(row);
    if (n % 6 == 2) {
        std::swap(odd[0], odd[1]);
        std::rotate(odd.begin() + 2, odd.begin() + 3, odd.end());
    } else if (n % 6 == 3) {
        std::rotate(even.begin(), even.begin() + 1, even.end());
        std::rotate(odd.begin(), odd.begin() + 2, odd.end());
    }
    even.insert(even.end(), odd.begin(), odd.end());
    return even;
}

} // namespace

void checkBoardSize(int n, int limit) {
    if (n < 1 || n > limit)
        fail("N must be from 1 to {}, not {}", limit, n);
}

Queens parseQueens(std::string_view text) {
    const std::string_view list = withoutBrackets(text);
    if (list.empty())
        fail("the list of rows is empty; write each column's row, as in [2,4,1,3]");
    const std::vector<std::string_view> fields = rowFields(list);
    const int n = std::ssize(fields);
    Queens queens(n);
    for (int column = 0; column < n; ++column)
        queens[column] = parseRow(fields[column], column, n);
    return queens;
}

std::string queensText(const Queens& queens) {
    std::string text = "[";
    for (const int row : queens) {
        if (text.size() > 1)
            text += ',';
        text += row == noQueen ? "_" : std::to_string(row + 1);
    }
    return text + ']';
}

std::optional<Attack> attackBetween(const Queens& queens, int first, int second) {
    if (queens[first] == noQueen || queens[second] == noQueen)
        return std::nullopt;
    for (const Attack::Line line : attackLines)
        if (const int value = lineValue(queens, first, line); value == lineValue(queens, second, line))
            return Attack{first, second, line, value};
    return std::nullopt;
}

std::vector<Attack> attacks(const Queens& queens, int limit) {
    std::array<std::vector<int>, attackLines.size()> next;
    std::ranges::transform(attackLines, next.begin(),
                           [&](Attack::Line line) { return nextOnLine(queens, line); });
    std::vector<Attack> found;
    for (int first = 0; first < std::ssize(queens) && std::ssize(found) < limit; ++first) {
        const auto before = std::ssize(found);
        for (const Attack::Line line : attackLines) {
            const std::vector<int>& chain = next[static_cast<int>(line)];
            for (int second = chain[first]; second != noColumn; second = chain[second])
                found.push_back({first, second, line, lineValue(queens, first, line)});
        }
        std::ranges::sort(found.begin() + before, found.end(), {}, &Attack::second);
    }
    if (std::ssize(found) > limit)
        found.resize(limit);
    return found;
}

std::optional<Queens> oneSolution(int n) {
    // Up to here the search for the first solution takes a few milliseconds.
    constexpr int largestSearched = 21;
    checkBoardSize(n, maxQueens);
    if (n > largestSearched)
        return staircase(n);
    std::optional<Queens> first;
    listQueens(n, false, {}, {}, [&](const Queens& solution) {
        first = solution;
        return false;
    });
    return first;
}

} // namespace cwh
