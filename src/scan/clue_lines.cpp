#include "scan/clue_lines.h"

#include "base/text.h"
#include "scan/ocr_mending.h"

#include <algorithm>
#include <cctype>
#include <cmath>

namespace cwh {
namespace {

/// OCR's confidence in a word, below which a clue is marked.
constexpr double sureWord = 0.7;
/// In ems: how far left of the clues' text a line must start to have a label.
constexpr double leastOutdent = 0.5;
/// How many numbered lines nearby tell where the margins are, since a photographed column may lean.
constexpr std::size_t marginWitnesses = 5;

// Evidence that a line starts a clue.
constexpr double hangingLabelSign = 3;
constexpr double flushLabelSign = -1;
constexpr double noLabelSign = -5;
constexpr double afterEndSign = 3.5;
constexpr double capitalSign = 1.5;

struct ClueMargins {
    double label = 0;
    double text = 0;
};

/// How the clues of a whole puzzle are set.
struct ListStyle {
    /// Wrapped lines start where the text of the first does, clear of the numbers.
    bool hangs = true;
    bool isEnumerated = false;
};

bool startsInLowerCase(std::string_view text) {
    return !text.empty() && text.front() >= 'a' && text.front() <= 'z';
}

bool isPlainlyNumbered(const PageLine& line) {
    const std::string text = line.text();
    const std::optional<NumberedLine> numbered = readClueNumbers(text);
    return numbered && line.words.size() > 1 && numbered->rest == line.text(1);
}

/// The margins at each line. Empty if no line has a number.
std::vector<ClueMargins> marginsOf(const PageColumn& column) {
    std::vector<const PageLine*> numbered;
    for (const PageLine& line : column.lines)
        if (isPlainlyNumbered(line))
            numbered.push_back(&line);
    if (numbered.empty())
        return {};
    std::vector<ClueMargins> margins;
    for (const PageLine& line : column.lines) {
        std::ranges::sort(numbered, {},
                          [&](const PageLine* other) { return std::abs(other->box.top - line.box.top); });
        std::vector<double> labels;
        std::vector<double> texts;
        for (const PageLine* other : std::span(numbered).first(std::min(numbered.size(), marginWitnesses))) {
            labels.push_back(other->box.left);
            texts.push_back(other->words[1].box.left);
        }
        // A wrapped line that starts with a number errs to the right.
        std::ranges::sort(texts);
        margins.push_back({medianOf(labels), texts[(texts.size() - 1) / 2]});
    }
    return margins;
}

ListStyle styleOfLists(std::span<const PageColumn> columns) {
    int hanging = 0;
    int numbered = 0;
    int enumerated = 0;
    for (const PageColumn& column : columns) {
        const std::vector<ClueMargins> margins = marginsOf(column);
        if (std::ranges::count_if(column.lines, isPlainlyNumbered) < (column.heading ? 1 : 4))
            continue;
        for (std::size_t index = 0; index < margins.size(); ++index) {
            const PageLine& line = column.lines[index];
            numbered += isPlainlyNumbered(line);
            enumerated += enumeratedLength(mendOcrLine(line.text())) > 0;
            if (startsInLowerCase(line.text()) || line.text().starts_with('('))
                hanging += line.box.left > margins[index].text - leastOutdent * column.em ? 1 : -1;
        }
    }
    return {hanging >= 0, 2 * enumerated > numbered};
}

class ClueLineReader {
public:
    ClueLineReader(const PageColumn& column, const ListStyle& style)
        : column_(column), style_(style), margins_(marginsOf(column)) {
        std::vector<double> sizes;
        std::vector<double> pitches;
        std::vector<double> rights;
        for (std::size_t index = 0; index < column.lines.size(); ++index) {
            sizes.push_back(column.lines[index].size);
            rights.push_back(column.lines[index].box.right);
            if (index > 0)
                pitches.push_back(pitchAbove(index));
        }
        size_ = medianOf(sizes);
        pitch_ = medianOf(pitches);
        std::ranges::sort(rights);
        right_ = rights[rights.size() * 4 / 5];
    }

    std::vector<ClueLine> read() const {
        std::vector<ClueLine> lines;
        for (std::size_t index = 0; index < margins_.size(); ++index) {
            ClueLine line{.text = column_.lines[index].text(), .box = column_.lines[index].box};
            readLabel(line, index);
            if (column_.isOcr)
                mend(line, column_.lines[index]);
            line.length = enumeratedLength(line.text);
            weigh(line, index, index > 0 && style_.isEnumerated && lines.back().length > 0);
            lines.push_back(std::move(line));
        }
        return lines;
    }

private:
    double pitchAbove(std::size_t index) const {
        const PageBox& box = column_.lines[index].box;
        const PageBox& above = column_.lines[index - 1].box;
        return (box.top + box.bottom - above.top - above.bottom) / 2;
    }

