#include "layout/fill_strain.h"

#include "board/statistics.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace cwh {
namespace {

constexpr float easySlack = 1.0F;
constexpr float strainWeight = 0.3F;
constexpr float worstSlack = -2;
constexpr float strainOfDeadEntry = 6;

/// Marks a given entry, whether or not the list has it.
const WordOdds::Outlook givenEntry{.words = 1};

} // namespace

FillStrain::FillStrain(const Grid& grid, WordOdds& odds)
    : grid_(grid), odds_(odds), cells_(static_cast<std::size_t>(grid.width()) * grid.height()) {
    outlooks_.resize(2 * cells_.size() * std::max(grid.width(), grid.height()));
    for (const Position at : grid.positions()) {
        open_.push_back(grid.isOpen(at) ? 1 : 0);
        patterns_.push_back(
            {odds.patternOf(grid, at, Direction::Across), odds.patternOf(grid, at, Direction::Down)});
    }
    const SlotMap map(grid);
    for (const Slot& slot : map.all()) {
        if (isFull(grid, slot, Layer::Answers))
            knownOutlook(slot.start, slot.length, slot.direction) = &givenEntry;
        readRun(slot.start, slot.length, slot.direction);
    }
    restrain();
}

void FillStrain::toggle(std::span<const Position> cells) {
    changed_.clear();
    totalBefore_ = total_;
    for (const Position at : cells)
        open_[grid_.indexOf(at)] ^= 1;
    for (const Position at : cells)
        for (const Direction direction : {Direction::Across, Direction::Down}) {
            if (isOpen(at)) {
                readAround(at, direction);
                continue;
            }
            setPart(at, direction, {});
            readAround(at.moved(direction, -1), direction);
            readAround(at.moved(direction), direction);
        }
    restrain();
}

void FillStrain::undo(std::span<const Position> cells) {
    for (const Position at : cells)
        open_[grid_.indexOf(at)] ^= 1;
    for (; !changed_.empty(); changed_.pop_back())
        cells_[changed_.back().first] = changed_.back().second;
    total_ = totalBefore_;
}

bool FillStrain::hasDeadEntry() const {
    return std::ranges::any_of(
        cells_, [](const CellState& cell) { return cell.parts[0].isDead() || cell.parts[1].isDead(); });
}

void FillStrain::readAround(Position at, Direction direction) {
    if (!isOpen(at))
        return;
    while (isOpen(at.moved(direction, -1)))
        at = at.moved(direction, -1);
    int length = 1;
    while (isOpen(at.moved(direction, length)))
        ++length;
    readRun(at, length, direction);
}

void FillStrain::readRun(Position start, int length, Direction direction) {
    const WordOdds::Outlook* outlook =
        length < shortestGoodEntry ? nullptr : outlookOf(start, length, direction);
    int blanks = 0;
    for (int offset = 0; offset < length; ++offset) {
        const Position at = start.moved(direction, offset);
        const bool isBlank = patternAt(at, direction).front() == WordOdds::blank;
        setPart(at, direction, {outlook, isBlank ? blanks++ : -1, offset == 0});
    }
}

const WordOdds::Outlook*& FillStrain::knownOutlook(Position start, int length, Direction direction) {
    return outlooks_[(2 * (length - 1) + static_cast<int>(direction)) * cells_.size() + grid_.indexOf(start)];
}

const WordOdds::Outlook* FillStrain::outlookOf(Position start, int length, Direction direction) {
    const WordOdds::Outlook*& outlook = knownOutlook(start, length, direction);
    if (!outlook) {
        std::string pattern;
        for (int offset = 0; offset < length; ++offset)
            pattern += patternAt(start.moved(direction, offset), direction);
        outlook = &odds_.of(pattern);
    }
    return outlook;
}

void FillStrain::setPart(Position at, Direction direction, Part part) {
    const int index = grid_.indexOf(at);
    if (Part& held = cells_[index].parts[static_cast<int>(direction)]; held != part) {
        changed_.emplace_back(index, cells_[index]);
        held = part;
    }
}

void FillStrain::restrain() {
    for (const auto& [index, before] : changed_) {
        CellState& cell = cells_[index];
        const float strain = strainOf(cell);
        total_ += strain - std::exchange(cell.strain, strain);
    }
}

/// A cell that needs no letter counts as easy.
float FillStrain::slackOf(const CellState& cell) const {
    const auto& [across, down] = cell.parts;
    if (!across.needsLetter() && !down.needsLetter())
        return easySlack;
    if (across.isDead() || down.isDead())
        return worstSlack;
    if (!across.needsLetter() || !down.needsLetter())
        return (across.needsLetter() ? across : down).outlook->choicePerBlank;
    const int letters = odds_.letterCount();
    const auto chancesOf = [&](const Part& part) {
        return part.outlook->chances.begin() + std::ptrdiff_t{part.blank} * letters;
    };
    const int agreeing =
        std::inner_product(chancesOf(across), chancesOf(across) + letters, chancesOf(down), 1);
    const float agreement = static_cast<float>(agreeing) / WordOdds::certain / WordOdds::certain;
    return std::max(worstSlack,
                    across.outlook->choicePerBlank + down.outlook->choicePerBlank + std::log(agreement));
}

float FillStrain::strainOf(const CellState& cell) const {
    const float lack = std::max(0.0F, easySlack - slackOf(cell));
    float strain = strainWeight * lack * lack;
    for (const Part& part : cell.parts)
        strain += part.isFirst && part.isDead() ? strainOfDeadEntry : 0;
    return strain;
}

} // namespace cwh
