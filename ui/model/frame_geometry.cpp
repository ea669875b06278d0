#include "model/frame_geometry.h"

#include <algorithm>

namespace cwh {

QPolygonF cornersOf(const GridFrame& frame) {
    QPolygonF corners;
    for (const PagePoint& corner : frame.corners)
        corners << QPointF(corner.x, corner.y);
    return corners;
}

QTransform cellsToPicture(const GridFrame& frame) {
    QTransform fromSquare;
    QTransform::squareToQuad(cornersOf(frame), fromSquare);
    return QTransform::fromScale(1.0 / std::max(1, frame.width), 1.0 / std::max(1, frame.height)) *
           fromSquare;
}

QPainterPath areaOfCells(const GridFrame& frame, std::span<const Position> cells) {
    QPainterPath area;
    area.setFillRule(Qt::WindingFill);
    for (const Position at : cells)
        area.addRect(at.col, at.row, 1, 1);
    return cellsToPicture(frame).map(area);
}

QRectF surroundingsOf(const QPolygonF& corners, double margin) {
    const QRectF bounds = corners.boundingRect();
    const double reach = std::max(bounds.width(), bounds.height()) * margin;
    return bounds.adjusted(-reach, -reach, reach, reach);
}

} // namespace cwh
