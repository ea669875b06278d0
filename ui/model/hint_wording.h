#pragma once

#include "solving/hints.h"

#include <QString>

namespace cwh {

/// A sentence or two. An estimate says how sure it is.
QString describeHint(const Hint& hint);

} // namespace cwh
