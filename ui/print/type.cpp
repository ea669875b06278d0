#include "print/type.h"

#include "board/markup.h"

#include <QTextBlock>
#include <QTextDocument>

namespace cwh {
namespace {

constexpr double lineSpacing = 1.17;
/// The distance from a line's top to its baseline, as a fraction of the font size.
constexpr double baselineDrop = 0.9;

QFont paperFont(const QStringList& families, double size, QFont::Weight weight) {
    QFont font(families);
    font.setPixelSize(std::max(1, qRound(size)));
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

} // namespace

QFont textFont(double size, QFont::Weight weight) {
    // All but the last have the same metrics, so an SVG keeps its layout on another computer.
    return paperFont({"Helvetica", "Arial", "Nimbus Sans", "Liberation Sans", "DejaVu Sans"}, size, weight);
}

QFont titleFont(double size) {
    return paperFont({"Georgia", "C059", "Liberation Serif", "DejaVu Serif"}, size, QFont::Bold);
}

StyledText StyledText::fromMarkup(const std::string& markup) {
    QTextDocument document;
    document.setHtml("<p>" + QString::fromStdString(markupFromHtml(markup)) + "</p>");
    StyledText styled;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (!styled.text.isEmpty())
            styled.text += QChar::LineSeparator;
        for (QTextLayout::FormatRange range : block.textFormats()) {
            range.start += static_cast<int>(styled.text.size());
            styled.formats << range;
        }
        styled.text += block.text();
    }
    return styled;
}

QString TextLine::text() const {
    const QTextLine line = paragraph->lineAt(index);
    return paragraph->text().mid(line.textStart(), line.textLength());
}

QRectF TextLine::bounds() const {
    const QRectF natural = paragraph->lineAt(index).naturalTextRect();
    return {at.x() + natural.left(), at.y(), natural.width(), leadingOf(paragraph->font())};
}

void TextLine::paint(QPainter& painter) const {
    // Align by the baseline, since a fallback font can make one line taller than its neighbours.
    const QTextLine line = paragraph->lineAt(index);
    line.draw(&painter, at + QPointF(0, paragraph->font().pixelSize() * baselineDrop - line.ascent()));
}

double leadingOf(const QFont& font) {
    return font.pixelSize() * lineSpacing;
}

std::vector<TextLine> setLines(const StyledText& text, const QFont& font, double width,
                               Qt::Alignment alignment) {
    if (text.text.isEmpty())
        return {};
    QTextOption option(alignment);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    const auto paragraph = std::make_shared<QTextLayout>(text.text, font);
    paragraph->setTextOption(option);
    paragraph->setFormats(text.formats);
    paragraph->setCacheEnabled(true);

    std::vector<TextLine> lines;
    paragraph->beginLayout();
    for (QTextLine line = paragraph->createLine(); line.isValid(); line = paragraph->createLine()) {
        line.setLineWidth(width);
        lines.push_back({paragraph, line.lineNumber(), {0, line.lineNumber() * leadingOf(font)}});
    }
    paragraph->endLayout();
    return lines;
}

} // namespace cwh
