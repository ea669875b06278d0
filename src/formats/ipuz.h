#pragma once

#include "formats/puzzle_file.h"

// ipuz, the native format: http://ipuz.org
namespace cwh {

bool recognisesIpuz(const QByteArray& bytes);
ReadResult readIpuz(const QByteArray& bytes);
QByteArray writeIpuz(const Puzzle& puzzle);

/// What the reader and the writer agree on.
namespace ipuz {

/// The field for what ipuz has no place for: an object with a `version` and, where needed,
/// - `spareClues`: clues that no entry shows, each with its `direction`, `row`, `col` and `clue`;
/// - `copyright`: the copyright with its markup, since the standard field is plain text.
inline constexpr QStringView extensionField = u"org.crosswordhelper:puzzle";
inline constexpr int extensionVersion = 1;

/// What stands for a block and for an empty cell.
struct Markers {
    QString block = "#";
    QString empty = "0";
};

/// The metadata that ipuz keeps as HTML.
inline constexpr std::array<std::pair<QStringView, std::string Metadata::*>, 3> htmlFields{{
    {u"title", &Metadata::title},
    {u"author", &Metadata::author},
    {u"notes", &Metadata::notes},
}};

} // namespace ipuz
} // namespace cwh
