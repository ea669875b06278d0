#pragma once

#include "vision/crossword_cells.h"

#include <vector>

namespace cwh {

struct CellTone {
    /// The cell's inside, averaged in patches. Hatching darkens them all, and writing leaves some clean.
    cv::Mat1f patches;
    /// The grey of the patches that have the least ink.
    float ground = 0;
    /// It has a number, a letter or writing.
    bool inked = false;
    /// Its ink is mostly where a number goes.
    bool numbered = false;
    /// Writing has left too little of it clean to tell its ground.
    bool scribbled = false;
};

/// Between two neighbours. Cells are counted row by row.
struct ToneStep {
    int from = 0;
    int to = 0;
    /// The share of the light that is lost on the way, or negative if light is gained.
    float contrast = 0;
};

std::vector<CellTone> tonesOf(const CellPictures& cells);
std::vector<ToneStep> stepsOf(const CellPictures& cells, const std::vector<CellTone>& tones);

} // namespace cwh
