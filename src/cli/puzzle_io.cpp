#include "cli/puzzle_io.h"

#include "base/error.h"
#include "cli/console.h"
#include "formats/cautions.h"
#include "formats/text/grid.h"

#include <QFileInfo>

#include <algorithm>

namespace cwh::cli {
namespace {

LoadedPuzzle puzzleFromStandardInput() {
    const QByteArray bytes = readStandardInput();
    try {
        return readPuzzle(bytes);
    } catch (const Error& error) {
        fail("standard input: {}", error.what());
    }
}

LoadedPuzzle withWarningsShown(LoadedPuzzle loaded, std::string_view name) {
    for (const QString& warning : cautionsFor(loaded.puzzle) + loaded.warnings)
        warn(fmt::format("{}: {}", name, warning.toStdString()));
    return loaded;
}

} // namespace

LoadedPuzzle openPuzzle(const QString& path) {
    return withWarningsShown(loadPuzzle(path), path.toStdString());
}

LoadedPuzzle openPuzzleInput(const QString& path) {
    return path == u"-" ? withWarningsShown(puzzleFromStandardInput(), inputName(path)) : openPuzzle(path);
}

const Format& formatToWrite(const QString& path) {
    if (const Format* format = formatForName(path))
        return *format;
    if (QFileInfo(path).suffix().isEmpty())
        return formats().front();
    QStringList known;
    for (const Format& format : formats())
        known << QString(".") + format.extension;
    known.removeDuplicates();
    fail("{}: no format has this extension; use one of {} ('cwh convert' also draws .pdf, .png and .svg)",
         path.toStdString(), known.join(", ").toStdString());
}

QByteArray saveAndWarn(const Puzzle& puzzle, const QString& path, const Format& format) {
    QByteArray bytes = savePuzzle(puzzle, path, format);
    if (const QStringList lost = losses(puzzle, format); !lost.isEmpty())
        warn(fmt::format("{} does not hold {}", path.toStdString(), lost.join(", ").toStdString()));
    return bytes;
}

void requireGuessesKept(const Puzzle& puzzle, const QString& path, const Format& format,
                        std::string_view advice) {
    const auto keepsGuess = [](const Cell& was, const Cell& now) {
        // A text grid has one layer, where a guess stands in for a missing answer.
        return was.given || was.guess.empty() || now.guess == was.guess ||
               (was.answer.empty() && now.answer == was.guess);
    };
    if (!std::ranges::equal(puzzle.grid, readPuzzle(writePuzzle(puzzle, format)).puzzle.grid, keepsGuess))
        fail("{} was not saved: the {} format cannot hold these guesses; {}", path.toStdString(), format.id,
             advice);
}

void requireSavable(const QString& path) {
    const QFileInfo file(path);
    formatToWrite(path);
    if (file.fileName().isEmpty() || file.isDir())
        fail("-o takes the name of a file, not '{}'", path.toStdString());
    if (!QFileInfo(file.path()).isDir())
        fail("cannot write {}: there is no folder {}", path.toStdString(), file.path().toStdString());
    if (!QFileInfo(file.exists() ? path : file.path()).isWritable())
        fail("cannot write {}: permission denied", path.toStdString());
}

void requireNewFile(const QString& path) {
    if (QFileInfo::exists(path))
        fail("{} exists already; --force overwrites it", path.toStdString());
}

void exportPuzzle(const Puzzle& puzzle, const QString& path, bool force) {
    if (!force)
        requireNewFile(path);
    saveAndWarn(puzzle, path, formatToWrite(path));
}

void printBoard(const Grid& grid) {
    print(boardText(grid, Layer::Guesses));
}

} // namespace cwh::cli
