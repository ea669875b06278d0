#include "vision/text_rows.h"

#include "vision/page_ink.h"
#include "vision/quantile.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace cwh {
namespace {

// Lengths are in heights of the page's usual letter.
constexpr double lowestRowLetter = 0.6;
constexpr double highestRowLetter = 6;
constexpr double highestSingleLine = 2.1;
constexpr double widestSpaceInRow = 1.4;
constexpr double widestHangingNumber = 3.5;
constexpr double widestSpaceAfterNumber = 5;
constexpr double steepestRow = 0.15;

/// Cuts the marks that join two lines, where blur has run a descender into the letter below or a pen has
/// struck through.
void partTouchingLines(cv::Mat& ink, const std::vector<cv::Rect>& marks, int letter) {
    for (const cv::Rect& mark : marks) {
        if (mark.height < highestSingleLine * letter || mark.height > highestRowLetter * letter)
            continue;
        const cv::Rect around = cv::Rect(mark.x - 4 * letter, mark.y, mark.width + 8 * letter, mark.height) &
                                cv::Rect({}, ink.size());
        cv::Mat1f sums;
        cv::reduce(ink(around), sums, 1, cv::REDUCE_SUM, CV_32F);
        const std::vector<float> profile(sums.begin(), sums.end());
        for (auto row = profile.begin() + letter / 2; row < profile.end() - letter / 2; ++row) {
            const float peak =
                std::min(*std::max_element(profile.begin(), row), *std::max_element(row, profile.end()));
            if (*row < peak / 4 && row == std::min_element(row - letter / 2, row + letter / 2))
                ink(mark).row(static_cast<int>(row - profile.begin())) = 0;
        }
    }
}

double levelOverlap(const cv::Rect& one, const cv::Rect& other) {
    const int shared = std::min(one.br().y, other.br().y) - std::max(one.y, other.y);
    return 1.0 * shared / std::min(one.height, other.height);
}

/// Joins each letter to the row that ends just before it.
std::vector<TextRow> chainLetters(const std::vector<cv::Rect>& marks, const std::vector<int>& letters,
                                  double letter) {
    std::vector<TextRow> rows;
    for (const int index : letters) {
        const cv::Rect& mark = marks[index];
        TextRow* best = nullptr;
        double bestOverlap = 0.55;
        for (TextRow& row : rows) {
            if (mark.x - row.box.br().x > widestSpaceInRow * std::max(letter, 0.7 * mark.height))
                continue;
            // The last but one as well, since the last may be a comma or a quotation mark.
            const cv::Rect end =
                marks[row.marks.back()] | marks[row.marks[row.marks.size() - 1 - (row.marks.size() > 1)]];
            const double overlap = levelOverlap(end, mark);
            if (overlap > bestOverlap &&
                std::max(end.height, mark.height) < 3.2 * std::min(end.height, mark.height)) {
                best = &row;
                bestOverlap = overlap;
            }
        }
        TextRow& row = best ? *best : rows.emplace_back();
        row.marks.push_back(index);
        row.box |= mark;
    }
    return rows;
}

/// By medians, which pass over descenders.
void fitBaseline(TextRow& row, const std::vector<cv::Rect>& marks, double letter) {
    std::vector<cv::Point2d> feet;
    for (const int index : row.marks)
        feet.emplace_back(marks[index].x + marks[index].width / 2.0 - row.box.x, marks[index].br().y);
    std::vector<float> slopes;
    for (const cv::Point2d& one : feet)
        for (const cv::Point2d& other : feet)
            if (other.x - one.x > std::max(3 * letter, row.box.width / 4.0))
                slopes.push_back((other.y - one.y) / (other.x - one.x));
    row.slope =
        slopes.size() < 10 ? 0 : std::clamp<double>(quantileOf(slopes, 0.5), -steepestRow, steepestRow);
    std::vector<float> bottoms;
    std::vector<float> tops;
    for (std::size_t index = 0; index < feet.size(); ++index) {
        bottoms.push_back(feet[index].y - row.slope * feet[index].x);
        tops.push_back(bottoms.back() - marks[row.marks[index]].height);
    }
    row.baseline = quantileOf(bottoms, 0.35);
    row.ascent = std::max(letter, row.baseline - quantileOf(tops, 0.1));
}

bool continuesRow(const TextRow& left, const TextRow& right, double letter) {
    const int gap = right.box.x - left.box.br().x;
    const bool isNumber = left.box.width < widestHangingNumber * letter;
    const bool isShort = right.box.width < widestHangingNumber * letter;
    const double reach = isNumber ? widestSpaceAfterNumber : widestSpaceInRow;
    const double step = std::abs(left.baselineAt(left.box.br().x) - right.baseline);
    return gap > -2 * letter && gap < reach * letter && step < (isNumber || isShort ? 0.6 : 0.3) * letter &&
           std::max(left.ascent, right.ascent) < 2 * std::min(left.ascent, right.ascent);
}

/// OCR misreads a number that stands alone.
void joinHangingNumbers(std::vector<TextRow>& rows, const std::vector<cv::Rect>& marks, double letter) {
    for (auto row = rows.begin(); row != rows.end(); ++row)
        for (auto next = row + 1; !row->marks.empty() && next != rows.end(); ++next)
            if (!next->marks.empty() && continuesRow(*row, *next, letter)) {
                row->marks.insert(row->marks.end(), next->marks.begin(), next->marks.end());
                row->box |= next->box;
                next->marks.clear();
                fitBaseline(*row, marks, letter);
            }
    std::erase_if(rows, [](const TextRow& row) { return row.marks.empty(); });
}

/// Gives a dot, a dash or a blank to the nearest row that it is level with.
bool attachSmallMark(std::vector<TextRow>& rows, int index, const cv::Rect& mark) {
    TextRow* best = nullptr;
    double least = 0;
    for (TextRow& row : rows) {
        const double gap = std::max({0, row.box.x - mark.br().x, mark.x - row.box.br().x}) / row.ascent;
        const double rise = (row.baselineAt(mark.x) - mark.y - mark.height / 2.0) / row.ascent;
        const double distance = std::abs(rise - 0.4) + gap / 4;
        const double reach = mark.width > row.ascent / 2 ? widestSpaceInRow : 0.8;
        if (gap < reach && rise > -0.4 && rise < 1.25 && (!best || distance < least)) {
            best = &row;
            least = distance;
        }
    }
    if (!best)
        return false;
    best->marks.push_back(index);
    best->baseline = best->baselineAt(std::min(best->box.x, mark.x));
    best->box |= mark;
    return true;
}

} // namespace

