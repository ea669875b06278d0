#pragma once

#include <string>
#include <string_view>
#include <vector>

// A setter's own answers: one a line, each with an optional clue after a tab, a comma or a semicolon.
namespace cwh {

inline constexpr int mostAnswerListMegabytes = 16;

/// Plain text, on one line each.
struct ListedAnswer {
    /// As typed: "Tom Sawyer", "SWEET[HEART]".
    std::string spelling;
    std::string clue;
    /// From 1.
    int line = 0;
    bool operator==(const ListedAnswer&) const = default;
};

/// Says what was skipped, or how something ambiguous was read.
struct ListRemark {
    int line = 0;
    std::string text;
};

struct AnswerList {
    std::vector<ListedAnswer> answers;
    std::vector<ListRemark> remarks;
};

/// A header row may name the columns, in any order. Throws if the text is binary or too large.
AnswerList readAnswerList(std::string_view text);

} // namespace cwh
