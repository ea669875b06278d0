#include "words/list_lines.h"

#include "base/controls.h"
#include "base/spelling.h"
#include "base/text.h"
#include "words/list_clues.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace cwh {
namespace {

ListLine faultyListLine(std::string fault) {
    return {.fault = std::move(fault)};
}

/// In a list of words and clues, a line this long has a clue, even if nothing shows where it starts.
bool isTooLongForAPhrase(std::string_view line) {
    return std::ranges::count(line, ' ') > 2;
}

} // namespace

ListLine ListLineReader::read(std::string_view line) {
    if (line.size() > maxListLineBytes)
        return faultyListLine("the line is too long");
    std::string_view score;
    if (shape_.leadingNumber != LeadingNumber::PartOfWord) {
        if (const auto leading = splitLeadingNumber(line)) {
            score = shape_.leadingNumber == LeadingNumber::Score ? leading->number : "";
            line = leading->rest;
        }
    }
    split(line);
    std::string& word = fields_[shape_.columns.word];
    const std::string& field = fields_[shape_.columns.score];
    const bool isNote = shape_.hasNotes && !parseListNumber(field);
    if (!field.empty() && !isNote)
        return scored(std::move(word), field);

    const bool mayHaveClue =
        shape_.hasClues ? line.find('\t') == std::string_view::npos : field.empty() && word.ends_with('.');
    if (mayHaveClue) {
        const WordBeforeClue clued = wordBeforeClue(word);
        if (shape_.hasClues && !clued.word.empty())
            word = unquotedField(clued.word);
        else if (shape_.hasClues ? clued.evidence != ClueEvidence::None || isTooLongForAPhrase(word)
                                 : clued.evidence == ClueEvidence::Certain)
            return faultyListLine("a clue seems to follow the word; put a tab between them");
    }
    return scored(std::move(word), score);
}

void ListLineReader::split(std::string_view line) {
    splitFields(line, shape_.dialect, fields_);
    fields_.resize(std::max({fields_.size(), shape_.columns.word + 1, shape_.columns.score + 1}));
}

ListLine ListLineReader::scored(std::string word, std::string_view field) {
    if (hasControls(word))
        word = std::string(trimmed(withoutControls(word)));
    if (word.starts_with("Total: ") || word.starts_with("TOTAL: "))
        return faultyListLine("it looks like a total");
    if (field.empty())
        return {std::move(word)};
    const auto number = parseListNumber(field);
    if (!number && shape_.needsHeader)
        return faultyListLine("it is not clear which column holds the words; name the columns in a header, "
                              "such as clue;answer");
    if (!number)
        return faultyListLine("the score is not a number");
    double value = number->value;
    if (number->unclearMark != '\0' && shape_.decimalMark == '\0')
        return faultyListLine(fmt::format(
            "the '{}' in the score {} may mark decimals or thousands; write a whole number without it",
            number->unclearMark, field.substr(0, field.find_first_of(" \t#/"))));
    if (number->unclearMark != '\0' && number->unclearMark != shape_.decimalMark)
        value *= 1000;
    if (isTotal(word, value))
        return faultyListLine("it is the total of the scores above");
    sum_ += value;
    ++scores_;
    const auto score = roundedScore(shape_.hasFractions && value <= 1 ? 100 * value : value);
    return score ? ListLine{std::move(word), *score} : faultyListLine("the score is too large");
}

/// TOTAL and SUM are words too, so the score must be the sum.
bool ListLineReader::isTotal(std::string_view word, double value) const {
    if (scores_ < 2 || sum_ == 0 || std::abs(value - sum_) > std::min(0.5, std::abs(sum_) / 100))
        return false;
    const std::string form = gridForm(word);
    return form.starts_with("TOTAL") || form.ends_with("TOTAL") || form == "SUM" || form == "SUMME" ||
           form == "GESAMT";
}

} // namespace cwh
