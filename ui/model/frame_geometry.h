#pragma once

#include "board/grid.h"
#include "scan/page_reading.h"

#include <QPainterPath>
#include <QPolygonF>
#include <QTransform>

#include <span>

// Where a scanned grid and its cells lie in their picture.
namespace cwh {

QPolygonF cornersOf(const GridFrame& frame);
/// From columns and rows to the picture's pixels.
QTransform cellsToPicture(const GridFrame& frame);
QPainterPath areaOfCells(const GridFrame& frame, std::span<const Position> cells);
/// The grid and a margin, which is a share of its longer side.
QRectF surroundingsOf(const QPolygonF& corners, double margin);

} // namespace cwh
