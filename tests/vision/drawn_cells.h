#pragma once

#include "vision/lattice.h"

#include <opencv2/imgproc.hpp>

#include <string>

namespace cwh::test {

/// A ruled square grid, whose cells can be printed and written in.
class DrawnCells {
public:
    static constexpr int pitch = 48;

    explicit DrawnCells(int size)
        : picture((size + 2) * pitch, (size + 2) * pitch, CV_8UC3, cv::Scalar::all(255)) {
        lattice.width = lattice.height = size;
        for (int row = 1; row <= size + 1; ++row)
            for (int col = 1; col <= size + 1; ++col)
                lattice.nodes.emplace_back(col * pitch, row * pitch);
        for (int line = 0; line <= size; ++line) {
            cv::line(picture, lattice.node(line, 0), lattice.node(line, size), {}, 2);
            cv::line(picture, lattice.node(0, line), lattice.node(size, line), {}, 2);
        }
    }

    cv::Point centre(int cell) const {
        return cv::Point(lattice.node(cell / lattice.width, cell % lattice.width)) +
               cv::Point(pitch, pitch) / 2;
    }

    void shade(int cell, const cv::Scalar& colour) {
        const cv::Point half(pitch / 2 - 2, pitch / 2 - 2);
        cv::rectangle(picture, centre(cell) - half, centre(cell) + half, colour, cv::FILLED);
    }

    void number(int cell, int value) {
        cv::putText(picture, std::to_string(value), centre(cell) - cv::Point(21, 11),
                    cv::FONT_HERSHEY_SIMPLEX, 0.4, {}, 1, cv::LINE_AA);
    }

    /// A character for each cell, with `.` for none.
    void print(const std::string& cells, const cv::Scalar& colour = {}, int font = cv::FONT_HERSHEY_DUPLEX) {
        for (int cell = 0; cell < std::ssize(cells); ++cell) {
            const std::string text(1, cells[cell]);
            const cv::Size size = cv::getTextSize(text, font, 1, 2, nullptr);
            if (text != ".")
                cv::putText(picture, text, centre(cell) + cv::Point(1 - size.width / 2, size.height / 2),
                            font, 1, colour, 2, cv::LINE_AA);
        }
    }

    /// The same, but each character has its own size, slant and wobble.
    void write(const std::string& cells) {
        for (int cell = 0; cell < std::ssize(cells); ++cell)
            if (cells[cell] != '.')
                picture({centre(cell) - cv::Point(pitch, pitch) / 2, cv::Size(pitch, pitch)})
                    .setTo(cv::Scalar(110, 40, 30), scrawl(cells[cell]));
    }

    cv::Mat picture;
    Lattice lattice;

private:
    cv::Mat scrawl(char character) {
        cv::Mat ink = cv::Mat::zeros(pitch, pitch, CV_8U);
        cv::putText(ink, {character}, {13, 36}, cv::FONT_HERSHEY_SIMPLEX, hand_.uniform(0.95, 1.3), 255, 2);
        cv::Mat2f shifts(4, 4);
        hand_.fill(shifts, cv::RNG::NORMAL, 0, 2.5);
        cv::resize(shifts, shifts, ink.size(), 0, 0, cv::INTER_CUBIC);
        for (int y = 0; y < pitch; ++y)
            for (int x = 0; x < pitch; ++x)
                shifts(y, x) += cv::Vec2f(x, y);
        cv::remap(ink.clone(), ink, shifts, cv::noArray(), cv::INTER_LINEAR);
        return ink > 160;
    }

    cv::RNG hand_;
};

} // namespace cwh::test
