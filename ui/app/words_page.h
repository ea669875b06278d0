#pragma once

#include "app/new_page.h"
#include "model/workspace.h"

namespace cwh {

/// Takes the user's answers and clues, and offers finished grids that hold them. The page starts with
/// `typedWords`, and keeps it up to date.
NewPage* makeWordsPage(Workspace& workspace, QString& typedWords);

} // namespace cwh
