#pragma once

#include "services/preferences.h"

#include <QWidget>

namespace cwh {

/// A labelled field for the lowest score that a fill may use.
QWidget* makeMinScoreBox(Preferences& preferences);

} // namespace cwh
