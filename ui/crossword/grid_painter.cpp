#include "crossword/grid_painter.h"

#include "kit/cell_marks.h"
#include "kit/contrast.h"
#include "services/qt_text.h"

#include <QPainter>

#include <algorithm>

namespace cwh {
namespace {

// As fractions of a cell's side.
constexpr double letterSize = 0.56;
constexpr double numberSize = 0.27;
constexpr double letterDrop = 0.07;

// In pixels. Numbers are omitted from cells too small to read them in, and letters become spots.
constexpr double smallestNumber = 9;
constexpr double largestNumber = 15;
constexpr double smallestNumberedSide = 17;
constexpr double smallestLetteredSide = 11;

constexpr QColor tightColour(0xE8, 0x7A, 0x1E);

class GridPainter {
public:
    GridPainter(QPainter& painter, const GridScene& scene, const GridGeometry& geometry, const Theme& theme)
        : painter_(painter), scene_(scene), geometry_(geometry), theme_(theme), font_(painter.font()),
          side_(geometry.side()),
          numberPixels_(
              std::clamp(side_ * numberSize, std::min(smallestNumber, side_ * 0.4), largestNumber)) {}

    void paint() {
        // A cell's bars and outline reach into its neighbours.
        const QRectF shown = painter_.clipBoundingRect().adjusted(-side_, -side_, side_, side_);
        const std::vector<Position> cells = geometry_.cellsIn(shown);
        for (const Position at : cells)
            paintGround(at);
        for (const Position at : cells) {
            paintEdges(at);
            paintBars(at);
        }
        painter_.setRenderHint(QPainter::Antialiasing);
        for (const Position at : cells) {
            if (scene_.grid.isOpen(at) && !noteAt(at).block) {
                paintCircle(at);
                paintNumber(at);
                paintLetter(at);
                paintMarks(at);
                paintHistory(at);
                paintTightMark(at);
            }
        }
        const auto hasRoomInView = [&](Position at) {
            return side_ >= smallestLetteredSide && shown.intersects(geometry_.rectOf(at));
        };
        for (const WordBreak& wordBreak : scene_.clues.breaks)
            if (hasRoomInView(wordBreak.after.at))
                paintWordBreak(wordBreak);
        painter_.setFont(font_);
        painter_.setPen(theme_.text);
        for (const auto& [at, texts] : scene_.clues.printed)
            if (hasRoomInView(at))
                drawSmallPrint(painter_, geometry_.rectOf(at), texts);
        for (const Position at : cells)
            paintLitOutline(at);
        paintRegion();
        paintCursor();
    }

private:
    const CellNote& noteAt(Position at) const {
        static const CellNote none;
        const auto found = scene_.notes.find(at);
        return found == scene_.notes.end() ? none : found->second;
    }

    bool exists(Position at) const {
        return scene_.grid.contains(at) && scene_.grid[at].kind != CellKind::Void;
    }

    QColor groundOf(Position at) const {
        if (scene_.clues.printed.contains(at))
            return mixed(theme_.cell, theme_.muted, 0.25F);
        if (!scene_.grid.isOpen(at))
            return theme_.block;
        const CellNote& note = noteAt(at);
        if (note.block)
            return mixed(theme_.block, theme_.cell, 0.45F);
        if (scene_.cursor == at)
            return theme_.cursor;
        QColor ground = isSelected(at) ? theme_.entry : theme_.cell;
        if (const auto shade = scene_.grid[at].style.shade)
            ground = shaded(ground, QColor(*shade), isSelected(at));
        if (isRelated(at) && !isSelected(at))
            ground = mixed(ground, theme_.cursor, 0.35F);
        if (note.confidence && !isSelected(at))
            ground = mixed(ground, theme_.good, 0.22F * *note.confidence * *note.confidence);
        if (isFaulty(at) || note.lit)
            return mixed(ground, theme_.bad, 0.16F);
        return note.tight ? mixed(ground, tightColour, 0.2F) : ground;
    }

    /// A setter's colours are meant for paper, so they are toned down where letters would be unreadable.
    QColor shaded(const QColor& ground, const QColor& shade, bool selected) const {
        const bool inkShows = std::abs(shade.lightnessF() - theme_.text.lightnessF()) > 0.45F;
        if (!inkShows)
            return mixed(ground, shade, 0.25F);
        return selected ? mixed(ground, shade, 0.5F).darker(106) : shade;
    }

