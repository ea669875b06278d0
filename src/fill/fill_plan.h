#pragma once

#include "fill/fill.h"

// Requests for an interactive fill, and what their results mean.
namespace cwh {

/// The grid with the letters of `layer` as its answers, which is where the engine looks.
Grid asAnswers(Grid grid, Layer layer);
/// Gives `grid` the blocks of `filled`, and on `layer` its answers.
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

/// Requests that change `previous` ever further from `slot`, in the cells that `request` may fill.
/// None takes a word that scores lower than the weakest of `previous`.
std::vector<FillRequest> refillsAround(const FillRequest& request, const Grid& previous, const Slot& slot);

/// Gives each of `preferred` a moment. If none has a fill, the result is that of `request`.
FillResult fillPreferring(std::vector<FillRequest> preferred, const FillRequest& request,
                          const std::stop_token& stop, const FillProgress& progress);

} // namespace cwh
