#include "model/included_puzzles.h"

#include "formats/puzzle_file.h"
#include "storage/locations.h"

#include <QDir>

namespace cwh {

QStringList includedNames() {
    return QStringList{sampleName} + QDir(dataFile("puzzles")).entryList({"*.ipuz"}, QDir::Files, QDir::Name);
}

Puzzle includedPuzzle(const QString& name) {
    return name == sampleName ? samplePuzzle() : loadPuzzle(dataFile("puzzles/" + name)).puzzle;
}

} // namespace cwh