    bool isSolving() const { return scene_.layer == Layer::Guesses; }
    bool isFaulty(Position at) const {
        return noteAt(at).fault || (isSolving() && scene_.grid[at].marks.wrong);
    }
    bool isRelated(Position at) const {
        return std::ranges::any_of(scene_.clues.related, [&](const Slot& slot) { return slot.contains(at); });
    }

    bool isSelected(Position at) const {
        if (!scene_.region.empty())
            return std::ranges::binary_search(scene_.region, at);
        return scene_.entry && scene_.entry->contains(at);
    }

    void paintGround(Position at) {
        if (!exists(at))
            return;
        const QRectF rect = geometry_.rectOf(at);
        const double hair = std::max(geometry_.unit(), geometry_.snapped(std::min(1.0, side_ / 24)));
        painter_.fillRect(rect, scene_.grid.isOpen(at) ? theme_.line : theme_.block);
        painter_.fillRect(rect.adjusted(0, 0, -hair, -hair), groundOf(at));
    }

    /// The outline follows the cells, since a puzzle need not be a rectangle.
    void paintEdges(Position at) {
        if (!exists(at))
            return;
        const double thick = std::max(geometry_.unit(), geometry_.snapped(std::min(2.0, side_ / 12)));
        const QRectF rect = geometry_.rectOf(at).adjusted(-thick, -thick, 0, 0);
        const QSizeF flat(side_ + thick, thick);
        if (!exists(at.moved(Direction::Down, -1)))
            painter_.fillRect(QRectF(rect.topLeft(), flat), theme_.frame);
        if (!exists(at.moved(Direction::Down)))
            painter_.fillRect(QRectF(rect.topLeft() + QPointF(0, side_), flat), theme_.frame);
        if (!exists(at.moved(Direction::Across, -1)))
            painter_.fillRect(QRectF(rect.topLeft(), flat.transposed()), theme_.frame);
        if (!exists(at.moved(Direction::Across)))
            painter_.fillRect(QRectF(rect.topLeft() + QPointF(side_, 0), flat.transposed()), theme_.frame);
    }

    void paintBars(Position at) {
        const double thick = std::max(2 * geometry_.unit(), geometry_.snapped(std::min(5.0, side_ / 9)));
        const double back = geometry_.snapped(thick / 2) + geometry_.unit();
        const QRectF rect = geometry_.rectOf(at).translated(-back, -back);
        if (scene_.grid[at].style.barRight)
            painter_.fillRect(QRectF(rect.topRight(), QSizeF(thick, side_ + thick)), theme_.text);
        if (scene_.grid[at].style.barBelow)
            painter_.fillRect(QRectF(rect.bottomLeft(), QSizeF(side_ + thick, thick)), theme_.text);
    }

    void paintWordBreak(const WordBreak& wordBreak) {
        const QRectF rect =
            geometry_.rectOf(wordBreak.after.at).translated(-geometry_.unit() / 2, -geometry_.unit() / 2);
        painter_.setPen(QPen(theme_.muted, std::clamp(side_ / 14, 1.5, 4.0), Qt::SolidLine, Qt::RoundCap));
        painter_.drawLine(
            breakMark(rect, wordBreak.after.direction == Direction::Across ? Qt::RightEdge : Qt::BottomEdge,
                      wordBreak.isHyphen));
    }

    void paintCircle(Position at) {
        if (!scene_.grid[at].style.circled)
            return;
        const double pen = std::min(1.2, side_ / 32);
        painter_.setPen(QPen(theme_.muted, pen));
        painter_.setBrush(Qt::NoBrush);
        painter_.drawEllipse(geometry_.rectOf(at).adjusted(pen / 2, pen / 2, -1.5 * pen, -1.5 * pen));
    }

