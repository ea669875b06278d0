#include "words/list_shape.h"

#include "base/error.h"
#include "base/spelling.h"
#include "words/entry.h"
#include "words/list_clues.h"
#include "words/list_header.h"
#include "words/list_numbers.h"
#include "words/list_prose.h"
#include "words/list_titles.h"

#include <span>
#include <string>
#include <vector>

namespace cwh {
namespace {

/// How many lines the slower tests look at.
constexpr std::size_t sampledListLines = 1024;
constexpr std::size_t linesAroundTitles = 50;

struct SampledLine {
    std::string_view text;
    /// Among the entries, from 0.
    int index;
    /// Once it is cut from the text.
    std::string_view leadingNumber;
};

bool hasScoreField(std::string_view line, ListDialect dialect) {
    std::vector<std::string> fields;
    splitFields(line, dialect, fields);
    return fields.size() > 1 && parseListNumber(fields[1]);
}

ClueEvidence clueEvidenceOf(std::string_view line) {
    const std::string_view last = line.substr(line.rfind(' ') + 1);
    const bool endsInScore = parseListNumber(last) && !last.ends_with('.');
    if (endsInScore || line.find('\t') != std::string_view::npos || hasScoreField(line, {}))
        return ClueEvidence::None;
    return wordBeforeClue(line.substr(0, line.find(';'))).evidence;
}

int lastTitleLineOf(std::string_view text) {
    std::vector<LineOutline> outlines;
    std::vector<int> numbers;
    forEachListLine(text, [&](std::string_view line, int number) {
        line = line.substr(0, maxListLineBytes);
        const auto leading = splitLeadingNumber(line);
        const bool hasScore = hasScoreField(line, {});
        const bool mayBeProse =
            line.find_first_of(";\t") == std::string_view::npos && line.find(", ") != std::string_view::npos;
        const std::string_view rest = leading ? leading->rest : line;
        const std::string_view first = rest.substr(0, rest.find_first_of(";\t"));
        outlines.push_back({.text = first.substr(0, first.find_last_not_of(" ,") + 1),
                            .hasNumber = hasScore || leading || hasScoreField(line, {.spaces = true}),
                            .isSurelyEntry = (hasScore && !mayBeProse) || (leading && leading->isSetApart),
                            .followsGap = !numbers.empty() && number > numbers.back() + 1});
        numbers.push_back(number);
        return outlines.size() < linesAroundTitles;
    });
    const int titles = titleLineCount(outlines);
    return titles > 0 ? numbers[titles - 1] : 0;
}

class ShapeFinder {
public:
    ShapeFinder(std::string_view text, const ListHeader& header)
        : shape_{.columns = header.columns,
                 .headerLine = header.line,
                 .header = header.text,
                 .lastTitleLine = header.line == 0 ? lastTitleLineOf(text) : 0} {
        scan(text);
    }

    ListShape find() {
        findLeadingNumber();
        findDialect();
        findClues();
        findNotes();
        findNumberStyle();
        return shape_;
    }

private:
    struct DialectCounts {
        int lines = 0;
        int commas = 0;
        int spaces = 0;
        int decimalCommas = 0;

        void add(std::string_view line) {
            const ListDialect dialect = dialectOf(line);
            ++lines;
            commas += dialect.commas ? 1 : 0;
            spaces += dialect.spaces ? 1 : 0;
            decimalCommas += dialect.commas && endsInDecimalComma(line) ? 1 : 0;
        }
    };

    /// Samples evenly, because a sorted list starts with all of its entries that start with a digit.
    void scan(std::string_view text) {
        int stride = 1;
        forEachListLine(text, [&](std::string_view line, int number) {
            if (number <= std::max(shape_.headerLine, shape_.lastTitleLine))
                return true;
            line = line.substr(0, maxListLineBytes);
            counts_.add(line);
            if (shape_.lines % stride == 0)
                sample_.push_back({line, shape_.lines});
            if (sample_.size() > sampledListLines) {
                stride *= 2;
                std::erase_if(sample_, [&](const SampledLine& kept) { return kept.index % stride != 0; });
            }
            if (++shape_.lines > maxListEntries)
                fail("the list has more than {} million entries", maxListEntries / 1'000'000);
            return true;
        });
    }

    bool isMost(std::ptrdiff_t count) const { return 2 * count > std::ssize(sample_); }
    /// Allows for a footer in a list of any size.
    bool isNearlyAll(std::ptrdiff_t count) const {
        return 10 * count >= 9 * std::ssize(sample_) ||
               (count > 2 && count + 1 == std::ssize(sample_) && endsInTotal());
    }
    bool endsInTotal() const { return gridForm(sample_.back().text).starts_with("TOTAL"); }
    bool headerHasFields() const { return shape_.header.find_first_of(";,\t") != std::string_view::npos; }

    void findLeadingNumber() {
        if (headerHasFields() && shape_.columns != ListColumns{})
            return;
        int setApart = 0;
        int unscored = 0;
        int inSequence = 0;
        for (const SampledLine& line : sample_) {
            const auto leading = splitLeadingNumber(line.text);
            if (!leading)
                continue;
            setApart += leading->isSetApart ? 1 : 0;
            unscored += hasScoreField(line.text, {.spaces = true}) ? 0 : 1;
            inSequence += parseScore(leading->number) == line.index + 1 ? 1 : 0;
        }
        if (inSequence > 1 && isNearlyAll(inSequence))
            shape_.leadingNumber = LeadingNumber::Numbering;
        else if (isMost(setApart) || (unscored > 1 && isNearlyAll(unscored)))
            shape_.leadingNumber = LeadingNumber::Score;
        else
            return;
        shape_.columns = {};
        counts_ = {};
        for (SampledLine& line : sample_) {
            if (const auto leading = splitLeadingNumber(line.text))
                line = {leading->rest, line.index, leading->number};
            counts_.add(line.text);
        }
    }

