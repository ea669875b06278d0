#include "formats/text/formats.h"

#include "base/text.h"
#include "formats/text/grid.h"

namespace cwh {
namespace {

bool recognisesBoard(const FileContent& file) {
    return looksLikeBoard(file.text);
}

/// Accepts any other text, so that a malformed grid gets an error with a line number.
bool recognisesPlain(const FileContent& file) {
    return !looksBinary(file.text) && !looksLikeBoard(file.text);
}

ReadResult readTextGrid(const FileContent& file) {
    return {.puzzle = {.grid = parseTextGrid(file.text)}};
}

QByteArray writeBoard(const Puzzle& puzzle) {
    return QByteArray::fromStdString(boardText(flattened(puzzle.grid), Layer::Answers));
}

QByteArray writePlain(const Puzzle& puzzle) {
    return QByteArray::fromStdString(plainText(flattened(puzzle.grid), Layer::Answers));
}

} // namespace

Format plainFormat() {
    return {"plain", "Plain text grid", "txt", recognisesPlain, readTextGrid, writePlain};
}

Format boardFormat() {
    return {"board", "Bracketed text board", "txt", recognisesBoard, readTextGrid, writeBoard};
}

} // namespace cwh