    void paintNumber(Position at) {
        if (side_ < smallestNumberedSide)
            return;
        const QString label = noteAt(at).label.value_or(qt(cornerLabel(scene_.grid, scene_.slotMap, at)));
        if (label.isEmpty())
            return;
        QFont font = withPixelSize(font_, numberPixels_);
        if (const double width = QFontMetricsF(font).horizontalAdvance(label); width > side_ * 0.9)
            font.setStretch(std::max<int>(QFont::ExtraCondensed, qRound(90 * side_ / width)));
        painter_.setFont(font);
        painter_.setPen(crowding() > 0 ? theme_.text : mixed(theme_.text, groundOf(at), 0.2F));
        const QRectF room = geometry_.rectOf(at).adjusted(side_ * 0.05, side_ * 0.015 - crowding() / 2, 0, 0);
        if (scene_.grid[at].style.circled) // Erase the circle behind the number.
            painter_.fillRect(painter_.boundingRect(room, Qt::AlignLeft | Qt::AlignTop, label)
                                  .adjusted(0, side_ * 0.04, 0, 0),
                              groundOf(at));
        painter_.drawText(room, Qt::AlignLeft | Qt::AlignTop, label);
    }

    void paintLetter(Position at) {
        const Cell& cell = scene_.grid[at];
        const CellNote& note = noteAt(at);
        const QString own = qt(cell.fullText(scene_.layer));
        if (!note.ghost.isEmpty() && (own.isEmpty() || (note.covers && note.ghost != own)))
            write(at, note.ghost, ghostInkOf(at), QFont::Normal, note.confidence.has_value());
        else if (isSolving() && cell.marks.pencilled)
            write(at, own, legible(at, isFaulty(at) ? theme_.bad : theme_.muted), QFont::Light, true);
        else if (!own.isEmpty())
            write(at, own, inkOf(at), cell.given ? QFont::Bold : QFont::Normal);
    }

    /// How many pixels larger a number is than its share of the cell. It and the letter then move apart.
    double crowding() const { return std::max(0.0, numberPixels_ - side_ * numberSize); }

    QColor legible(Position at, const QColor& ink, double contrast = textContrast) const {
        return withContrast(ink, groundOf(at), theme_.text, contrast);
    }

    QColor ghostInkOf(Position at) const {
        const QColor ground = groundOf(at);
        if (const auto confidence = noteAt(at).confidence)
            return mixed(legible(at, ground, faintContrast), legible(at, mixed(ground, theme_.text, 0.8F)),
                         *confidence);
        return noteAt(at).faint ? legible(at, mixed(theme_.muted, ground, 0.35F), faintContrast)
                                : legible(at, theme_.accent);
    }

    QColor inkOf(Position at) const {
        return isFaulty(at) ? legible(at, theme_.bad, faintContrast) : theme_.text;
    }

    void write(Position at, const QString& text, const QColor& ink, QFont::Weight weight,
               bool slanted = false) {
        if (side_ < smallestLetteredSide) {
            const double inset = geometry_.snapped(side_ / 3);
            const double beyond = inset + geometry_.unit(); // The cell's lines are on these two sides.
            if (!text.isEmpty())
                painter_.fillRect(geometry_.rectOf(at).adjusted(inset, inset, -beyond, -beyond), ink);
            return;
        }
        QFont font = withPixelSize(font_, side_ * letterSize, weight);
        font.setItalic(slanted);
        if (text.size() > 1) {
            const double fit = side_ * 0.86 / QFontMetricsF(font).horizontalAdvance(text);
            font = withPixelSize(font, std::floor(font.pixelSize() * std::min(1.0, fit)), weight);
        }
        painter_.setFont(font);
        painter_.setPen(ink);
        painter_.drawText(geometry_.rectOf(at).translated(0, side_ * letterDrop + crowding() * 0.6),
                          Qt::AlignCenter, text);
    }

    /// An error is struck through as well as red, since colour is never the only signal.
    void paintMarks(Position at) {
        if (!isFaulty(at))
            return;
        const QRectF rect = geometry_.rectOf(at).adjusted(2, 2, -3, -3);
        painter_.setPen(QPen(theme_.bad, std::max(1.0, side_ / 36), Qt::SolidLine, Qt::RoundCap));
        painter_.drawLine(rect.bottomLeft(), rect.topRight());
    }

