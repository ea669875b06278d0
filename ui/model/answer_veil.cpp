#include "model/answer_veil.h"

#include "board/solving.h"
#include "solving/spoilers.h"

#include <algorithm>

namespace cwh {

AnswerVeil::AnswerVeil(const Document& document) : document_(document) {
    connect(&document, &Document::replaced, this, [this] { lifted_ = false; });
    connect(&document, &Document::changed, this, &AnswerVeil::noteWhatIsShown);
    noteWhatIsShown();
}

bool AnswerVeil::hidesAnswers() const {
    const Grid& grid = document_.grid();
    const auto isStillToFind = [&](Position at) {
        const Cell& cell = grid[at];
        return !cell.given && !cell.answer.empty() && (cell.guess.empty() || isWrong(grid, at));
    };
    return !lifted_ && canBeSpoiled(document_.puzzle()) &&
           std::ranges::any_of(grid.positions(), isStillToFind);
}

void AnswerVeil::noteWhatIsShown() {
    // Locked answers stay hidden in Edit mode too, and may be unlocked later.
    lifted_ |= document_.mode() == Mode::Edit && !document_.puzzle().lock;
}

} // namespace cwh
