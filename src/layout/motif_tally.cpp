#include "layout/motif_tally.h"

#include <algorithm>

namespace cwh {
namespace {

/// Sorted by position.
auto marksOfPicture(std::string_view picture, Direction rowsRun) {
    std::vector<std::pair<Position, char>> marks;
    Position lineStart;
    int offset = 0;
    for (const char mark : picture) {
        if (mark == '/') {
            lineStart = lineStart.moved(turned(rowsRun));
            offset = 0;
            continue;
        }
        if (mark != '?')
            marks.emplace_back(lineStart.moved(rowsRun, offset), mark);
        ++offset;
    }
    std::ranges::sort(marks);
    return marks;
}

} // namespace

MotifTally::MotifTally(const Grid& grid, std::vector<MotifRule> rules)
    : width_(grid.width()), height_(grid.height()), rules_(std::move(rules)), appearances_(rules_.size()) {
    for (const MotifRule& rule : rules_)
        for (const auto& [at, mark] : marksOfPicture(rule.picture, Direction::Across))
            margin_ = std::max({margin_, at.row, at.col});
    stride_ = width_ + margin_;
    for (int rule = 0; rule < std::ssize(rules_); ++rule) {
        const Marks upright = marksOfPicture(rules_[rule].picture, Direction::Across);
        const Marks transposed = marksOfPicture(rules_[rule].picture, Direction::Down);
        addMotif(rule, upright);
        if (transposed != upright && !rules_[rule].uprightOnly)
            addMotif(rule, transposed);
    }
    for (const Position at : grid.positions())
        if (!grid.isOpen(at))
            set(at, true);
}

void MotifTally::addMotif(int rule, const Marks& marks) {
    Motif motif{.rule = rule};
    for (const auto& [at, mark] : marks)
        (mark == '.' ? motif.openOffsets : motif.blockOffsets).push_back(at.row * stride_ + at.col);
    for (int row = -margin_; row < height_; ++row)
        for (int col = -margin_; col < width_; ++col) {
            const auto differing = std::ranges::count_if(marks, [&](const auto& mark) {
                return !fitsEmptyGrid({row + mark.first.row, col + mark.first.col}, mark.second);
            });
            motif.differences.push_back(static_cast<std::int16_t>(differing));
            appearances_[rule] += differing == 0 ? 1 : 0;
        }
    motifs_.push_back(std::move(motif));
}

bool MotifTally::fitsEmptyGrid(Position at, char mark) const {
    const bool inside = at.row >= 0 && at.row < height_ && at.col >= 0 && at.col < width_;
    return mark == (inside ? '.' : '#');
}

void MotifTally::set(Position at, bool block) {
    const int cell = indexOf(at);
    for (Motif& motif : motifs_) {
        int gained = 0;
        for (const int offset : block ? motif.blockOffsets : motif.openOffsets)
            gained += --motif.differences[cell - offset] == 0 ? 1 : 0;
        for (const int offset : block ? motif.openOffsets : motif.blockOffsets)
            gained -= motif.differences[cell - offset]++ == 0 ? 1 : 0;
        appearances_[motif.rule] += gained;
    }
}

float MotifTally::penalty() const {
    float total = 0;
    for (std::size_t index = 0; index < rules_.size(); ++index) {
        const MotifRule& rule = rules_[index];
        const int seen = appearances_[index];
        total += rule.penalty * static_cast<float>(std::max({0, rule.least - seen, seen - rule.most}));
    }
    return total;
}

} // namespace cwh
