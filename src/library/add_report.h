#pragma once

#include <QString>

#include <vector>

namespace cwh {

struct SkippedFile {
    QString path;
    /// In English, without the path: "it is not a puzzle or a clue collection".
    QString reason;
};

struct AddReport {
    /// New or changed files, and their clues.
    int puzzles = 0;
    int collections = 0;
    int clues = 0;
    /// Files that the library had already, under this name or another.
    int known = 0;
    std::vector<SkippedFile> skipped;
    bool stopped = false;
    /// How many of the known files were found in a new place.
    int moved = 0;
    /// Collections that were added without their bad rows. The reason counts those, and names the first.
    std::vector<SkippedFile> flawed;
};

} // namespace cwh
