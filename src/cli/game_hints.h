#pragma once

#include "cli/knowledge.h"
#include "solving/hint_ladder.h"

#include <QStringList>

namespace cwh::cli {

/// The game's `hint` command. The entry of the last hint acts as the cursor.
class GameHints {
public:
    /// Without a style, it recognises the puzzle's.
    GameHints(const Dictionary& dictionary, const Puzzle& puzzle, std::optional<ClueStyle> style);

    /// Handles the arguments [STEP] [ROW COL DIR]. Throws if they are malformed.
    Hint answer(const Puzzle& puzzle, QStringList words);
    const char* stepHelp() const;

private:
    Knowledge knowledge_;
    HintLadder ladder_;
    std::optional<Answer> current_;
};

} // namespace cwh::cli
