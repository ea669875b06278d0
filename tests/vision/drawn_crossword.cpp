#include "vision/drawn_crossword.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <cctype>
#include <cmath>
#include <string_view>

namespace cwh::test {

namespace {

bool isAmong(char mark, std::string_view marks) {
    return marks.find(mark) != std::string_view::npos;
}

bool startsDrawnEntry(const DrawnRows& rows, int row, int col) {
    const auto joins = [&](int fromRow, int fromCol, bool across) {
        const int toRow = fromRow + !across;
        const int toCol = fromCol + across;
        return fromRow >= 0 && fromCol >= 0 && toRow < std::ssize(rows) && toCol < std::ssize(rows[0]) &&
               !isAmong(rows[fromRow][fromCol], across ? "#/_rx" : "#/_bx") &&
               !isAmong(rows[toRow][toCol], "#/_");
    };
    return (joins(row, col, true) && !joins(row, col - 1, true)) ||
           (joins(row, col, false) && !joins(row - 1, col, false));
}

void drawCellGround(cv::Mat cell, char mark, const CrosswordLook& look) {
    if (isAmong(mark, "#s"))
        cell = mark == '#' ? look.block : look.shade;
    if (mark == '/')
        for (int x = 0; x < 2 * look.cell; x += std::max(4, look.cell / 7))
            cv::line(cell, {x, 0}, {0, x}, look.ink, 1 + look.cell / 50, cv::LINE_AA);
}

void drawCellLines(cv::Mat& page, cv::Rect box, char mark, const CrosswordLook& look) {
    const auto rule = [&](cv::Point from, cv::Point to, bool isBar) {
        const int width = isBar ? 2 * look.lineWidth + look.cell / 16 : look.lineWidth;
        const cv::Point back(width / 2, width / 2);
        cv::rectangle(page, cv::Rect(from - back, to - back + cv::Point(width, width)), look.line,
                      cv::FILLED);
    };
    const cv::Point topRight(box.br().x, box.y);
    const cv::Point bottomLeft(box.x, box.br().y);
    rule(box.tl(), topRight, false);
    rule(box.tl(), bottomLeft, false);
    rule(topRight, box.br(), isAmong(mark, "rx"));
    rule(bottomLeft, box.br(), isAmong(mark, "bx"));
}

void drawCellContents(cv::Mat& page, cv::Rect box, char mark, const CrosswordLook& look) {
    const auto at = [&](double x, double y) { return box.tl() + cv::Point(cv::Point2d(x, y) * look.cell); };
    const int pen = std::max(1, look.cell / 20);
    if (mark == 'o')
        cv::circle(page, at(0.5, 0.5), look.cell / 2 - 1, look.line, 1, cv::LINE_AA);
    if (std::isupper(mark))
        cv::putText(page, {mark}, at(0.2, 0.85), cv::FONT_HERSHEY_SIMPLEX, look.cell / 36.0, look.ink, pen,
                    cv::LINE_AA);
    if (mark == 'w') {
        cv::RNG random(box.x * 1000 + box.y);
        std::vector<cv::Point> scribble(9);
        std::ranges::generate(scribble, [&] {
            const double x = random.uniform(0.08, 0.92);
            return at(x, random.uniform(0.08, 0.92));
        });
        cv::polylines(page, scribble, false, look.ink, pen, cv::LINE_AA);
    }
}

cv::Mat bowedPage(const cv::Mat& page, double bow) {
    cv::Mat2f places(page.size());
    for (int x = 0; x < page.cols; ++x) {
        const double sag = bow * page.rows * std::sin(CV_PI * x / page.cols);
        for (int y = 0; y < page.rows; ++y)
            places(y, x) = cv::Point2f(x, y + sag);
    }
    cv::Mat bowed;
    cv::remap(page, bowed, places, cv::noArray(), cv::INTER_LINEAR, cv::BORDER_REPLICATE);
    return bowed;
}

cv::Mat tiltedPage(const cv::Mat& page, const CameraFaults& faults) {
    const cv::Point2f size(page.cols, page.rows);
    const std::vector<cv::Point2f> corners{{0, 0}, {size.x, 0}, size, {0, size.y}};
    std::vector<cv::Point2f> moved = corners;
    moved[0].x += faults.keystone * size.x / 2;
    moved[1].x -= faults.keystone * size.x / 2;
    cv::transform(moved, moved, cv::getRotationMatrix2D(size / 2, faults.degrees, 1));
    const cv::Rect bounds = cv::boundingRect(moved);
    for (cv::Point2f& corner : moved)
        corner -= cv::Point2f(bounds.tl());
    cv::Mat tilted;
    cv::warpPerspective(page, tilted, cv::getPerspectiveTransform(corners, moved), bounds.size(),
                        cv::INTER_LINEAR, cv::BORDER_CONSTANT, {50, 70, 100});
    return tilted;
}

} // namespace

cv::Mat drawCrossword(const DrawnRows& rows, const CrosswordLook& look) {
    const int width = static_cast<int>(rows[0].size());
    const int height = static_cast<int>(rows.size());
    cv::Mat page(height * look.cell + 2 * look.margin, width * look.cell + 2 * look.margin, CV_8UC3,
                 look.paper);
    const auto boxOf = [&](int row, int col) {
        return cv::Rect(look.margin + col * look.cell, look.margin + row * look.cell, look.cell, look.cell);
    };
    for (int row = 0; row < height; ++row)
        for (int col = 0; col < width; ++col)
            drawCellGround(page(boxOf(row, col)), rows[row][col], look);
    int number = 0;
    for (int row = 0; row < height; ++row) {
        for (int col = 0; col < width; ++col) {
            const cv::Rect box = boxOf(row, col);
            if (rows[row][col] != '_')
                drawCellLines(page, box, rows[row][col], look);
            drawCellContents(page, box, rows[row][col], look);
            if (startsDrawnEntry(rows, row, col))
                cv::putText(page, std::to_string(++number),
                            box.tl() + cv::Point(look.cell / 12, look.cell / 3), cv::FONT_HERSHEY_SIMPLEX,
                            look.cell / 110.0, look.ink, 1, cv::LINE_AA);
        }
    }
    return page;
}

void drawProse(cv::Mat& page, cv::Rect area, int lineHeight) {
    constexpr std::string_view letters = "eeettaaoinnshrdlumHELDO10    ";
    cv::RNG random(area.area());
    for (int y = lineHeight; y <= area.height; y += lineHeight) {
        std::string line(3 * area.width / lineHeight, ' ');
        std::ranges::generate(line, [&] { return letters[random(letters.size())]; });
        cv::putText(page(area), line, {0, y - lineHeight / 4}, cv::FONT_HERSHEY_COMPLEX, lineHeight / 34.0,
                    {}, 1, cv::LINE_AA);
    }
}

cv::Mat photographPage(const cv::Mat& page, const CameraFaults& faults) {
    cv::Mat photo = tiltedPage(bowedPage(page, faults.bow), faults);
    for (int x = 0; x < photo.cols; ++x) {
        const double fromBand = std::abs(static_cast<double>(x) / photo.cols - 0.55);
        photo.col(x) *= 0.85 * (1 - faults.shadow * std::clamp((0.2 - fromBand) / 0.08, 0.0, 1.0));
    }
    cv::GaussianBlur(photo, photo, {}, faults.blur);
    cv::Mat grain(photo.size(), CV_16SC3);
    cv::RNG(1).fill(grain, cv::RNG::NORMAL, cv::Scalar::all(0), cv::Scalar::all(faults.noise));
    cv::add(photo, grain, photo, cv::noArray(), CV_8U);
    return photo;
}

DrawnRows rowsSeenIn(const SeenGrid& grid) {
    DrawnRows rows(grid.frame.height);
    for (std::size_t i = 0; i < grid.cells.size(); ++i) {
        const SeenCell& cell = grid.cells[i];
        const char open = cell.circled ? 'o' : ".rbx"[cell.barRight + 2 * cell.barBelow];
        const char closed = cell.isVoid ? '_' : '#';
        rows[i / grid.frame.width] += cell.closed > 0.5 ? closed : open;
    }
    return rows;
}

DrawnRows shapeOfRows(DrawnRows rows) {
    for (std::string& row : rows) {
        std::ranges::replace(row, '/', '#');
        std::ranges::replace_if(
            row, [](char mark) { return !isAmong(mark, "#_orbx"); }, '.');
    }
    return rows;
}

} // namespace cwh::test
