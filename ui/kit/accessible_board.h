#pragma once

#include <QAccessible>

namespace cwh {

/// A QAccessible factory that presents a CellBoard as a table of its cells.
QAccessibleInterface* makeAccessibleBoard(const QString& className, QObject* object);

} // namespace cwh
