#include "base/text.h"
#include "words/pattern.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace cwh {
namespace {

using Phrases = std::vector<std::string>;

std::string joinPhrases(const Phrases& phrases, std::string_view separator) {
    return fmt::format("{}", fmt::join(phrases, separator));
}

std::string describeLength(int least, int most) {
    if (least == most)
        return fmt::format("{} {}", least, least == 1 ? "letter" : "letters");
    if (most == maxWordLength)
        return least == 1 ? "Any length" : fmt::format("{} or more letters", least);
    return least == 1 ? fmt::format("Up to {} letters", most) : fmt::format("{} to {} letters", least, most);
}

std::string describeRanges(const std::vector<LetterRange>& ranges) {
    Phrases choices;
    for (const auto [first, last] : ranges)
        choices.push_back(first == last ? toUtf8(first) : toUtf8(first) + "–" + toUtf8(last));
    return joinPhrases(choices, "/");
}

std::string describeCell(const PatternCell& cell) {
    using Kind = PatternCell::Kind;
    switch (cell.kind) {
    case Kind::OneOf: return describeRanges(cell.ranges);
    case Kind::NoneOf: return "(not " + describeRanges(cell.ranges) + ")";
    case Kind::Vowel: return "vowel";
    case Kind::Consonant: return "consonant";
    case Kind::Variable: return toUtf8(static_cast<char32_t>(U'①' + cell.digit - 1));
    default: return "_";
    }
}

std::string describeCells(const std::vector<PatternCell>& cells) {
    Phrases words(cells.size());
    std::ranges::transform(cells, words.begin(), describeCell);
    return joinPhrases(words, " ");
}

std::string describeSequence(const Sequence& sequence) {
    const auto& segments = sequence.segments;
    if (segments.size() == 1)
        return describeCells(segments.front());
    Phrases clauses;
    if (!segments.front().empty())
        clauses.push_back("starts with " + describeCells(segments.front()));
    for (std::size_t middle = 1; middle + 1 < segments.size(); ++middle)
        clauses.push_back((middle == 1 ? "contains " : "then ") + describeCells(segments[middle]));
    if (!segments.back().empty())
        clauses.push_back("ends with " + describeCells(segments.back()));
    return joinPhrases(clauses, ", ");
}

std::string describeAnagram(const Anagram& anagram) {
    Phrases tiles;
    if (!anagram.letters.empty())
        tiles.push_back(toUtf8(anagram.letters));
    if (anagram.blanks > 0)
        tiles.push_back(fmt::format("{} {}", anagram.blanks, anagram.blanks == 1 ? "blank" : "blanks"));
    const std::string rack = joinPhrases(tiles, " and ");
    switch (anagram.kind) {
    case Anagram::Kind::AtLeast: return "has " + rack + " in any order";
    case Anagram::Kind::AtMost: return "made only from " + rack;
    default: return "an anagram of " + rack;
    }
}

bool hasVariable(const Sequence& sequence) {
    return std::ranges::any_of(sequence.segments, [](const auto& cells) {
        return std::ranges::any_of(cells, [](const PatternCell& cell) { return cell.digit != 0; });
    });
}

} // namespace

std::string describe(const Pattern& pattern) {
    if (pattern.minLength > pattern.maxLength)
        return "No length fits this pattern";
    Phrases parts;
    std::ranges::transform(pattern.sequences, std::back_inserter(parts), describeSequence);
    std::ranges::transform(pattern.anagrams, std::back_inserter(parts), describeAnagram);
    std::erase(parts, "");
    if (std::ranges::any_of(pattern.sequences, hasVariable))
        parts.emplace_back("the same number is the same letter");

    std::string text = describeLength(pattern.minLength, pattern.maxLength);
    if (pattern.enumeration.size() == 1)
        text += " in one word";
    else if (!pattern.enumeration.empty())
        text += fmt::format(" in words of {}", fmt::join(pattern.enumeration, " + "));
    return parts.empty() ? text : text + ": " + joinPhrases(parts, "; ");
}

} // namespace cwh
