#pragma once

#include "board/grid.h"
#include "cryptic/parse.h"

#include <QObject>

#include <map>

namespace cwh {

/// What a panel shows on a cell without changing the puzzle.
struct CellNote {
    /// A pale letter.
    QString ghost;
    /// The ghost replaces the cell's own letter, instead of showing only in an empty cell.
    bool covers = false;
    /// The ghost is only informative, not a suggestion, and is drawn fainter.
    bool faint = false;
    /// From 0 to 1, if the ghost is an estimate.
    std::optional<float> confidence;
    bool fault = false;
    /// Few words fit an entry through the cell.
    bool tight = false;
    /// Part of a conflict, or of its repair.
    bool lit = false;
    /// A pale block.
    bool block = false;
    /// Replaces the cell's number, where pale blocks would change it.
    std::optional<QString> label;
    QString tip;
    bool operator==(const CellNote&) const = default;
};

using CellNotes = std::map<Position, CellNote>;

/// Marks on the words of a clue. They show while that clue is selected.
struct MarkedClue {
    /// Plain text, with or without its enumeration.
    std::string text;
    /// In the text's order, without overlaps.
    std::vector<ClueMark> marks;
    bool operator==(const MarkedClue&) const = default;
};

inline MarkedClue markedClue(const Parse& parse) {
    return {parse.clue, marksOf(parse)};
}

/// Lets panels draw on the grid and the clue without depending on their views or on each other.
class Annotations : public QObject {
    Q_OBJECT

public:
    /// A later source's ghost hides an earlier one's.
    enum class Source : std::uint8_t { Outlook, Bans, Check, Beliefs, Fill, Alternative, Preview };

    void set(Source source, CellNotes notes);
    void clear(Source source) { set(source, {}); }
    /// All sources together.
    CellNotes merged() const;

    /// A later source's marks hide an earlier one's.
    enum class ClueSource : std::uint8_t { FirstMatch, Hint, Explanation, Match };

    void markClue(ClueSource source, MarkedClue clue);
    void clear(ClueSource source) { markClue(source, {}); }
    /// The marks for a clue in plain text, whatever its enumeration.
    std::vector<ClueMark> marksOn(std::string_view text) const;

signals:
    void changed();
    void clueMarksChanged();

private:
    std::map<Source, CellNotes> notes_;
    std::map<ClueSource, MarkedClue> clues_;
};

} // namespace cwh
