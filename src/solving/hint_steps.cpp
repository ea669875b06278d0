#include "solving/hint_steps.h"

#include "board/editing.h"
#include "solving/entry_choice.h"

namespace cwh {

HintStep stepAfter(const Grid& grid, const Slot& slot, std::optional<HintStep> last) {
    if (!last || last == HintStep::NextEntry || last == HintStep::Word)
        return hasGuesses(grid, slot) ? HintStep::Mistakes : HintStep::Kind;
    return static_cast<HintStep>(static_cast<int>(*last) + 1);
}

void takeHint(Grid& grid, const Hint& hint) {
    for (const auto& [at, letter] : hint.letters) {
        writeCell(grid, at, Layer::Guesses, letter);
        grid[at].marks.revealed = !hint.confidence;
        grid[at].marks.pencilled = hint.confidence.has_value();
    }
}

} // namespace cwh
