#include "scan/page_lines.h"

#include "base/text.h"
#include "formats/clue_list.h"

#include <algorithm>
#include <cmath>

namespace cwh {
namespace {

using WordRow = std::vector<SeenWord>;

// Lengths are in ems.
constexpr double widestGapInLine = 4;
constexpr double lowestWord = 0.6;
constexpr double widestLabel = 2.2;
constexpr double plainGutter = 1.3;
constexpr double alignmentSlack = 0.35;
constexpr double alignmentReach = 8;
/// How many times wider than a usual space a gutter is, at least.
constexpr double gutterInSpaces = 1.8;
/// How many times the usual height a word may have and still be of the usual size.
constexpr double tallestBodyWord = 1.4;

double heightOfWord(const SeenWord& word) {
    return word.box.bottom - word.box.top;
}

bool startsWithDigit(const SeenWord& word) {
    return word.text.front() >= '0' && word.text.front() <= '9';
}

/// A box may hug the ink, so that a blank or a dash has hardly any height.
void giveHeightToSigns(std::vector<SeenWord>& words, double em) {
    for (SeenWord& word : words) {
        const double lack = std::max(0.0, lowestWord * em - heightOfWord(word));
        const bool liesLow = word.text.find_first_not_of("_.,…") == std::string::npos;
        word.box.top -= liesLow ? 1.5 * lack : lack / 2;
        word.box.bottom += liesLow ? 0 : lack / 2;
    }
}

/// The share of the lower box's height that lies level with the other.
double levelShare(const PageBox& one, const PageBox& other) {
    return (std::min(one.bottom, other.bottom) - std::max(one.top, other.top)) /
           std::min(one.bottom - one.top, other.bottom - other.top);
}

/// Rows may still cross a narrow gutter.
std::vector<WordRow> chainIntoRows(std::vector<SeenWord> words, double em) {
    std::ranges::stable_sort(words, {}, [](const SeenWord& word) { return word.box.left; });
    std::vector<WordRow> rows;
    for (SeenWord& word : words) {
        WordRow* best = nullptr;
        double bestMerit = -widestGapInLine;
        for (WordRow& row : rows) {
            const double gap = (word.box.left - row.back().box.right) / std::max(em, heightOfWord(word) / 2);
            const double share = levelShare(row.back().box, word.box);
            const double merit = share - std::abs(gap) / 4;
            if (gap < widestGapInLine && share > 0.5 && merit > bestMerit) {
                best = &row;
                bestMerit = merit;
            }
        }
        (best ? *best : rows.emplace_back()).push_back(std::move(word));
    }
    return rows;
}

/// A speck or a printer's mark in the margin would pass for a clue's number.
void dropMarginMarks(WordRow& row, double em) {
    while (row.size() > 1 && symbolCount(row[0].text) == 1 && !startsWithDigit(row[0]) &&
           row[1].box.left - row[0].box.right > plainGutter * em &&
           (startsWithDigit(row[1]) || readClueHeading(row[1].text)))
        row.erase(row.begin());
}

/// Tells a gutter from a wide space by whether other lines start at the same place.
class GutterFinder {
public:
    GutterFinder(const std::vector<WordRow>& rows, double em) : em_(em) {
        std::vector<double> heights;
        for (const WordRow& row : rows)
            std::ranges::transform(row, std::back_inserter(heights), heightOfWord);
        bodyHeight_ = tallestBodyWord * medianOf(heights);
        std::vector<double> spaces;
        for (const WordRow& row : rows)
            for (std::size_t index = 1; index < row.size(); ++index)
                if (!startsWithDigit(row[index]) && !startsWithDigit(row[index - 1]))
                    spaces.push_back(gapBefore(row, index));
        wideGap_ = std::max(0.5, gutterInSpaces * medianOf(spaces));
        for (const WordRow& row : rows)
            for (std::size_t index = 0; index < row.size(); ++index)
                if (followsGap(row, index) || (startsWithDigit(row[index - 1]) && followsGap(row, index - 1)))
                    starts_.push_back(&row[index]);
    }

