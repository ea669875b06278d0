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
constexpr double widestSpaceByBlank = 1.8;
constexpr double widestSpaceByDot = 1.1;
constexpr double narrowestWordSpace = 0.2;

constexpr double leastLevelOverlap = 0.55;
constexpr double steepestRow = 0.15;
constexpr int darkestPaper = 220;
constexpr double leastPaperShare = 0.5;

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

/// The share of the lower box that is level with the other; 0 if they are too unlike in height.
double levelOverlap(const cv::Rect& one, const cv::Rect& other) {
    const int shared = std::min(one.br().y, other.br().y) - std::max(one.y, other.y);
    const auto [lower, higher] = std::minmax(one.height, other.height);
    return higher < 3 * lower ? 1.0 * shared / lower : 0;
}

/// The last two marks, since the very last may be a comma or a quotation mark.
cv::Rect endOfRow(const TextRow& row, const std::vector<cv::Rect>& marks) {
    return marks[row.marks.back()] | marks[row.marks.rbegin()[row.marks.size() > 1]];
}

/// Joins each letter to the row that ends just before it.
std::vector<TextRow> chainLetters(const std::vector<cv::Rect>& marks, const std::vector<int>& letters,
                                  double letter) {
    std::vector<TextRow> rows;
    std::vector<std::size_t> open;
    for (const int index : letters) {
        const cv::Rect& mark = marks[index];
        const auto gapAfter = [&](std::size_t row) { return mark.x - rows[row].box.br().x; };
        std::erase_if(open, [&](std::size_t row) { return gapAfter(row) > highestRowLetter * letter; });
        std::size_t best = rows.size();
        double bestOverlap = leastLevelOverlap;
        for (const std::size_t row : open) {
            const double overlap = levelOverlap(endOfRow(rows[row], marks), mark);
            if (overlap > bestOverlap &&
                gapAfter(row) <= widestSpaceInRow * std::max(letter, 0.7 * mark.height)) {
                best = row;
                bestOverlap = overlap;
            }
        }
        if (best == rows.size()) {
            open.push_back(best);
            rows.emplace_back();
        }
        rows[best].marks.push_back(index);
        rows[best].box |= mark;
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
        for (auto next = row + 1; !row->marks.empty() && next != rows.end() &&
                                  next->box.x < row->box.br().x + widestSpaceAfterNumber * letter;
             ++next)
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
        if (mark.br().y < row.box.y - row.ascent || mark.y > row.box.br().y + row.ascent)
            continue;
        const double gap = std::max({0, row.box.x - mark.br().x, mark.x - row.box.br().x}) / row.ascent;
        const double rise = (row.baselineAt(mark.x) - mark.y - mark.height / 2.0) / row.ascent;
        const double distance = std::abs(rise - 0.4) + gap / 4;
        const bool mayStandApart = mark.width > row.ascent / 2 || row.box.width < 2 * row.ascent;
        const double reach = mayStandApart ? widestSpaceByBlank : widestSpaceByDot;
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

/// Grass and cloth are full of marks too, but have no clear paper round them.
bool liesOnPaper(const TextRow& row, const cv::Mat& page) {
    const int margin = cvRound(row.ascent / 2);
    const cv::Rect around =
        (row.box + cv::Size(2 * margin, 2 * margin) - cv::Point(margin, margin)) & cv::Rect({}, page.size());
    return cv::countNonZero(page(around) > darkestPaper) > leastPaperShare * around.area();
}

/// The gaps between letters and those between words make two heaps, which Otsu's method parts.
double leastSpaceIn(const PageRows& found) {
    constexpr double steps = 100;
    std::vector<uchar> gaps;
    for (TextRow row : found.rows) {
        std::ranges::sort(row.marks, {}, [&](int index) { return found.marks[index].x; });
        int end = row.box.x;
        for (const int index : row.marks) {
            if (const double gap = (found.marks[index].x - end) / row.ascent; gap > 0 && gap < 1)
                gaps.push_back(cv::saturate_cast<uchar>(gap * steps));
            end = std::max(end, found.marks[index].br().x);
        }
    }
    const double parting = gaps.empty() ? 0 : cv::threshold(gaps, gaps, 0, 1, cv::THRESH_OTSU) / steps;
    return std::max(parting, narrowestWordSpace);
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
    // A title's full stop is as large as a small letter.
    std::erase_if(found.rows, [&](const TextRow& row) {
        const bool isDot = row.marks.size() == 1 && row.box.height < letter;
        if (isDot)
            small.push_back(row.marks.front());
        return isDot;
    });
    for (TextRow& row : found.rows)
        fitBaseline(row, found.marks, letter);
    joinHangingNumbers(found.rows, found.marks, letter);
    std::erase_if(found.rows, [&](const TextRow& row) { return !liesOnPaper(row, page); });
    const auto attach = [&](int index) { return attachSmallMark(found.rows, index, found.marks[index]); };
    // Once from each side, since one small mark may lead to another.
    std::erase_if(small, attach);
    std::ranges::reverse(small);
    std::erase_if(small, attach);

    found.leastSpace = leastSpaceIn(found);
    return found;
}

} // namespace cwh
