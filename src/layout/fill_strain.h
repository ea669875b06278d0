#pragma once

#include "layout/word_odds.h"

namespace cwh {

/// Estimates how hard a grid is to fill, and keeps that up to date as blocks move.
///
/// The expected number of fills is the product of each entry's number of words and each crossing's chance of
/// agreeing. Its logarithm divides among the empty cells as their *slack*. One hopeless corner spoils a
/// grid, so the strain grows with the square of each cell's lack of slack.
class FillStrain {
public:
    /// The grid's complete entries are taken as given; any that a move completes must be words.
    FillStrain(const Grid& grid, WordOdds& odds);

    /// Turns open cells to blocks and blocks to open cells. None may hold a letter.
    void toggle(std::span<const Position> cells);
    /// Takes back the last toggle().
    void undo(std::span<const Position> cells);

    float total() const { return total_; }
    /// Whether some entry has no word.
    bool hasDeadEntry() const;

private:
    /// A cell as a part of its entry in one direction.
    struct Part {
        /// Null if the cell is in no entry that a fill would choose.
        const WordOdds::Outlook* outlook = nullptr;
        /// Which of the entry's blanks it is; negative if it holds a letter.
        int blank = -1;
        bool isFirst = false;

        bool needsLetter() const { return outlook && blank >= 0; }
        bool isDead() const { return outlook && outlook->words == 0; }
        bool operator==(const Part&) const = default;
    };
    struct CellState {
        std::array<Part, 2> parts;
        float strain = 0;
    };

    bool isOpen(Position at) const { return grid_.contains(at) && open_[grid_.indexOf(at)]; }
    const std::string& patternAt(Position at, Direction direction) const {
        return patterns_[grid_.indexOf(at)][static_cast<int>(direction)];
    }
    void readAround(Position at, Direction direction);
    void readRun(Position start, int length, Direction direction);
    const WordOdds::Outlook*& knownOutlook(Position start, int length, Direction direction);
    const WordOdds::Outlook* outlookOf(Position start, int length, Direction direction);
    void setPart(Position at, Direction direction, Part part);
    void restrain();
    float slackOf(const CellState& cell) const;
    float strainOf(const CellState& cell) const;

    const Grid& grid_;
    WordOdds& odds_;
    std::vector<std::uint8_t> open_;
    std::vector<std::array<std::string, 2>> patterns_;
    /// By direction, first cell and length; null until needed.
    std::vector<const WordOdds::Outlook*> outlooks_;
    std::vector<CellState> cells_;
    float total_ = 0;
    /// What the last toggle changed, as it was before.
    std::vector<std::pair<int, CellState>> changed_;
    float totalBefore_ = 0;
};

} // namespace cwh
