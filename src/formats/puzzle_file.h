#pragma once

#include "board/puzzle.h"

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
    bool (*recognises)(const QByteArray& bytes);
    ReadResult (*read)(const QByteArray& bytes);
    QByteArray (*write)(const Puzzle& puzzle);
    /// Null if the format holds everything.
    QStringList (*lost)(const Puzzle& puzzle) = nullptr;
};

/// The native format, ipuz, comes first.
std::span<const Format> formats();
/// By extension, in any case; null if no format has it.
const Format* formatForName(const QString& path);
/// Null if no format has this id.
const Format* formatForId(std::string_view id);
/// What saving in this format would drop, as phrases: "the clues", "the title".
QStringList losses(const Puzzle& puzzle, const Format& format);

struct LoadedPuzzle : ReadResult {
    const Format* format = nullptr;
};

/// Tells the format by content. Like the two below, it throws Error.
LoadedPuzzle readPuzzle(const QByteArray& bytes);
LoadedPuzzle loadPuzzle(const QString& path);
/// All or nothing: on failure the file is as it was.
void savePuzzle(const Puzzle& puzzle, const QString& path, const Format& format);

} // namespace cwh
