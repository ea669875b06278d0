#include "scan/clue_lines.h"

#include "base/text.h"
#include "scan/list_style.h"
#include "scan/ocr_mending.h"

#include <algorithm>

namespace cwh {
namespace {

/// OCR's confidence in a word, below which a clue is marked.
constexpr double sureWord = 0.7;

/// In ems: how far from the margins a wrapped line may start, and the room that shows a clue to have ended.
constexpr double wrappedLineReach = 4;
constexpr double roomAfterLastLine = 2;
/// As multiples of what is usual in the column.
constexpr double largestWrappedLine = 1.6;
constexpr double widestWrappedPitch = 1.4;

// Evidence that a line starts a clue.
constexpr double hangingLabelSign = 3;
constexpr double flushLabelSign = -1;
constexpr double noLabelSign = -5;
constexpr double afterEndSign = 3.5;
constexpr double capitalSign = 1.5;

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
                mend(line, index);
            line.length = enumeratedLength(line.text);
            weigh(line, index, index > 0 && style_.isEnumerated && lines.back().length > 0);
            lines.push_back(std::move(line));
        }
        return lines;
    }

private:
    double pitchAbove(std::size_t index) const {
        return column_.lines[index].foot - column_.lines[index - 1].foot;
    }

    bool isOutdented(std::size_t index) const {
        return margins_[index].holdsStartOf(column_.lines[index], column_.em);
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
        } else if (const std::size_t size = gluedLabelSize(printed.words.front().text);
                   size > 0 && !line.hasLabel && style_.hangs) {
            if (const std::optional<int> number = readMisreadNumber(line.text.substr(0, size)))
                line.numbers = {{*number}};
            line.wording = trimmed(line.text.substr(size));
            line.hasLabel = true;
            line.isDoubtful = true;
        }
    }

    void mend(ClueLine& line, std::size_t index) const {
        // The grid checks numbers and enumerations.
        const std::vector<SeenWord>& words = column_.lines[index].words;
        line.isDoubtful =
            line.isDoubtful ||
            std::any_of(words.begin() + line.hasLabel, words.end(), [](const SeenWord& word) {
                return word.confidence < sureWord && enumeratedLength(mendOcrLine(word.text)) == 0;
            });
        const bool endsClue = index + 1 == column_.lines.size() || isOutdented(index + 1);
        for (std::string* text : {&line.text, &line.wording}) {
            *text = mendOcrLine(*text);
            const std::size_t kept = upToEnumeration(*text).size();
            if (style_.isEnumerated && endsClue && kept < text->size()) {
                text->resize(kept);
                line.isDoubtful = true;
            }
        }
    }

    /// The room that would be left before `edge` if the line's first word stood on the line above, in ems.
    double roomAbove(std::size_t index, double edge) const {
        const PageBox& word = column_.lines[index].words.front().box;
        return (edge - column_.lines[index - 1].box.right - word.right + word.left) / column_.em;
    }

    /// A footer is told by its place, its size, or running on far past the line above.
    bool looksWrapped(std::size_t index) const {
        const PageLine& line = column_.lines[index];
        const double reach = wrappedLineReach * column_.em;
        if (line.box.left < margins_[index].label - reach || line.box.left > margins_[index].text + reach ||
            line.size > largestWrappedLine * size_)
            return false;
        if (index == 0)
            return !column_.heading;
        return pitchAbove(index) < widestWrappedPitch * pitch_ &&
               roomAbove(index, line.box.right) < 2 * wrappedLineReach;
    }

    void weigh(ClueLine& line, std::size_t index, bool followsEnumeration) const {
        const bool hangsOut = style_.hangs && isOutdented(index);
        // A stroke through the number above may reach into this line's margin.
        const bool isSmudge = hangsOut && column_.isOcr && style_.isEnumerated &&
                              (!line.hasLabel || startsMidSentence(line.wording));
        if (isSmudge) {
            line.text = line.wording;
            line.isDoubtful = true;
        }
        line.canContinue = (!hangsOut || isSmudge) && !followsEnumeration && looksWrapped(index);
        line.opening = !line.hasLabel          ? noLabelSign
                       : hangsOut && !isSmudge ? hangingLabelSign
                                               : flushLabelSign;
        if (index == 0 ? column_.heading.has_value()
                       : followsEnumeration || roomAbove(index, right_) > roomAfterLastLine)
            line.opening += afterEndSign;
        if (!line.hasLabel)
            line.opening += startsMidSentence(line.text) ? -capitalSign : capitalSign;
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
    for (const PageColumn& column : columns) {
        std::vector<ClueLine> lines = ClueLineReader(column, style).read();
        const auto labels = std::ranges::count(lines, true, &ClueLine::hasLabel);
        const bool lacksEnumerations = style.isEnumerated && labels > 1 &&
                                       std::ranges::count(lines, 0, &ClueLine::length) == std::ssize(lines);
        if (labels > 0 && !lacksEnumerations)
            read.push_back({column.page, column.isOcr, column.heading, std::move(lines)});
    }
    return read;
}

} // namespace cwh
