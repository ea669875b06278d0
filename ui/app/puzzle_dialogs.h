#pragma once

#include "model/workspace.h"

class QWidget;

// Modal dialogs whose OK is one edit of the puzzle.
namespace cwh {

void runResizeDialog(Workspace& workspace, QWidget* parent);
void runDetailsDialog(Document& document, QWidget* parent);

} // namespace cwh
