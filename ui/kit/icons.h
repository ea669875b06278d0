#pragma once

#include <QIcon>

namespace cwh {

/// resources/icons/NAME.svg, drawn in the text colour of whichever theme is current.
QIcon themedIcon(const QString& name);

} // namespace cwh
