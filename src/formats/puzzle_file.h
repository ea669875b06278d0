#pragma once

#include "board/puzzle.h"
#include "formats/file_content.h"

#include <QByteArray>
#include <QString>
#include <QStringList>

#include <span>

namespace cwh {

struct ReadResult {
    Puzzle puzzle;
    /// What was wrong with a file that could be opened all the same.
    QStringList warnings;
};

/// One row of the table of formats.
struct Format {
    /// "ipuz"; stable, since scripts may name it.
    const char* id;
    /// For file dialogs: "ipuz crossword".
    const char* name;
    /// Without the dot.
    const char* extension;
    bool (*recognises)(const FileContent& file);
    ReadResult (*read)(const FileContent& file);
    /// Takes what it does not understand from the puzzle's origin, if that is of this format. Leaves out what
    /// the format cannot hold, and throws if that is the grid itself. Call it through writePuzzle().
    QByteArray (*write)(const Puzzle& puzzle);
    /// Whether a file's bytes may be saved again as they are; null if they always may.
    bool (*isFitToCopy)(const QByteArray& bytes) = nullptr;
};

/// The native format, ipuz, comes first.
std::span<const Format> formats();
/// By extension, in any case; null if no format has it.
const Format* formatForName(const QString& path);
/// Null if no format has this id.
const Format* formatForId(std::string_view id);
/// What saving in this format would drop, as phrases: "the clues", "the title". It is found by
/// writing the puzzle and reading it back. Empty too if writing throws, since then nothing is saved.
QStringList losses(const Puzzle& puzzle, const Format& format);

struct LoadedPuzzle : ReadResult {
    const Format* format = nullptr;
};

/// Tells the format by content, and sets the puzzle's origin. Like those below, it throws Error.
LoadedPuzzle readPuzzle(const QByteArray& bytes);
LoadedPuzzle loadPuzzle(const QString& path);
/// A puzzle that is as it was read, in the format that it came in, gives the very bytes that it came from.
QByteArray writePuzzle(const Puzzle& puzzle, const Format& format);
/// All or nothing: on failure the file is as it was.
void savePuzzle(const Puzzle& puzzle, const QString& path, const Format& format);

} // namespace cwh
