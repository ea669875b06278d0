#pragma once

#include "board/slots.h"

#include <string_view>

namespace cwh {

/// One cell of an answer, and the direction in which the answer passes through it.
struct Step {
    Position at;
    Direction direction = Direction::Across;
    bool operator==(const Step&) const = default;
};

/// The path of cells that one clue answers: a slot, or several linked ones. links.h finds it in a puzzle.
class Answer {
public:
    /// Implicit, since most answers are one slot.
    Answer(const Slot& slot) : parts_{slot}, label_(slot.label()) {}
    /// There must be at least one part.
    Answer(std::vector<Slot> parts, std::string label) : parts_(std::move(parts)), label_(std::move(label)) {}

    const std::vector<Slot>& parts() const { return parts_; }
    /// The slot that has the clue.
    const Slot& head() const { return parts_.front(); }
    bool isLinked() const { return parts_.size() > 1; }
    bool hasPart(const Slot& slot) const;
    int length() const;
    /// In reading order. Where two parts cross, the cell comes twice.
    std::vector<Step> steps() const;
    std::vector<Position> cells() const;
    bool contains(Position at) const;
    /// The index in cells() at which a cell of the answer first comes.
    int offsetOf(Position at) const;
    /// "2", or "1/5".
    const std::string& label() const { return label_; }
    /// "1/5 Across".
    std::string name() const;
    bool operator==(const Answer&) const = default;

private:
    std::vector<Slot> parts_;
    std::string label_;
};

/// Whether every cell has text on this layer.
bool isFull(const Grid& grid, const Answer& answer, Layer layer);
/// The cells' text in the grid form of the grid's language, with `?` for an empty cell: "?E??O".
std::string spell(const Grid& grid, const Answer& answer, Layer layer);
/// As spell(), but safe to parse as a pattern: a digit is written `[2]`, any other symbol `?`.
std::string slotPattern(const Grid& grid, const Answer& answer, Layer layer);
/// Converts the result of spell() to a pattern, as slotPattern() does.
std::string literalPattern(std::string_view spelling);

/// Splits a word into the written text of each cell; none if its length is wrong. A rebus on the layer, or
/// failing that in the answers, takes as many letters as it already has.
std::optional<std::vector<std::string>> spread(const Grid& grid, const Answer& answer, std::string_view word,
                                               Layer layer);
/// A word's letters, one for each cell: as written, except that one such as ß is spelt out.
std::vector<std::string> cellLetters(std::string_view word, const Language& language);
/// Whether text holds `?`, `*` or `_`, and so is a pattern rather than a word.
bool hasBlanks(std::string_view text);

/// Each cell's answer as the setter wrote it; empty if it has none or is outside the grid.
std::vector<std::string> answersAlong(const Grid& grid, const std::vector<Step>& steps);
/// The same as one word; empty unless every cell has an answer.
std::string writtenAnswer(const Grid& grid, const std::vector<Step>& steps);

} // namespace cwh
