#pragma once

#include "cli/knowledge.h"

#include <QStringList>

namespace cwh::cli {

inline constexpr const char* hintStepHelp =
    "STEP is next (which entry to try), mistakes, kind, definition, letter or word.\n"
    "Without STEP, each hint tells a little more than the last.";

/// The game's hints. It remembers the last, so that a bare `hint` can go one step further.
class HintLadder {
public:
    explicit HintLadder(const Dictionary& dictionary) : knowledge_(openKnowledge(dictionary)) {}

    /// Answers [STEP] [ROW COL DIR]. Throws if the words are anything else.
    Hint climb(const Puzzle& puzzle, QStringList words);

private:
    HintStep stepAfterLast(const Grid& grid, const std::optional<Slot>& slot) const;

    Knowledge knowledge_;
    std::optional<Slot> lastSlot_;
    HintStep lastStep_ = HintStep::NextEntry;
};

} // namespace cwh::cli
