#include "crossword/match_delegate.h"

#include "kit/theme.h"
#include "model/match_model.h"

#include <QPainter>

namespace cwh {
namespace {

constexpr int matchPadding = 8;
constexpr int barWidth = 30;
constexpr int markWidth = 16;

void paintMerit(QPainter& painter, const QRect& row, double merit) {
    const Theme& theme = Theme::current();
    QRectF bar(row.right() - barWidth, row.center().y() - 2, barWidth, 5);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.border);
    painter.drawRoundedRect(bar, 2.5, 2.5);
    bar.setWidth(barWidth * merit);
    painter.setBrush(theme.accent);
    painter.drawRoundedRect(bar, 2.5, 2.5);
}

void paintDoubt(QPainter& painter, const QRect& room, const QString& word, int doubt) {
    const QFontMetrics metrics = painter.fontMetrics();
    const QRect letter(room.left() + metrics.horizontalAdvance(word, doubt), room.top() + 3,
                       metrics.horizontalAdvance(word.at(doubt)), room.height() - 6);
    painter.fillRect(letter, Theme::current().cursor);
    painter.fillRect(QRect(letter.left(), letter.bottom() - 1, letter.width(), 2), Theme::current().text);
}

/// Paints at the right edge of `room`, and shrinks `room` by the mark's width.
void paintMark(QPainter& painter, QRect& room, const QString& mark, const QColor& colour) {
    painter.setPen(colour);
    painter.drawText(room, Qt::AlignVCenter | Qt::AlignRight, mark);
    room.setRight(room.right() - markWidth);
}

} // namespace

void MatchDelegate::paintRow(QPainter& painter, const QStyleOptionViewItem& option,
                             const QModelIndex& index) const {
    const QRect row = option.rect.adjusted(matchPadding, 0, -matchPadding, 0);
    QRect room = row.adjusted(0, 0, -barWidth - matchPadding, 0);

    const Theme& theme = Theme::current();
    const bool deadEnd = index.data(MatchModel::DeadEndRole).toBool();
    if (deadEnd)
        paintMark(painter, room, "✕", theme.muted);
    else if (index.data(MatchModel::FillsRole).toBool())
        paintMark(painter, room, "✓", theme.good);

    painter.setPen(deadEnd ? theme.muted : theme.text);
    QFont wordFont = scaled(option.font, 1, QFont::DemiBold);
    wordFont.setLetterSpacing(QFont::AbsoluteSpacing, 0.8);
    painter.setFont(wordFont);
    const QString word =
        painter.fontMetrics().elidedText(index.data().toString(), Qt::ElideRight, room.width());
    const QVariant doubt = index.data(MatchModel::DoubtRole);
    if (doubt.isValid() && doubt.toInt() >= 0 && doubt.toInt() < word.size())
        paintDoubt(painter, room, word, doubt.toInt());
    painter.drawText(room, Qt::AlignVCenter, word);

    room.setLeft(room.left() + painter.fontMetrics().horizontalAdvance(word) + matchPadding);
    painter.setFont(scaled(option.font, 0.92));
    painter.setPen(theme.muted);
    painter.drawText(room, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(index.data(MatchModel::RemarkRole).toString(),
                                                      Qt::ElideRight, room.width()));
    if (const QVariant score = index.data(MatchModel::ScoreRole); score.isValid())
        painter.drawText(row, Qt::AlignVCenter | Qt::AlignRight, score.toString());
    else if (const QVariant merit = index.data(MatchModel::MeritRole); merit.isValid())
        paintMerit(painter, row, merit.toDouble());
}

} // namespace cwh
