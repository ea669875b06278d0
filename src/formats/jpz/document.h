#pragma once

#include "formats/jpz/xml_tree.h"
#include "formats/puzzle_file.h"

// Declarations shared by the jpz reader and writer.
namespace cwh {

/// A clue element, and the reader's interpretation of it.
struct JpzClue {
    const XmlNode* list = nullptr;
    const XmlNode* clue = nullptr;
    /// The title of the list, as plain text.
    std::string heading;
    /// Null if the clue names no word.
    const XmlNode* word = nullptr;
    std::vector<Position> cells;
    /// None for a clue that belongs to no across or down entry.
    std::optional<Slot> slot;

    /// Whether it only points to another clue.
    bool isLink() const;
    Clue value() const;
    OtherClue asOther() const;
};

/// A puzzle with the elements that it came from, which point into the tree that was read.
struct JpzDocument : ReadResult {
    std::map<Position, const XmlNode*> cells;
    std::vector<JpzClue> clues;
};

/// The rectangular-puzzle element. Throws if there is none.
XmlNode& jpzPuzzleElement(XmlNode& root);
JpzDocument readJpzDocument(XmlNode& root);
std::vector<JpzClue> readJpzClues(const XmlNode& crossword, const Grid& grid);
/// What a cell shows in its corner: its label, its number or nothing.
QString jpzNumber(const Grid& grid, const SlotMap& entries, Position at);
QByteArray writeJpz(const Puzzle& puzzle);

} // namespace cwh
