#pragma once

#include "words/list_shape.h"

#include <array>
#include <string_view>

namespace cwh {

/// Grid forms of the names of a column of words, and of a column that says something about them.
inline constexpr std::array<std::string_view, 12> wordHeadings{"WORD",   "WORDS",   "ENTRY",   "ENTRIES",
                                                               "ANSWER", "ANSWERS", "TERM",    "PHRASE",
                                                               "WORT",   "MOT",     "PALABRA", "СЛОВО"};
inline constexpr std::array<std::string_view, 12> noteHeadings{
    "CLUE",  "CLUES", "DEFINITION", "DEFINITIONS", "MEANING", "NOTE",
    "NOTES", "HINT",  "COMMENT",    "DESCRIPTION", "GLOSS",   "TRANSLATION"};

/// A line of a word list that seems to name its columns.
struct ListHeader {
    /// 0 if there is none.
    int line = 0;
    std::string_view text;
    ListColumns columns;
    /// With only one known heading, the line may also be an entry and its definition.
    bool namesTwoColumns = false;
    /// A line above it has a second field.
    bool followsFields = false;
};

ListHeader findListHeader(std::string_view text);

} // namespace cwh
