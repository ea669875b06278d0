#pragma once

#include "model/picture_source.h"

#include <QImage>

namespace cwh {

/// One file as it was scanned, with its images decoded.
struct PictureScan {
    PictureFile file;
    ScanRequest request;
    /// The grid's page first.
    std::vector<PageReading> pages;
    /// The first page, on which frames are measured.
    QImage picture;
    /// Each page as its words are measured.
    std::vector<QImage> flattened;
    /// Where the grid was when the words were read.
    std::optional<GridFrame> wordsFrame;

    /// None if no grid was found.
    std::optional<GridFrame> frame() const;
};

// These block. They are empty if stopped, and throw as scanPage() does.

/// A crossword that proves to be a sudoku is read as one, and its request then says so.
std::optional<PictureScan> scanPicture(const PictureFile& file, ScanRequest request, const ScanWatch& watch);
/// Reads only the grid, if the words of the earlier scan still hold.
std::optional<PictureScan> rescanPicture(PictureScan scan, ScanRequest request, const ScanWatch& watch);

/// The first picture that has a grid comes first, and the others are read for clues. If none has a grid, it
/// gives only the first.
std::vector<PictureScan> scanForGrid(PictureSources pictures, Subject subject, const ScanWatch& watch);
std::vector<PictureScan> scanForClues(const PictureSources& pictures, const ScanWatch& watch);

} // namespace cwh
