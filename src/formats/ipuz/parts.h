#pragma once

#include "board/markup.h"
#include "board/puzzle.h"
#include "formats/json.h"

#include <QJsonArray>
#include <QStringList>

// What the ipuz_*.cpp files share.
namespace cwh::ipuz {

/// The field for what ipuz has no place for; docs/formats.md describes it.
inline constexpr QStringView extensionField = u"org.crosswordhelper:puzzle";
inline constexpr int extensionVersion = 1;

/// All are HTML but the copyright.
inline constexpr std::array<std::pair<QStringView, std::string Metadata::*>, 4> metadataFields{{
    {u"title", &Metadata::title},
    {u"author", &Metadata::author},
    {u"copyright", &Metadata::copyright},
    {u"notes", &Metadata::notes},
}};

/// What stands for a block and for an empty cell.
struct Markers {
    QString block = "#";
    QString empty = "0";
    bool operator==(const Markers&) const = default;
};

/// A clue as it stands in a file.
struct ClueSource {
    QString list;
    QJsonValue json;
};

/// A file, what its standard fields say, and where they say it. The root is empty if there is no file.
struct Source {
    QJsonObject root;
    Puzzle puzzle;
    QStringList warnings;
    Markers markers;
    /// The number of the first row and column in a clue's `cells`.
    int firstIndex = 1;
    std::map<SlotKey, ClueSource> clues;
    /// In the order of Puzzle::otherClues.
    std::vector<ClueSource> otherClues;
};

/// Where each of a file's own numbers stands.
using Labels = std::map<QString, Position>;

Source readStandardFields(const QJsonObject& root);
/// Needs the source's grid.
void readClues(Source& source, const Labels& labels);
void readExtension(Source& source);

/// The source's JSON, changed only where the puzzle differs from it.
QJsonObject writeStandardFields(const Puzzle& puzzle, const Source& source);
/// `keepsLayout`: the grid has the source's entries and numbers, so its references to them still hold.
QJsonObject writeClues(const Puzzle& puzzle, const Source& source, bool keepsLayout);
/// Removes the checksum and the extensions that the changes since `original` have made untrue.
void dropOutdated(QJsonObject& root, const QJsonObject& original);
/// Adds whatever of the puzzle the standard fields do not give back.
void writeExtension(QJsonObject& root, const Puzzle& puzzle);

/// From "Across" or "Across:Label".
std::optional<Direction> directionNamed(const QString& name);
/// A list of `[column, row]`.
std::vector<Position> readCells(const QJsonValue& cells, int firstIndex);
QJsonArray writeCells(const std::vector<Position>& cells, int firstIndex);
/// What a cell shows in its corner; undefined if nothing.
QJsonValue labelAt(const Grid& grid, const SlotMap& slotMap, Position at);

inline std::string markupOf(const QJsonValue& html) {
    return markupFromHtml(textOf(html));
}

/// A style is an object, or the name of one.
inline QJsonObject resolvedStyle(const QJsonObject& root, const QJsonValue& style) {
    return (style.isString() ? root["styles"][style.toString()] : style).toObject();
}

} // namespace cwh::ipuz
