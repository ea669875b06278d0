#pragma once

#include "fill/fill.h"

// Requests for an interactive fill, and what their results mean.
namespace cwh {

/// The grid with the letters of `layer` copied to its answers, the layer that the fill engine reads.
Grid asAnswers(Grid grid, Layer layer);
/// Copies the blocks of `filled` to `grid`, and its answers to `layer`.
void takeFill(Grid& grid, const Grid& filled, Layer layer);
/// Whether an open cell has no answer; among `region` only, unless that is empty.
bool hasGaps(const Grid& grid, const std::vector<Position>& region = {});

struct ScoredEntry {
    Slot slot;
    std::string word;
    int score = 0;
};

/// The entries that `filled` completes and `start` does not, the lowest score first.
std::vector<ScoredEntry> chosenEntries(const Grid& start, const Grid& filled, const WordList& list);

/// Requests that refill successively larger areas of `previous` around `slot`, within the cells that
/// `request` may fill. None allows a word that scores lower than the weakest entry of `previous`.
std::vector<FillRequest> refillsAround(const FillRequest& request, const Grid& previous, const Slot& slot);

/// Tries each request with a short timeout, and returns the first fill.
std::optional<Filled> fillFirstOf(std::vector<FillRequest> requests, const std::stop_token& stop,
                                  const FillProgress& progress);

} // namespace cwh
