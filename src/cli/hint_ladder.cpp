#include "cli/hint_ladder.h"

#include "base/error.h"
#include "cli/moves.h"
#include "solving/entry_choice.h"
#include "solving/hint_steps.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace cwh::cli {
namespace {

/// In the order of HintStep.
constexpr std::array hintStepNames{"next", "mistakes", "kind", "definition", "letter", "word"};

/// Removes the step's name from the front of the words, if they start with one.
std::optional<HintStep> takeHintStep(QStringList& words) {
    if (words.isEmpty() || !words.first().front().isLetter())
        return std::nullopt;
    const std::string name = words.takeFirst().toLower().toStdString();
    const auto* found = std::ranges::find(hintStepNames, name);
    if (found == hintStepNames.end())
        fail("there is no hint '{}'; choose from {}", name, fmt::join(hintStepNames, ", "));
    return static_cast<HintStep>(found - hintStepNames.begin());
}

} // namespace

Hint HintLadder::climb(const Puzzle& puzzle, QStringList words) {
    words.removeAll(QString());
    const std::optional<HintStep> asked = takeHintStep(words);
    std::optional<Slot> slot;
    if (!words.isEmpty())
        slot = parseSlot(puzzle.grid, words);
    else if (lastSlot_ && (asked == HintStep::Mistakes || needsLetters(puzzle.grid, *lastSlot_)))
        slot = lastSlot_;

    const HintStep step = asked.value_or(stepAfterLast(puzzle.grid, slot));
    Hint hint = giveHint(puzzle, slot, step, knowledge_);
    lastSlot_ = hint.slot;
    lastStep_ = step;
    return hint;
}

HintStep HintLadder::stepAfterLast(const Grid& grid, const std::optional<Slot>& slot) const {
    if (!slot)
        return HintStep::NextEntry;
    return stepAfter(grid, *slot, slot == lastSlot_ ? std::optional(lastStep_) : std::nullopt);
}

} // namespace cwh::cli
