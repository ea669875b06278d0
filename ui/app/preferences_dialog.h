#pragma once

#include "services/preferences.h"

class QCheckBox;
class QWidget;

namespace cwh {

/// Changes take effect as they are made.
void runPreferencesDialog(Preferences& preferences, QWidget* parent);

void bindCheckBox(QCheckBox* box, Preferences& preferences, const Setting<bool>& setting);

} // namespace cwh