    bool isOutdented(std::size_t index) const {
        return column_.lines[index].box.left < margins_[index].text - leastOutdent * column_.em;
    }

    void readLabel(ClueLine& line, std::size_t index) const {
        line.wording = line.text;
        if (style_.hangs && !isOutdented(index))
            return;
        if (const std::optional<NumberedLine> numbered = readClueNumbers(line.text)) {
            line.numbers = numbered->numbers;
            line.wording = numbered->rest;
            line.hasLabel = true;
        }
        if (column_.isOcr && line.numbers.size() < 2)
            readSpoiltLabel(line, index);
    }

    /// Takes whatever stands in the margin for the label: a number may be misread, struck out or run into the
    /// first word.
    void readSpoiltLabel(ClueLine& line, std::size_t index) const {
        const PageLine& printed = column_.lines[index];
        std::size_t first = 0;
        for (; first < printed.words.size(); ++first) {
            const SeenWord& word = printed.words[first];
            const std::optional<int> number = readMisreadNumber(word.text);
            const bool isInMargin =
                word.box.left + word.box.right < 2 * margins_[index].text - column_.em / 2;
            if (!isInMargin || (!style_.hangs && (first > 0 || !number)))
                break;
            if (number && line.numbers.empty())
                line.numbers = {{*number}};
        }
        if (first > 0) {
            line.wording = printed.text(first);
            line.hasLabel = true;
        } else if (const std::size_t end = line.text.find_first_not_of("0123456789");
                   !line.hasLabel && end <= 3) {
            if (const std::optional<int> number = parseInt(line.text.substr(0, end))) {
                line.numbers = {{*number}};
                line.wording = trimmed(line.text.substr(end + (line.text[end] == '.')));
                line.hasLabel = true;
            }
        }
    }

    void mend(ClueLine& line, const PageLine& printed) const {
        line.isDoubtful = std::any_of(printed.words.begin() + line.hasLabel, printed.words.end(),
                                      [](const SeenWord& word) { return word.confidence < sureWord; });
        for (std::string* text : {&line.text, &line.wording}) {
            *text = mendOcrLine(*text);
            if (const std::size_t kept = upToEnumeration(*text).size();
                style_.isEnumerated && kept < text->size()) {
                text->resize(kept);
                line.isDoubtful = true;
            }
        }
    }

    /// A line that wraps leaves too little room for the next word.
    bool fitsOnLineAbove(std::size_t index) const {
        const PageBox& word = column_.lines[index].words.front().box;
        return column_.lines[index - 1].box.right + word.right - word.left + 2 * column_.em < right_;
    }

    bool looksWrapped(std::size_t index) const {
        const PageLine& line = column_.lines[index];
        const double reach = 2 * column_.em;
        return line.box.left > margins_[index].label - reach &&
               line.box.left < margins_[index].text + reach && line.size < 1.6 * size_ &&
               (index == 0 ? !column_.heading : pitchAbove(index) < 1.4 * pitch_);
    }

    void weigh(ClueLine& line, std::size_t index, bool followsEnumeration) const {
        const bool hangsOut = style_.hangs && line.hasLabel;
        line.canContinue = !hangsOut && !followsEnumeration && looksWrapped(index);
        line.opening = hangsOut ? hangingLabelSign : line.hasLabel ? flushLabelSign : noLabelSign;
        if (index == 0 ? column_.heading.has_value() : followsEnumeration || fitsOnLineAbove(index))
            line.opening += afterEndSign;
        if (!line.hasLabel)
            line.opening +=
                startsInLowerCase(line.text) || line.text.starts_with('(') ? -capitalSign : capitalSign;
    }

    const PageColumn& column_;
    ListStyle style_;
    std::vector<ClueMargins> margins_;
    /// The usual height of a line, the distance from one to the next, and where long lines end.
    double size_ = 0;
    double pitch_ = 0;
    double right_ = 0;
};

} // namespace

std::vector<ClueColumn> readClueColumns(std::span<const PageColumn> columns) {
    const ListStyle style = styleOfLists(columns);
    std::vector<ClueColumn> read;
    for (const PageColumn& column : columns)
        if (std::vector<ClueLine> lines = ClueLineReader(column, style).read(); !lines.empty())
            read.push_back({column.page, column.isOcr, column.heading, std::move(lines)});
    return read;
}

} // namespace cwh
