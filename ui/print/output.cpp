#include "print/output.h"

#include "base/error.h"
#include "board/markup.h"
#include "formats/files.h"
#include "formats/word_bank.h"
#include "print/paper_grid.h"

#include <QBuffer>
#include <QFileInfo>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>

#include <algorithm>
#include <cmath>

namespace cwh {
namespace {

constexpr int pointsPerInch = 72;
constexpr double metresPerInch = 0.0254;
constexpr double pixelsPerPoint = point / dot;
/// A larger image is drawn at a lower resolution.
constexpr double mostPixels = 50e6;
constexpr double longestPixelSide = 30'000;

QString plainTitle(const Puzzle& puzzle) {
    return QString::fromStdString(plainFromMarkup(puzzle.about.title));
}

void writePdf(const Puzzle& puzzle, const PrintOptions& options, QIODevice& file) {
    QPdfWriter writer(&file);
    writer.setTitle(plainTitle(puzzle));
    writer.setCreator("Crossword Helper");
    writer.setPageLayout({pageSizeOf(options.paper), QPageLayout::Portrait, {}});
    printPuzzle(puzzle, options, writer);
}

void writePng(const Puzzle& puzzle, const PrintOptions& options, QIODevice& file) {
    const Page page = layOutPicture(puzzle, options);
    const QSizeF size = page.size / point;
    const double scale = std::min({pixelsPerPoint, std::sqrt(mostPixels / (size.width() * size.height())),
                                   longestPixelSide / size.height()});
    QImage image((size * scale).toSize(), QImage::Format_RGB32);
    if (image.isNull())
        fail("the picture is too large to draw");
    image.fill(Qt::white);
    {
        QPainter painter(&image);
        paintPage(painter, page, size.width() * scale, puzzle, options);
    }
    image.setDotsPerMeterX(qRound(scale * pointsPerInch / metresPerInch));
    image.setDotsPerMeterY(image.dotsPerMeterX());
    if (!image.save(&file, "PNG"))
        fail("the picture could not be encoded");
}

/// Early versions of Qt 6 do not escape the title. Patch releases differ, so this tests the library.
bool svgEscapesItsTitle() {
    QBuffer probe;
    QSvgGenerator generator;
    generator.setOutputDevice(&probe);
    generator.setTitle("&");
    QPainter(&generator).end();
    return probe.data().contains("&amp;");
}

void writeSvg(const Puzzle& puzzle, const PrintOptions& options, QIODevice& file) {
    const Page page = layOutPicture(puzzle, options);
    QSvgGenerator generator;
    generator.setOutputDevice(&file);
    generator.setTitle(svgEscapesItsTitle() ? plainTitle(puzzle) : plainTitle(puzzle).toHtmlEscaped());
    generator.setDescription("A crossword");
    generator.setResolution(pointsPerInch);
    generator.setSize((page.size / point).toSize());
    generator.setViewBox(QRectF({}, page.size));
    QPainter painter(&generator);
    painter.fillRect(generator.viewBoxF(), Qt::white);
    paintPage(painter, page, page.size.width(), puzzle, options);
}

} // namespace

QString extensionOf(Medium medium) {
    return QStringList{"pdf", "png", "svg"}.at(static_cast<int>(medium));
}

std::optional<Medium> mediumForName(const QString& path) {
    for (const Medium medium : {Medium::Pdf, Medium::Png, Medium::Svg}) {
        if (QFileInfo(path).suffix().toLower() == extensionOf(medium))
            return medium;
    }
    return std::nullopt;
}

void requirePrintable(const Puzzle& puzzle, const PrintOptions& options) {
    if (hasAnyAnswer(puzzle.grid))
        return;
    const char* cause = puzzle.lock ? "its answers are locked" : "it has no answers";
    if (options.show == Show::Solved)
        fail("the puzzle cannot be shown solved: {}", cause);
    if (options.layout == PageLayout::Manuscript)
        fail("the puzzle cannot be made a manuscript: {}", cause);
    if (options.wordBank)
        fail("the puzzle cannot have a word bank: {}", cause);
}

std::vector<Page> layOutFor(Medium medium, const Puzzle& puzzle, const PrintOptions& options) {
    if (medium == Medium::Pdf)
        return layOutPages(puzzle, options, pageSizeOf(options.paper).sizePoints());
    return {layOutPicture(puzzle, options)};
}

void paintPage(QPainter& painter, const Page& page, double width, const Puzzle& puzzle,
               const PrintOptions& options) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(width / page.size.width(), width / page.size.width());
    painter.setPen(Qt::black);
    for (const TextLine& line : page.lines)
        line.paint(painter);
    for (const QRectF& rule : page.rules)
        painter.fillRect(rule, Qt::black);
    PrintOptions shown = options;
    if (page.showsAnswers)
        shown.show = Show::Solved;
    if (!page.grid.isEmpty())
        paintPaperGrid(painter, puzzle, page.grid, shown);
    painter.restore();
}

void printPuzzle(const Puzzle& puzzle, const PrintOptions& options, QPagedPaintDevice& device) {
    const std::vector<Page> pages = layOutPages(puzzle, options, device.pageLayout().fullRectPoints().size());
    const QPageRanges wanted = device.pageRanges();
    if (wanted.firstPage() > std::ssize(pages))
        fail("there is no page {}: the last is {}", wanted.firstPage(), pages.size());
    QPainter painter;
    if (!painter.begin(&device))
        fail("the printer did not accept the pages");
    for (int number = std::max(1, wanted.firstPage()), done = 0; number <= std::ssize(pages); ++number) {
        if (!wanted.isEmpty() && !wanted.contains(number))
            continue;
        if (done++ > 0)
            device.newPage();
        paintPage(painter, pages[number - 1], device.width(), puzzle, options);
    }
}

void exportDrawing(const Puzzle& puzzle, const PrintOptions& options, const QString& path) {
    const std::optional<Medium> medium = mediumForName(path);
    if (!medium)
        fail("{}: a drawing's name ends in .pdf, .png or .svg", path.toStdString());
    if (medium != Medium::Pdf && options.layout != PageLayout::Newspaper)
        fail("{}: a manuscript or a worksheet has pages, so its name ends in .pdf", path.toStdString());
    requirePrintable(puzzle, options);
    constexpr std::array writers{writePdf, writePng, writeSvg};
    QBuffer drawn;
    drawn.open(QIODevice::WriteOnly);
    writers.at(static_cast<std::size_t>(*medium))(puzzle, options, drawn);
    writeFile(path, drawn.data());
}

} // namespace cwh
