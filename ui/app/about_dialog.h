#pragma once

class QWidget;

namespace cwh {

/// The version, and the notices that the dictionary's sources ask to have shown.
void runAboutDialog(QWidget* parent);

} // namespace cwh