    void findDialect() {
        const auto [lines, commas, spaces, decimalCommas] = counts_;
        const bool commaHeader =
            headerHasFields() && shape_.header.find_first_of(";\t") == std::string_view::npos;
        // "newt 1,5" has the form of "Catch 22,50", but no list holds only entries like that.
        if (!commaHeader && decimalCommas > 0 && decimalCommas == commas && (spaces > 0 || commas > 2) &&
            2 * (spaces + commas) > lines) {
            shape_.dialect = {.spaces = true, .decimalCommas = true};
            return;
        }
        shape_.dialect = {.commas = commaHeader || 2 * commas > lines,
                          .spaces = 2 * spaces > lines,
                          .strictCsv = commaHeader && shape_.columns != ListColumns{}};
    }

    void findClues() {
        if (headerHasFields())
            return;
        int likely = 0;
        int plausible = 0;
        for (const SampledLine& line : sample_) {
            const ClueEvidence evidence = clueEvidenceOf(line.text);
            likely += evidence >= ClueEvidence::Likely ? 1 : 0;
            plausible += evidence >= ClueEvidence::Plausible ? 1 : 0;
        }
        const bool isEnough = (likely > 0 && plausible > 1 && isMost(plausible) && 2 * likely >= plausible) ||
                              (plausible > 2 && isNearlyAll(plausible));
        if (!isEnough)
            return;
        shape_.hasClues = shape_.hasNotes = true;
        shape_.dialect = {};
    }

    void findNotes() {
        int scores = 0;
        int notes = 0;
        int scoresAfterNotes = 0;
        int otherLayouts = 0;
        std::vector<std::string> fields;
        for (const SampledLine& line : sample_) {
            splitFields(line.text, shape_.dialect, fields);
            const std::size_t column = shape_.columns.score;
            if (fields.size() <= column)
                continue;
            scores += parseListNumber(fields[column]) ? 1 : 0;
            if (!isListNote(fields[column]))
                continue;
            ++notes;
            if (fields.size() > column + 1 && parseListNumber(fields[column + 1]))
                ++scoresAfterNotes;
            else if (shape_.headerLine == 0 && mayHoldWordsAfterFirst(fields))
                ++otherLayouts;
        }
        // One line such as "fig;high" is likelier a bad score than a definition.
        const bool isEnough =
            notes > 1 || (notes == 1 && (shape_.headerLine > 0 ||
                                         sample_.front().text.find('\t') != std::string_view::npos));
        if (!isEnough || 10 * scores > notes)
            return;
        if (2 * otherLayouts > notes)
            shape_.needsHeader = true;
        else if (2 * scoresAfterNotes > notes && shape_.columns == ListColumns{} && shape_.headerLine == 0)
            ++shape_.columns.score;
        else
            shape_.hasNotes = true;
    }

    /// A clue before its answer, or several words to a line. To ignore the later fields would lose words.
    static bool mayHoldWordsAfterFirst(std::span<const std::string> fields) {
        const auto isOneWord = [](const std::string& field) {
            return !field.empty() && field.find(' ') == std::string::npos;
        };
        return isOneWord(fields[1]) && (std::ranges::count(fields[0], ' ') > 1 ||
                                        (fields.size() > 2 && std::ranges::all_of(fields, isOneWord)));
    }

    void findNumberStyle() {
        bool hasFraction = false;
        bool hasLarger = false;
        for (const ListNumber& number : sampledScores()) {
            if (number.decimalMark != '\0')
                shape_.decimalMark = number.decimalMark;
            hasFraction = hasFraction || (number.value > 0 && number.value < 1);
            hasLarger = hasLarger || number.value > 1;
        }
        shape_.hasFractions = hasFraction && !hasLarger;
    }

    std::vector<ListNumber> sampledScores() const {
        std::vector<ListNumber> scores;
        std::vector<std::string> fields;
        for (const SampledLine& line : sample_) {
            if (&line == &sample_.back() && endsInTotal())
                break;
            splitFields(line.text, shape_.dialect, fields);
            fields.resize(shape_.columns.score + 1);
            auto number = parseListNumber(fields.back());
            if (!number && shape_.leadingNumber == LeadingNumber::Score)
                number = parseListNumber(line.leadingNumber);
            if (number)
                scores.push_back(*number);
        }
        return scores;
    }

    ListShape shape_;
    DialectCounts counts_;
    std::vector<SampledLine> sample_;
};

} // namespace

ListShape shapeOfList(std::string_view text) {
    const ListHeader header = findListHeader(text);
    const ListShape shape = ShapeFinder(text, header).find();
    if (header.line == 0)
        return shape;
    // Among bare words, "word score" is an entry.
    if (header.text.find_first_of(";,\t") == std::string_view::npos) {
        const bool hasNumbers = shape.dialect.spaces || shape.leadingNumber != LeadingNumber::PartOfWord;
        return hasNumbers ? shape : ShapeFinder(text, {}).find();
    }
    if (header.namesTwoColumns || (!header.followsFields && !shape.hasNotes))
        return shape;
    // So is "term;a fixed period" among definitions.
    const ListShape headless = ShapeFinder(text, {}).find();
    return shape.hasNotes || headless.hasNotes ? headless : shape;
}

} // namespace cwh
