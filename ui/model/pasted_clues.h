#pragma once

#include "model/workspace.h"

namespace cwh {

/// If the text is a clue list, and not a grid or a word, gives the puzzle its clues as one undo step and says
/// how they fitted. Otherwise returns false.
bool pasteClueList(Workspace& workspace, const std::string& text);

} // namespace cwh
