#include "games/chess_painter.h"

#include <QPainter>
#include <QPainterPath>

#include <cmath>

namespace cwh {
namespace {

constexpr double labelRoom = 22;
constexpr double smallestLabelledSquare = 17;

// The board has wood colours in both themes, so the pieces need only one set of colours.
constexpr QRgb lightSquare = 0xF1E9D8;
constexpr QRgb darkSquare = 0xBFAE8E;

/// In a unit square.
QPainterPath queenShape() {
    const QPolygonF tips{{0.16, 0.33}, {0.32, 0.22}, {0.5, 0.17}, {0.68, 0.22}, {0.84, 0.33}};
    QPainterPath shape;
    shape.setFillRule(Qt::WindingFill);
    shape.addPolygon(QPolygonF{{0.29, 0.72},
                               tips[0],
                               {0.34, 0.53},
                               tips[1],
                               {0.44, 0.5},
                               tips[2],
                               {0.56, 0.5},
                               tips[3],
                               {0.66, 0.53},
                               tips[4],
                               {0.71, 0.72}});
    shape.closeSubpath();
    for (const QPointF& tip : tips)
        shape.addEllipse(tip, 0.047, 0.047);
    shape.addRoundedRect(QRectF(0.24, 0.755, 0.52, 0.1), 0.04, 0.04);
    return shape;
}

void paintSquares(QPainter& painter, const ChessGeometry& geometry) {
    for (int column = 0; column < geometry.size(); ++column)
        for (int row = column % 2; row < geometry.size(); row += 2)
            painter.fillRect(geometry.square(column, row), QColor(darkSquare));
}

void paintLabels(QPainter& painter, const ChessGeometry& geometry, const Theme& theme) {
    painter.setFont(withPixelSize(painter.font(), std::min(13.0, geometry.side() * 0.55)));
    painter.setPen(theme.muted);
    for (int index = 0; index < geometry.size(); ++index) {
        const QRectF square = geometry.square(index, index);
        painter.drawText(QRectF(square.left(), geometry.board().bottom(), square.width(), labelRoom),
                         Qt::AlignCenter, QString::number(index + 1));
        painter.drawText(
            QRectF(geometry.board().left() - labelRoom, square.top(), labelRoom, square.height()),
            Qt::AlignCenter, QString::number(index + 1));
    }
}

/// One dot for each pixel that holds a queen, since a million of them would mostly hide each other.
void plotQueens(QPainter& painter, const Queens& queens, const ChessGeometry& geometry) {
    const int pixels = std::max(1, static_cast<int>(geometry.board().width()));
    std::vector<bool> plotted(static_cast<std::size_t>(pixels) * pixels);
    const double scale = static_cast<double>(pixels) / geometry.size();
    QPolygonF dots;
    for (int column = 0; column < geometry.size(); ++column) {
        if (queens[column] < 0)
            continue;
        auto seen =
            plotted[static_cast<int>(column * scale) * pixels + static_cast<int>(queens[column] * scale)];
        if (!seen)
            dots << geometry.square(column, queens[column]).center();
        seen = true;
    }
    painter.setPen(QPen(Theme::light().block, std::max(2.5, geometry.side()), Qt::SolidLine, Qt::SquareCap));
    painter.drawPoints(dots);
}

void paintThreats(QPainter& painter, const Queens& queens, const ChessGeometry& geometry) {
    const auto attacked = [&](int column, int row) {
        for (int other = 0; other < geometry.size(); ++other)
            if (queens[other] >= 0 && (other == column || queens[other] == row ||
                                       std::abs(queens[other] - row) == std::abs(other - column)))
                return true;
        return false;
    };
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0x7A, 0x2E, 0x22, 90));
    const double radius = geometry.side() * 0.08;
    for (int column = 0; column < geometry.size(); ++column)
        for (int row = 0; row < geometry.size(); ++row)
            if (queens[column] != row && attacked(column, row))
                painter.drawEllipse(geometry.square(column, row).center(), radius, radius);
}

void paintQueens(QPainter& painter, const ChessScene& scene, const ChessGeometry& geometry) {
    const Theme& ink = Theme::light();
    std::vector<QColor> colours(geometry.size(), scene.solved ? ink.good : ink.block);
    if (scene.newest)
        colours[*scene.newest] = ink.accent;
    painter.setPen(QPen(ink.bad, std::max(1.5, geometry.side() / 16), Qt::SolidLine, Qt::RoundCap));
    for (const Attack& attack : scene.attacks) {
        colours[attack.first] = colours[attack.second] = ink.bad;
        painter.drawLine(geometry.square(attack.first, scene.queens[attack.first]).center(),
                         geometry.square(attack.second, scene.queens[attack.second]).center());
    }
    const QPainterPath shape = queenShape();
    for (int column = 0; column < geometry.size(); ++column) {
        if (scene.queens[column] < 0)
            continue;
        const QRectF square = geometry.square(column, scene.queens[column]);
        painter.fillPath(
            QTransform(square.width(), 0, 0, square.height(), square.left(), square.top()).map(shape),
            colours[column]);
    }
}

} // namespace

ChessGeometry::ChessGeometry(int size, const QRectF& area, bool wantLabels)
    : size_(size), labelled_(wantLabels && (std::min(area.width(), area.height()) - labelRoom) / size >=
                                               smallestLabelledSquare) {
    const QRectF room = labelled_ ? area.adjusted(labelRoom, 0, 0, -labelRoom) : area;
    double extent = std::max(1.0, std::min(room.width(), room.height()));
    if (size <= mostSquares && extent >= size)
        extent = std::floor(extent / size) * size;
    board_ = {std::round(room.center().x() - extent / 2), std::round(room.center().y() - extent / 2), extent,
              extent};
}

QRectF ChessGeometry::square(int column, int row) const {
    return {board_.left() + column * side(), board_.bottom() - (row + 1) * side(), side(), side()};
}

std::optional<QPoint> ChessGeometry::squareAt(QPointF point) const {
    if (!board_.contains(point))
        return std::nullopt;
    return QPoint(std::min(size_ - 1, static_cast<int>((point.x() - board_.left()) / side())),
                  std::min(size_ - 1, static_cast<int>((board_.bottom() - point.y()) / side())));
}

void paintChessboard(QPainter& painter, const ChessScene& scene, const ChessGeometry& geometry,
                     const Theme& theme) {
    painter.save();
    painter.fillRect(geometry.board().adjusted(-1, -1, 1, 1), theme.frame);
    painter.fillRect(geometry.board(), QColor(lightSquare));
    if (geometry.size() > ChessGeometry::mostSquares) {
        plotQueens(painter, scene.queens, geometry);
    } else {
        paintSquares(painter, geometry);
        painter.setRenderHint(QPainter::Antialiasing);
        if (scene.showThreats)
            paintThreats(painter, scene.queens, geometry);
        paintQueens(painter, scene, geometry);
    }
    if (geometry.labelled())
        paintLabels(painter, geometry, theme);
    if (scene.cursor) {
        painter.setPen(QPen(Theme::light().accent, 3));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(
            geometry.square(scene.cursor->x(), scene.cursor->y()).adjusted(1.5, 1.5, -1.5, -1.5));
    }
    painter.restore();
}

} // namespace cwh
