#pragma once

#include "scan/page_reading.h"

#include <QString>

#include <functional>
#include <stop_token>

// Runs cwh-scan, the program that looks at pictures. These calls block, so the window makes them in a job.
namespace cwh {

/// What to look for.
enum class Subject : std::uint8_t {
    /// The grid and the words around it.
    Crossword,
    /// The words alone.
    Clues,
    SudokuGrid,
};

/// A PDF or an image, as stored.
struct PictureFile {
    /// For messages.
    QString name;
    QByteArray bytes;
};

/// How far into a PDF a grid is looked for, unless a page is named.
inline constexpr int mostPagesSearched = 10;

struct ScanRequest {
    Subject subject = Subject::Crossword;
    /// Counted from 1. By default, the first page that has a grid.
    std::optional<int> page;
    /// Quarter turns clockwise, made after the picture's own orientation tag is obeyed. By default,
    /// those that make a crossword's numbers upright.
    std::optional<int> turns;
    /// Where the user says that the grid is. A size of 0 by 0 is found from the lines.
    std::optional<GridFrame> frame;
    bool wantsWords = true;
    bool wantsPictures = false;
    bool operator==(const ScanRequest&) const = default;
};

struct ScanWatch {
    std::stop_token stop;
    /// From 0 to 1.
    std::function<void(double)> progress;
};

/// False if the build left scanning out.
bool canScan();
/// Whether the file starts as a PDF or a common kind of image does, or is named as one.
bool isPictureFile(const QString& path);
/// Throws if the file is unreadable or past the size limit.
PictureFile readPictureFile(const QString& path);

/// Empty if stopped. Throws, naming the file, if it is damaged, encrypted or past a limit. A page with no
/// grid is no error: its reading has none, and has only the words that need no OCR.
std::optional<PageReading> scanPage(const PictureFile& file, const ScanRequest& request,
                                    const ScanWatch& watch = {});

/// The grid's page first, then any neighbouring pages of a PDF that hold more of its clues. Empty if stopped.
std::vector<PageReading> scanCrossword(const PictureFile& file, const ScanRequest& request,
                                       const ScanWatch& watch = {});

} // namespace cwh
