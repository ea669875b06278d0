#include "games/sudoku_painter.h"

#include <QPainter>

namespace cwh {
namespace {

/// A square centred in `square`, with `share` times its width.
QRectF middleOf(const QRectF& square, double share) {
    const double inset = square.width() * (1 - share) / 2;
    return square.adjusted(inset, inset, -inset, -inset);
}

bool listsMark(const std::vector<CellDigit>& marks, CellDigit mark) {
    return std::ranges::find(marks, mark) != marks.end();
}

} // namespace

SudokuPainter::SudokuPainter(QPainter& painter, const SudokuScene& scene, SudokuGeometry geometry,
                             const Theme& theme)
    : painter_(painter), scene_(scene), geometry_(geometry), theme_(theme),
      stroke_(std::max(1.5, geometry.cellSize() / 32.0)) {}

void SudokuPainter::paint(std::optional<int> selected, bool focused) {
    for (int cell = 0; cell < sudokuCells; ++cell)
        painter_.fillRect(geometry_.cellRect(cell), backgroundOf(cell, selected));
    paintLines();
    paintCoordinates();
    painter_.setRenderHint(QPainter::Antialiasing);
    for (int cell = 0; cell < sudokuCells; ++cell)
        paintContent(cell);
    if (selected && focused)
        outline(*selected, theme_.accent);
    if (scene_.step.placed)
        outline(scene_.step.placed->cell, theme_.good);
    if (scene_.struck)
        outline(scene_.struck->cell, theme_.bad);
}

QColor SudokuPainter::backgroundOf(int cell, std::optional<int> selected) const {
    constexpr float tint = 0.14F;
    if (scene_.step.placed && scene_.step.placed->cell == cell)
        return mixed(theme_.cell, theme_.good, tint);
    if (selected == cell)
        return theme_.cursor;
    if (scene_.faults[cell])
        return mixed(theme_.cell, theme_.bad, tint);
    const bool sameDigit = selected && scene_.grid[cell] != 0 && scene_.grid[cell] == scene_.grid[*selected];
    if (scene_.step.region[cell] || scene_.rivals[cell] != 0 || sameDigit)
        return theme_.entry;
    return scene_.givens[cell] != 0 ? mixed(theme_.cell, theme_.canvas, 0.6F) : theme_.cell;
}

void SudokuPainter::paintLines() {
    const QRect board = geometry_.board();
    const auto rule = [&](int every, int width, const QColor& colour) {
        for (int index = 0; index <= units::side; index += every) {
            const int offset = index * geometry_.cellSize() - 1;
            const int length = board.width() + width;
            painter_.fillRect(board.left() + offset, board.top() - 1, width, length, colour);
            painter_.fillRect(board.left() - 1, board.top() + offset, length, width, colour);
        }
    };
    rule(1, 1, theme_.line);
    rule(units::boxSide, 2, theme_.frame);
}

void SudokuPainter::paintCoordinates() {
    constexpr int gutter = SudokuGeometry::gutter;
    painter_.setFont(withPixelSize(painter_.font(), gutter * 0.65));
    painter_.setPen(theme_.muted);
    for (int index = 0; index < units::side; ++index) {
        const QRect top = geometry_.cellRect(index);
        const QRect left = geometry_.cellRect(index * units::side);
        const QString number = QString::number(index + 1);
        painter_.drawText(top.x(), top.y() - gutter, top.width(), gutter, Qt::AlignCenter, number);
        painter_.drawText(left.x() - gutter, left.y(), gutter, left.height(), Qt::AlignCenter, number);
    }
}

void SudokuPainter::paintContent(int cell) {
    const QRectF box = middleOf(geometry_.cellRect(cell), 0.76);
    if (scene_.step.placed && scene_.step.placed->cell == cell) {
        paintDigit(box, scene_.step.placed->digit, theme_.good, QFont::Bold);
    } else if (scene_.struck && scene_.struck->cell == cell) {
        paintDigit(box, scene_.struck->digit, theme_.bad);
        strikeOut(box);
    } else if (scene_.rivals[cell] != 0) {
        paintRivals(cell);
    } else if (scene_.grid[cell] != 0) {
        const bool given = scene_.givens[cell] != 0;
        const QColor ink = given ? theme_.text : theme_.accent;
        paintDigit(box, scene_.grid[cell], scene_.faults[cell] ? theme_.bad : ink,
                   given ? QFont::Bold : QFont::Normal);
    } else {
        for (int digit = 1; digit <= units::side; ++digit) {
            if ((scene_.marks[cell] & markOf(digit)) != 0)
                paintMark({cell, digit});
        }
    }
    if (scene_.faults[cell]) {
        painter_.setPen(QPen(theme_.bad, stroke_));
        painter_.drawEllipse(box);
    }
}

void SudokuPainter::paintRivals(int cell) {
    const QRectF box = middleOf(geometry_.cellRect(cell), 0.94);
    const QSizeF half = box.size() / 2;
    paintDigit({box.topLeft(), half}, scene_.grid[cell], theme_.accent, QFont::Bold);
    paintDigit({box.center(), half}, scene_.rivals[cell], theme_.good, QFont::Bold);
    const QRectF slash = middleOf(box, 0.7);
    painter_.setPen(QPen(theme_.muted, 1));
    painter_.drawLine(slash.bottomLeft(), slash.topRight());
}

void SudokuPainter::paintMark(CellDigit mark) {
    constexpr int across = units::boxSide;
    const QRectF cell = middleOf(geometry_.cellRect(mark.cell), 0.92);
    const QSizeF size = cell.size() / across;
    const QPointF place = QPoint((mark.digit - 1) % across, (mark.digit - 1) / across);
    const QRectF box(cell.topLeft() + place * size.width(), size);

    const bool first = listsMark(scene_.step.pattern, mark);
    if (listsMark(scene_.step.removed, mark)) {
        paintDigit(box, mark.digit, theme_.bad, QFont::Bold);
        strikeOut(box);
    } else if (first || listsMark(scene_.step.otherColour, mark)) {
        const double radius = box.width() / (first ? 2 : 8);
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(first ? theme_.accent : theme_.good);
        painter_.drawRoundedRect(box, radius, radius);
        painter_.setBrush(Qt::NoBrush);
        paintDigit(box, mark.digit, theme_.onAccent, QFont::Bold);
    } else {
        paintDigit(box, mark.digit, mixed(theme_.muted, theme_.text, 0.3F));
    }
}

void SudokuPainter::paintDigit(const QRectF& box, int digit, const QColor& colour, QFont::Weight weight) {
    painter_.setFont(withPixelSize(painter_.font(), box.height() * 0.76, weight));
    painter_.setPen(colour);
    painter_.drawText(box, Qt::AlignCenter | Qt::TextDontClip, QString::number(digit));
}

void SudokuPainter::strikeOut(const QRectF& box) {
    const QRectF span = middleOf(box, 0.8);
    painter_.setPen(QPen(theme_.bad, std::max(1.0, box.width() / 20), Qt::SolidLine, Qt::RoundCap));
    painter_.drawLine(span.bottomLeft(), span.topRight());
}

void SudokuPainter::outline(int cell, const QColor& colour) {
    painter_.setPen(QPen(colour, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter_.drawRect(geometry_.cellRect(cell).adjusted(1, 1, -2, -2));
}

} // namespace cwh
