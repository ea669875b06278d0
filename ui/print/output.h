#pragma once

#include "print/layout.h"

class QPagedPaintDevice;

namespace cwh {

enum class Medium : std::uint8_t { Pdf, Png, Svg };

/// "pdf", "png" or "svg".
QString extensionOf(Medium medium);
/// By extension, in any case.
std::optional<Medium> mediumForName(const QString& path);

/// Throws if the options ask for answers, and the puzzle has none.
void requirePrintable(const Puzzle& puzzle, const PrintOptions& options);
/// What a file of this medium holds: sheets of paper, or one picture.
std::vector<Page> layOutFor(Medium medium, const Puzzle& puzzle, const PrintOptions& options);
/// Scales the page to `width`, in the painter's units.
void paintPage(QPainter& painter, const Page& page, double width, const Grid& grid,
               const PrintOptions& options);

/// Fills the device's own paper, whose origin must be its corner, with the pages in its range. Like the one
/// below, it throws Error and may run on any thread.
void printPuzzle(const Puzzle& puzzle, const PrintOptions& options, QPagedPaintDevice& device);
/// The medium goes by the name. All or nothing: on failure the file is as it was.
void exportDrawing(const Puzzle& puzzle, const PrintOptions& options, const QString& path);

} // namespace cwh
