#pragma once

class QWidget;

namespace cwh {

/// Shows the version and the licence notices that the dictionary's sources require.
void runAboutDialog(QWidget* parent);

} // namespace cwh
