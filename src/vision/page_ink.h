#pragma once

#include <opencv2/core.hpp>

#include <vector>

// Tells print from paper. The pictures here are 8-bit grey.
namespace cwh {

/// Makes the paper white, whatever shadows lie on it.
cv::Mat withEvenLight(const cv::Mat& grey);
/// 255 where an evenly lit page has ink.
cv::Mat inkOf(const cv::Mat& even);

/// The box of each patch of ink. If `labels` is given, it gets each pixel's index in the result, plus 1.
std::vector<cv::Rect> findInkMarks(const cv::Mat& ink, cv::Mat* labels = nullptr);
/// The marks that stand in a row with others of their height, as letters do and specks do not.
std::vector<cv::Rect> lettersAmong(std::vector<cv::Rect> marks);
/// The median height. There must be a mark.
double usualHeight(const std::vector<cv::Rect>& marks);

} // namespace cwh