PageRows findTextRows(const cv::Mat& page) {
    cv::Mat ink = inkOf(page);
    PageRows found;
    found.marks = findInkMarks(ink, &found.labels);
    const std::vector<cv::Rect> sample = lettersAmong(found.marks);
    if (sample.empty())
        return found;
    const double letter = usualHeight(sample);
    partTouchingLines(ink, found.marks, cvRound(letter));
    found.marks = findInkMarks(ink, &found.labels);

    std::vector<int> order(found.marks.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int index) { return found.marks[index].x; });
    std::vector<int> letters;
    std::vector<int> small;
    for (const int index : order) {
        const cv::Rect& mark = found.marks[index];
        const bool isRule = mark.width > 15 * std::max<double>(letter, mark.height) ||
                            (mark.height > highestSingleLine * letter && mark.height > 10 * mark.width);
        if (!isRule && mark.height <= highestRowLetter * letter && mark.area() > letter * letter / 80)
            (mark.height < lowestRowLetter * letter ? small : letters).push_back(index);
    }
    found.rows = chainLetters(found.marks, letters, letter);
    for (TextRow& row : found.rows)
        fitBaseline(row, found.marks, letter);
    joinHangingNumbers(found.rows, found.marks, letter);
    const auto attach = [&](int index) { return attachSmallMark(found.rows, index, found.marks[index]); };
    // Once from each side, since one small mark may lead to another.
    std::erase_if(small, attach);
    std::ranges::reverse(small);
    std::erase_if(small, attach);
    return found;
}

} // namespace cwh
