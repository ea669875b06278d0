#include "print/paper_grid.h"

#include "board/enumeration.h"
#include "board/printed_clues.h"
#include "kit/cell_marks.h"
#include "print/grid_outline.h"
#include "print/type.h"

#include <QPainter>

#include <algorithm>

namespace cwh {
namespace {

constexpr double thinRule = 2 * dot;
constexpr double frameRule = 2 * thinRule;
constexpr double barRule = 4 * thinRule;
/// In smaller cells, the grid lines get thinner in proportion.
constexpr double fullRuleSide = 16 * point;

// As fractions of a cell's side.
constexpr double barShare = 0.08;
constexpr double cornerNumberSize = 0.28;
constexpr double cornerInset = 0.065;
constexpr double answerSize = 0.58;
constexpr double answerRoom = 0.86;
constexpr double answerMiddle = 0.6;
constexpr double largestCornerNumber = 12 * point;

constexpr QColor thriftyBlock(0xB4, 0xB4, 0xB4);
constexpr QColor enclosedGrey(0xE2, 0xE2, 0xE2);
constexpr QColor pencilGrey(0x70, 0x70, 0x70);
constexpr int darkestGreyForBlackInk = 110;

class PaperGrid {
public:
    PaperGrid(QPainter& painter, const Puzzle& puzzle, const QRectF& bounds, const PrintOptions& options)
        : painter_(painter), grid_(puzzle.grid), slotMap_(grid_), breaks_(wordBreaks(puzzle, slotMap_)),
          printed_(printedClues(puzzle, slotMap_)), options_(options), outline_(puzzle, options.layout),
          side_(bounds.width() / outline_.box().width()),
          origin_(bounds.topLeft() - QPointF(outline_.box().topLeft()) * side_) {}

    void paint() {
        std::vector<Position> cells = grid_.positions();
        std::erase_if(cells, [this](Position at) { return !outline_.isDrawn(at); });
        for (const Position at : cells)
            painter_.fillRect(squareOf(at), fillOf(at));
        for (const Position at : cells) {
            if (grid_.isOpen(at)) {
                drawRing(at);
                drawNumber(at);
                drawAnswer(at);
            }
        }
        painter_.setFont(textFont(side_));
        painter_.setPen(Qt::black);
        for (const auto& [at, texts] : printed_)
            drawSmallPrint(painter_, squareOf(at), texts);
        drawRules();
        painter_.setPen(QPen(pencilGrey, weighted(barRule), Qt::SolidLine, Qt::RoundCap));
        for (const auto& [after, isHyphen] : breaks_)
            painter_.drawLine(breakMark(squareOf(after.at),
                                        after.direction == Direction::Across ? Qt::RightEdge : Qt::BottomEdge,
                                        isHyphen));
    }

private:
    QRectF squareOf(Position at) const {
        return {origin_ + QPointF(at.col, at.row) * side_, QSizeF(side_, side_)};
    }
    double weighted(double rule) const { return rule * std::min(1.0, side_ / fullRuleSide); }

    QColor fillOf(Position at) const {
        if (printed_.contains(at))
            return QColor(CellStyle::defaultShade);
        if (!grid_.isOpen(at) && outline_.isCrissCross())
            return enclosedGrey;
        if (!grid_.isOpen(at))
            return options_.saveInk ? thriftyBlock : QColor(Qt::black);
        const QColor shade(grid_[at].style.shade.value_or(0xFFFFFF));
        if (!options_.saveInk && qGray(shade.rgb()) >= darkestGreyForBlackInk)
            return shade;
        // Halfway to white, so that the cell can still be written in.
        return {(shade.red() + 255) / 2, (shade.green() + 255) / 2, (shade.blue() + 255) / 2};
    }

    bool isFramed(Position at) const {
        return outline_.isCrissCross() ? grid_.isOpen(at) : outline_.isDrawn(at);
    }

