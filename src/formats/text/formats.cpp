#include "formats/text/formats.h"

#include "base/text.h"
#include "formats/files.h"
#include "formats/text/grid.h"

namespace cwh {
namespace {

bool recognisesBoard(const QByteArray& bytes) {
    return looksLikeBoard(decodeText(viewOf(bytes)));
}

/// Any other text, so that a faulty grid is refused with its line.
bool recognisesPlain(const QByteArray& bytes) {
    const std::string text = decodeText(viewOf(bytes));
    return !looksBinary(text) && !looksLikeBoard(text);
}

ReadResult readTextGrid(const QByteArray& bytes) {
    return {.puzzle = {.grid = parseTextGrid(decodeText(viewOf(bytes)))}};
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
