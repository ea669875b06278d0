#pragma once

#include <QTextLayout>

#include <memory>
#include <string>
#include <vector>

namespace cwh {

/// Pages are measured in tenths of a point, so that a font's whole pixel sizes are fine enough.
inline constexpr double point = 10;
/// One pixel of a picture.
inline constexpr double dot = point / 3;

QFont textFont(double size, QFont::Weight weight = QFont::Normal);
QFont titleFont(double size);

/// Text with its emphasis. It holds nothing else, so showing it can load nothing.
struct StyledText {
    QString text;
    QList<QTextLayout::FormatRange> formats;

    static StyledText fromMarkup(const std::string& markup);
};

/// One line of a paragraph that has been set.
struct TextLine {
    std::shared_ptr<const QTextLayout> paragraph;
    int index = 0;
    /// Of its top left corner.
    QPointF at;

    QString text() const;
    QRectF bounds() const;
    void paint(QPainter& painter) const;
};

/// From the top of one line to the top of the next.
double leadingOf(const QFont& font);
/// Breaks text into lines, the first of which lies at the origin. Empty text has none.
std::vector<TextLine> setLines(const StyledText& text, const QFont& font, double width,
                               Qt::Alignment alignment = Qt::AlignLeft);

} // namespace cwh
