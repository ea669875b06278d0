#include "solving/hint_ladder.h"

#include "solving/entry_choice.h"

#include <algorithm>
#include <array>

namespace cwh {
namespace {

HintStep hintStepAfter(HintStep last, ClueStyle style) {
    using enum HintStep;
    static constexpr std::array plain{Kind, Definition, Letter, Word};
    static constexpr std::array cryptic{Definition, Wordplay, Indicator, Pieces, Word};
    return style == ClueStyle::Cryptic ? *std::ranges::upper_bound(cryptic, last)
                                       : *std::ranges::upper_bound(plain, last);
}

} // namespace

HintStep HintLadder::stepFor(const Grid& grid, const Answer& answer, ClueStyle style) const {
    const auto last = lastSteps_.find(answer.head().key());
    if (last == lastSteps_.end() || last->second == HintStep::NextEntry || last->second == HintStep::Word)
        return hasGuesses(grid, answer) ? HintStep::Mistakes : hintStepAfter(HintStep::Mistakes, style);
    return hintStepAfter(last->second, style);
}

HintStep HintLadder::stepAt(const Grid& grid, const std::optional<Answer>& current, ClueStyle style) const {
    return current && needsLetters(grid, *current) ? stepFor(grid, *current, style) : HintStep::NextEntry;
}

void HintLadder::record(HintStep step, const Hint& hint) {
    if (hint.answer)
        lastSteps_[hint.answer->head().key()] = step;
}

} // namespace cwh
