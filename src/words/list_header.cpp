#include "words/list_header.h"

#include "base/spelling.h"
#include "base/text.h"
#include "words/list_numbers.h"

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace cwh {
namespace {

/// How many lines are searched for a header; lines above the header are titles.
constexpr int headerSearchLines = 10;

constexpr std::array<std::string_view, 9> scoreHeadings{"SCORE",  "SCORES", "RATING", "POINTS", "VALUE",
                                                        "WEIGHT", "RANK",   "PUNKTE", "PUNTOS"};

std::size_t columnNamed(const std::vector<std::string>& fields, std::span<const std::string_view> headings) {
    const auto isHeading = [&](const std::string& field) {
        return std::ranges::count(headings, gridForm(field)) > 0;
    };
    return std::ranges::find_if(fields, isHeading) - fields.begin();
}

std::optional<ListHeader> asListHeader(std::string_view line, int number) {
    std::vector<std::string> fields;
    splitFields(line, {.commas = true}, fields);
    const bool spaced = fields.size() == 1;
    if (spaced) {
        const auto words = split(line, ' ');
        fields = {std::string(words.front()), std::string(words.size() > 1 ? words.back() : "")};
    }
    if (std::ranges::any_of(fields,
                            [](const std::string& field) { return parseListNumber(field).has_value(); }))
        return std::nullopt;
    const ListColumns named{columnNamed(fields, wordHeadings), columnNamed(fields, scoreHeadings)};
    if (named.word < fields.size() && named.score < fields.size())
        return ListHeader{number, line, named, true};
    if (spaced)
        return std::nullopt;
    const std::size_t note = columnNamed(fields, noteHeadings);
    if (named.word < fields.size() && note < fields.size())
        return ListHeader{number, line, {named.word, named.word == 0 ? 1 : note}, true};
    if (named.score == 1 || (named.word == 0 && !fields[1].empty()))
        return ListHeader{number, line};
    return std::nullopt;
}

} // namespace

ListHeader findListHeader(std::string_view text) {
    ListHeader header;
    std::vector<std::string> fields;
    int seen = 0;
    bool hasSeenFields = false;
    forEachListLine(text, [&](std::string_view line, int number) {
        line = line.substr(0, maxListLineBytes);
        if (const auto found = asListHeader(line, number)) {
            header = *found;
            header.followsFields = hasSeenFields;
            return false;
        }
        splitFields(line, {}, fields);
        hasSeenFields = hasSeenFields || (fields.size() > 1 && !fields[1].empty());
        const bool scored = fields.size() > 1 && parseListNumber(fields[1]);
        return !scored && ++seen < headerSearchLines;
    });
    return header;
}

} // namespace cwh
