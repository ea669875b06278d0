#pragma once

#include "board/puzzle.h"

#include <QByteArray>
#include <QDateTime>
#include <QString>

namespace cwh {

enum class ItemKind : std::uint8_t { Puzzle, Collection };

/// How far the solver has got.
struct SolveState {
    /// Open cells with a letter, and all open cells; givens aside.
    int filled = 0;
    int cells = 0;
    int seconds = 0;
    bool solved = false;
    /// Invalid if never.
    QDateTime played;
};

struct LibraryItem {
    QString path;
    ItemKind kind = ItemKind::Puzzle;
    /// Plain text. A collection's title is its file's name; a puzzle may have none.
    QString title;
    QString author;
    /// "2009-03-14", "2009" or empty.
    QString date;
    /// 0 for a collection, and for a file that could not be read when the index was rebuilt.
    int width = 0;
    int height = 0;
    /// A byte a cell, row by row: '.' open, '#' block, ' ' void.
    QByteArray shape;
    int clues = 0;
    /// progressKey(); empty for a collection.
    QByteArray key;
    bool isMissing = false;
    /// What the ProgressStore keeps or, failing that, what the file itself holds.
    SolveState progress;
};

/// The row for a puzzle that need not be in the library, such as an included one.
LibraryItem itemOf(const Puzzle& puzzle, const QString& path);
/// The same, for a caller that has counted its answeredClues().
LibraryItem itemOf(const Puzzle& puzzle, const QString& path, int clues);
/// Of the puzzle's own guesses and timer. It is solved only if it has answers to show that.
SolveState solveStateOf(const Puzzle& puzzle);

} // namespace cwh
