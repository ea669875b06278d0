#include "board/check.h"

#include "base/text.h"
#include "board/solving.h"

#include <algorithm>
#include <map>

namespace cwh {
namespace {

class BoardCheck {
public:
    BoardCheck(const Grid& grid, Layer layer, const WordOracle& anyWordFits)
        : grid_(grid), layer_(layer), anyWordFits_(anyWordFits), slotMap_(grid) {}

    std::vector<Fault> run() && {
        for (const Position at : grid_.positions())
            if (grid_.isOpen(at))
                checkCell(at);
        for (const Slot& slot : slotMap_.all()) {
            if (isFull(grid_, slot, layer_))
                checkFull(slot);
            else
                checkUnfinished(slot);
        }
        // Mistakes come before incomplete entries.
        std::ranges::stable_sort(faults_, {}, &Fault::kind);
        return std::move(faults_);
    }

private:
    /// A complete answer overrides the dictionary, since setters use words that are not in it.
    bool needsDictionary(const Slot& slot) const {
        return layer_ == Layer::Answers || !isFull(grid_, slot, Layer::Answers);
    }

    bool nothingFits(const Slot& slot) const {
        return needsDictionary(slot) && !anyWordFits_(slotPattern(grid_, slot, layer_));
    }

    void checkCell(Position at) {
        auto slot = slotMap_.slotAt(at, Direction::Across);
        if (!slot)
            slot = slotMap_.slotAt(at, Direction::Down);
        const Cell& cell = grid_[at];
        if (layer_ == Layer::Guesses && isWrong(cell))
            faults_.push_back({Fault::Kind::WrongLetter, slot, {at}, cell.guess});
        else if (!slot && cell.text(layer_).empty())
            faults_.push_back({Fault::Kind::Incomplete, slot, {at}});
    }

    void checkFull(const Slot& slot) {
        const std::string word = spell(grid_, slot, layer_);
        if (nothingFits(slot))
            faults_.push_back({Fault::Kind::NotAWord, slot, slot.cells(), word});
        const auto [first, isNew] = firstUse_.try_emplace(word, slot);
        if (!isNew && (needsDictionary(slot) || needsDictionary(first->second)))
            faults_.push_back({Fault::Kind::Repeat, slot, slot.cells(), word, first->second});
    }

    void checkUnfinished(const Slot& slot) {
        const std::string pattern = spell(grid_, slot, layer_);
        std::vector<Position> cells = slot.cells();
        if (nothingFits(slot)) {
            faults_.push_back({Fault::Kind::NothingFits, slot, cells, pattern});
            return;
        }
        std::erase_if(cells, [&](Position at) { return !grid_[at].text(layer_).empty(); });
        faults_.push_back({Fault::Kind::Incomplete, slot, cells, pattern});
    }

    const Grid& grid_;
    Layer layer_;
    const WordOracle& anyWordFits_;
    SlotMap slotMap_;
    std::map<std::string, Slot> firstUse_;
    std::vector<Fault> faults_;
};

} // namespace

bool checkWord(const Grid& grid, const Slot& slot, std::string_view word, const WordOracle& anyWordFits) {
    if (hasBlanks(word))
        return false;
    const std::string form = gridForm(word);
    if (isFull(grid, slot, Layer::Answers)) {
        const std::string answer = spell(grid, slot, Layer::Answers);
        return form == answer || word == answer;
    }

    const auto parts = spread(grid, slot, form, Layer::Guesses);
    if (!parts)
        return false;
    const bool agrees = std::ranges::all_of(slot.cells(), [&](Position at) {
        const std::string& known = grid[at].answerOrGuess();
        return known.empty() || known == (*parts)[slot.offsetOf(at)];
    });
    return agrees && anyWordFits(literalPattern(form));
}

std::vector<Fault> checkBoard(const Grid& grid, Layer layer, const WordOracle& anyWordFits) {
    return BoardCheck(grid, layer, anyWordFits).run();
}

} // namespace cwh