    /// `first` is where the line so far began.
    bool startsLine(const WordRow& row, std::size_t first, std::size_t index) const {
        if (!followsGap(row, index) || isLabel(std::span(row).subspan(first, index - first)))
            return false;
        const SeenWord& word = row[index];
        const auto aligned = std::ranges::count_if(
            starts_, [&](const SeenWord* other) { return other != &word && areAligned(word, *other); });
        if (gapBefore(row, index) < plainGutter)
            return aligned >= 2 && enlargement(row, index) == 1;
        return aligned >= 1 || startsWithDigit(word) || readClueHeading(word.text);
    }

private:
    /// Above 1 for a gap between the large words of a title.
    double enlargement(const WordRow& row, std::size_t index) const {
        return std::max(1.0, std::min(heightOfWord(row[index - 1]), heightOfWord(row[index])) / bodyHeight_);
    }

    double gapBefore(const WordRow& row, std::size_t index) const {
        return (row[index].box.left - row[index - 1].box.right) / (em_ * enlargement(row, index));
    }

    bool followsGap(const WordRow& row, std::size_t index) const {
        return index == 0 || gapBefore(row, index) > wideGap_;
    }

    /// A clue's number may stand well apart from its text.
    bool isLabel(std::span<const SeenWord> words) const {
        return words.back().box.right - words.front().box.left < widestLabel * em_ ||
               (words.back().box.right - words.front().box.left < 2 * widestLabel * em_ &&
                std::ranges::all_of(words, startsWithDigit));
    }

    bool areAligned(const SeenWord& one, const SeenWord& other) const {
        const auto isNear = [&](double a, double b) { return std::abs(a - b) < alignmentSlack * em_; };
        return std::abs(one.box.top - other.box.top) < alignmentReach * em_ &&
               (isNear(one.box.left, other.box.left) ||
                (startsWithDigit(one) && startsWithDigit(other) && isNear(one.box.right, other.box.right)));
    }

    double em_;
    double bodyHeight_ = 0;
    double wideGap_ = 0;
    /// The words that may be the first of a line, or of a clue's text.
    std::vector<const SeenWord*> starts_;
};

PageLine lineOfWords(std::span<const SeenWord> words) {
    PageLine line{{words.begin(), words.end()}, words.front().box};
    std::vector<double> heights;
    for (const SeenWord& word : words) {
        line.box = united(line.box, word.box);
        heights.push_back(heightOfWord(word));
    }
    std::ranges::sort(heights);
    line.size = heights[heights.size() * 3 / 4];
    line.foot = std::min(words.front().box.bottom, words[words.size() > 1].box.bottom);
    return line;
}

} // namespace

std::string PageLine::text(std::size_t first) const {
    std::string joined;
    for (std::size_t index = first; index < words.size(); ++index)
        joined += (index == first ? "" : " ") + words[index].text;
    return joined;
}

PageBox united(const PageBox& one, const PageBox& other) {
    return {std::min(one.left, other.left), std::min(one.top, other.top), std::max(one.right, other.right),
            std::max(one.bottom, other.bottom)};
}

double medianOf(std::vector<double> values) {
    std::ranges::sort(values);
    return values.empty() ? 0 : values[values.size() / 2];
}

double emOf(std::span<const SeenWord> words) {
    std::vector<double> widths;
    for (const SeenWord& word : words)
        if (const int letters = symbolCount(word.text); letters > 2)
            widths.push_back((word.box.right - word.box.left) / letters);
    return std::max(1.0, 2 * medianOf(widths));
}

std::vector<PageLine> findPageLines(std::span<const SeenWord> words) {
    const double em = emOf(words);
    std::vector<SeenWord> written(words.begin(), words.end());
    std::erase_if(written, [](const SeenWord& word) { return word.text.empty(); });
    giveHeightToSigns(written, em);
    std::vector<WordRow> rows = chainIntoRows(std::move(written), em);
    for (WordRow& row : rows)
        dropMarginMarks(row, em);
    const GutterFinder gutters(rows, em);
    std::vector<PageLine> lines;
    for (const WordRow& row : rows)
        for (std::size_t first = 0, index = 1; index <= row.size(); ++index)
            if (index == row.size() || gutters.startsLine(row, first, index)) {
                lines.push_back(lineOfWords(std::span(row).subspan(first, index - first)));
                first = index;
            }
    std::ranges::stable_sort(lines, {}, &PageLine::foot);
    return lines;
}

} // namespace cwh