    /// A folded corner for a letter that was revealed, and a dot for one that was wrong before.
    void paintHistory(Position at) {
        const SolveMarks& marks = scene_.grid[at].marks;
        if (isSolving() && marks.revealed) {
            foldCorner(at, theme_.accent);
        } else if (isSolving() && marks.wasWrong) {
            painter_.setPen(Qt::NoPen);
            painter_.setBrush(theme_.muted);
            painter_.drawEllipse(geometry_.rectOf(at).topRight() + QPointF(-0.15, 0.13) * side_, side_ * 0.05,
                                 side_ * 0.05);
        }
    }

    void paintTightMark(Position at) {
        if (noteAt(at).tight)
            foldCorner(at, tightColour);
    }

    void foldCorner(Position at, const QColor& colour) {
        const QPointF corner = geometry_.rectOf(at).topRight() - QPointF(geometry_.unit(), 0);
        const double reach = side_ * 0.22;
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(colour);
        painter_.drawPolygon(QPolygonF{corner, corner - QPointF(reach, 0), corner + QPointF(0, reach)});
    }

    double outlineWidth() const { return std::clamp(side_ / 14, 1.5, 3.0); }

    /// Adjacent highlighted cells share one outline.
    void paintLitOutline(Position at) {
        if (!noteAt(at).lit)
            return;
        const QRectF rect = geometry_.rectOf(at).translated(-0.5, -0.5);
        painter_.setPen(QPen(theme_.bad, outlineWidth(), Qt::SolidLine, Qt::SquareCap));
        if (!noteAt(at.moved(Direction::Down, -1)).lit)
            painter_.drawLine(rect.topLeft(), rect.topRight());
        if (!noteAt(at.moved(Direction::Down)).lit)
            painter_.drawLine(rect.bottomLeft(), rect.bottomRight());
        if (!noteAt(at.moved(Direction::Across, -1)).lit)
            painter_.drawLine(rect.topLeft(), rect.bottomLeft());
        if (!noteAt(at.moved(Direction::Across)).lit)
            painter_.drawLine(rect.topRight(), rect.bottomRight());
    }

    void paintRegion() {
        if (scene_.region.empty())
            return;
        const QRectF rect = geometry_.rectOf(scene_.region.front()) | geometry_.rectOf(scene_.region.back());
        painter_.setBrush(Qt::NoBrush);
        // Dashes over a solid line are visible against both blocks and cells.
        painter_.setPen(QPen(theme_.surface, outlineWidth()));
        painter_.drawRect(rect);
        painter_.setPen(QPen(theme_.accent, outlineWidth(), Qt::DashLine));
        painter_.drawRect(rect);
    }

    /// A ring, and an arrowhead that shows the typing direction.
    void paintCursor() {
        if (!scene_.cursor)
            return;
        const double pen = std::clamp(side_ / 20, 1.0, 2.5);
        const QRectF rect =
            geometry_.rectOf(*scene_.cursor).adjusted(pen / 2 - 1, pen / 2 - 1, -pen / 2, -pen / 2);
        const QColor colour = scene_.grid.isOpen(*scene_.cursor) ? theme_.accent : Theme::light().cursor;
        painter_.setPen(
            QPen(colour, pen, scene_.focused ? Qt::SolidLine : Qt::DotLine, Qt::FlatCap, Qt::MiterJoin));
        painter_.setBrush(Qt::NoBrush);
        painter_.drawRect(rect);
        if (!scene_.entry)
            return;
        const bool across = scene_.direction == Direction::Across;
        const QPointF along = across ? QPointF(1, 0) : QPointF(0, 1);
        const QPointF base = rect.center() + along * rect.width() / 2;
        const double reach = side_ * 0.11;
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(colour);
        painter_.drawPolygon(QPolygonF{base + along.transposed() * reach, base + along * reach * 1.2,
                                       base - along.transposed() * reach});
    }

    QPainter& painter_;
    const GridScene& scene_;
    const GridGeometry& geometry_;
    const Theme& theme_;
    QFont font_;
    double side_;
    double numberPixels_;
};

} // namespace

void paintGrid(QPainter& painter, const GridScene& scene, const GridGeometry& geometry, const Theme& theme) {
    painter.save();
    GridPainter(painter, scene, geometry, theme).paint();
    painter.restore();
}

} // namespace cwh
