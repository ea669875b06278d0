#pragma once

#include "vision/crossword_cells.h"

namespace cwh {

/// Whether a cell's picture has ink in its top left corner.
bool hasNumber(const cv::Mat1b& cell);

/// The quarter turns clockwise that put the numbers in the top left corners of the cells that start entries;
/// 0 unless that is clear. A phone held flat over a table cannot tell which way is up.
int turnsToUpright(const CellPictures& cells, const std::vector<SeenCell>& seen);

/// The picture after so many quarter turns clockwise, from 0 to 3.
cv::Mat turnedPicture(const cv::Mat& picture, int turns);

} // namespace cwh
