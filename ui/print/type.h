#pragma once

#include <QTextLayout>

#include <memory>
#include <string>
#include <vector>

namespace cwh {

/// Pages are measured in tenths of a point, so that integer font pixel sizes are precise enough.
inline constexpr double point = 10;
/// One pixel of an exported image.
inline constexpr double dot = point / 3;

QFont textFont(double size, QFont::Weight weight = QFont::Normal);
QFont titleFont(double size);

/// Text with emphasis and no other markup, so displaying it cannot load any resource.
struct StyledText {
    QString text;
    QList<QTextLayout::FormatRange> formats;

    static StyledText fromMarkup(const std::string& markup);
};

/// One line of a typeset paragraph.
struct TextLine {
    std::shared_ptr<const QTextLayout> paragraph;
    int index = 0;
    /// The position of its top left corner.
    QPointF at;

    QString text() const;
    QRectF bounds() const;
    void paint(QPainter& painter) const;
};

/// From the top of one line to the top of the next.
double leadingOf(const QFont& font);
/// Breaks text into lines, with the first at the origin. Empty text gives no lines.
std::vector<TextLine> setLines(const StyledText& text, const QFont& font, double width,
                               Qt::Alignment alignment = Qt::AlignLeft);

} // namespace cwh