    /// The width of the line between a cell and the next; 0 for none.
    double ruleAfter(Position at, Direction direction) const {
        const bool here = isFramed(at);
        if (here != isFramed(at.moved(direction)))
            return frameRule;
        if (!here)
            return 0;
        const CellStyle& style = grid_[at].style;
        return (direction == Direction::Across ? style.barRight : style.barBelow)
                   ? std::max(barRule, side_ * barShare)
                   : thinRule;
    }

    void drawRules() {
        std::map<double, QList<QLineF>> linesByWidth;
        for (int row = -1; row < grid_.height(); ++row) {
            for (int col = -1; col < grid_.width(); ++col) {
                const QRectF square = squareOf({row, col});
                linesByWidth[ruleAfter({row, col}, Direction::Across)]
                    << QLineF(square.topRight(), square.bottomRight());
                linesByWidth[ruleAfter({row, col}, Direction::Down)]
                    << QLineF(square.bottomLeft(), square.bottomRight());
            }
        }
        linesByWidth.erase(0);
        for (const auto& [width, lines] : linesByWidth) {
            painter_.setPen(QPen(Qt::black, weighted(width), Qt::SolidLine, Qt::SquareCap));
            painter_.drawLines(lines);
        }
    }

    void drawRing(Position at) {
        if (!grid_[at].style.circled)
            return;
        const double rule = weighted(thinRule);
        painter_.setPen(QPen(pencilGrey, rule));
        painter_.drawEllipse(squareOf(at).adjusted(rule, rule, -rule, -rule));
    }

    /// The font, shrunk if necessary so that the text fits across a cell.
    QFont fitted(const QString& text, double size, QFont::Weight weight = QFont::Normal) const {
        const double width = QFontMetricsF(textFont(size, weight)).horizontalAdvance(text);
        return textFont(size * std::min(1.0, side_ * answerRoom / width), weight);
    }

    void drawNumber(Position at) {
        const QString label = QString::fromStdString(cornerLabel(grid_, slotMap_, at));
        if (label.isEmpty())
            return;
        const QFont font = fitted(label, std::min(side_ * cornerNumberSize, largestCornerNumber));
        const QFontMetricsF metrics(font);
        const double inset = weighted(thinRule) + std::min(side_ * cornerInset, 3 * point);
        const QRectF room(squareOf(at).topLeft(),
                          QSizeF(inset + metrics.horizontalAdvance(label), inset + metrics.capHeight()));
        if (grid_[at].style.circled)
            painter_.fillRect(room.adjusted(0, 0, inset / 3, inset / 3), fillOf(at));
        painter_.setFont(font);
        painter_.setPen(Qt::black);
        painter_.drawText(room.bottomLeft() + QPointF(inset, 0), label);
    }

    void drawAnswer(Position at) {
        const Cell& cell = grid_[at];
        const QString text = QString::fromStdString(
            cell.fullText(options_.show == Show::Solved ? Layer::Answers : Layer::Guesses));
        if (text.isEmpty() || (options_.show == Show::Blank && !cell.given))
            return;
        const QFont font = fitted(text, side_ * answerSize, cell.given ? QFont::Bold : QFont::Normal);
        const QFontMetricsF metrics(font);
        painter_.setFont(font);
        painter_.setPen(options_.show == Show::Progress && cell.marks.pencilled ? pencilGrey
                                                                                : QColor(Qt::black));
        painter_.drawText(squareOf(at).topLeft() + QPointF((side_ - metrics.horizontalAdvance(text)) / 2,
                                                           side_ * answerMiddle + metrics.capHeight() / 2),
                          text);
    }

    QPainter& painter_;
    const Grid& grid_;
    SlotMap slotMap_;
    std::vector<WordBreak> breaks_;
    PrintedClues printed_;
    const PrintOptions& options_;
    GridOutline outline_;
    double side_;
    QPointF origin_;
};

} // namespace

void paintPaperGrid(QPainter& painter, const Puzzle& puzzle, const QRectF& bounds,
                    const PrintOptions& options) {
    PaperGrid(painter, puzzle, bounds, options).paint();
}

} // namespace cwh
