// Matches the clues of a jpz to the grid's entries, by their word elements or else their numbers.
#include "formats/jpz/document.h"

#include "base/error.h"
#include "board/markup.h"

#include <algorithm>
#include <set>

namespace cwh {
namespace {

/// Limited because, with ranges, a few bytes can name a huge number of cells.
constexpr int maxJpzWordCells = 1'000'000;
constexpr int maxJpzHeadingLength = 200;

/// Expands "2-5", "5-2" or "3" to zero-based indexes; empty unless the range is within 1 to `side`.
std::vector<int> jpzRange(const QString& text, int side) {
    const qsizetype dash = text.indexOf('-');
    const int first = text.left(dash).toInt();
    const int last = text.mid(dash + 1).toInt();
    if (std::min(first, last) < 1 || std::max(first, last) > side)
        return {};
    std::vector<int> range{first - 1};
    while (range.back() != last - 1)
        range.push_back(range.back() + (first < last ? 1 : -1));
    return range;
}

QString jpzListTitle(const XmlNode& list) {
    return QString::fromStdString(plainFromMarkup(markupOf(list.child(u"title"))))
        .trimmed()
        .left(maxJpzHeadingLength);
}

std::optional<Direction> jpzTitleDirection(const XmlNode& list) {
    const QString title = jpzListTitle(list).toLower();
    if (title == "across")
        return Direction::Across;
    return title == "down" ? std::optional(Direction::Down) : std::nullopt;
}

class JpzClueReader {
public:
    JpzClueReader(const XmlNode& crossword, const Grid& grid) : grid_(grid), entries_(grid) {
        for (const XmlNode* word : crossword.all(u"word"))
            words_.emplace(word->attribute(u"id"), word);
        for (const Slot& slot : entries_.all())
            numbered_.emplace(std::pair(slot.direction, jpzNumber(grid, entries_, slot.start)), slot);
        for (const XmlNode* list : crossword.all(u"clues"))
            if (const auto direction = jpzTitleDirection(*list))
                titled_.insert(*direction);
    }

    void readList(const XmlNode& list, std::vector<JpzClue>& clues) {
        const auto titled = jpzTitleDirection(list);
        const std::string heading = jpzListTitle(list).toStdString();
        for (const XmlNode* element : list.all(u"clue")) {
            JpzClue clue{.list = &list, .clue = element, .heading = heading};
            if (const auto word = words_.find(element->attribute(u"word")); word != words_.end()) {
                clue.word = word->second;
                clue.cells = cellsOf(*clue.word);
            }
            clue.slot = titled ? slotIn(*titled, clue) : slotAlongWord(clue);
            if (clue.slot && !taken_.insert(clue.slot->key()).second)
                clue.slot.reset();
            clues.push_back(std::move(clue));
        }
    }

private:
    std::vector<Position> cellsOf(const XmlNode& word) {
        std::vector<const XmlNode*> parts = word.all(u"cells");
        parts.insert(parts.begin(), &word);
        std::vector<Position> cells;
        for (const XmlNode* part : parts) {
            const std::vector<int> cols = jpzRange(part->attribute(u"x"), grid_.width());
            const std::vector<int> rows = jpzRange(part->attribute(u"y"), grid_.height());
            cellCount_ += std::max<std::size_t>(rows.size() * cols.size(), 1);
            if (cellCount_ > maxJpzWordCells)
                fail("line {}: the words cover more cells than the limit of {}", word.line, maxJpzWordCells);
            for (const int row : rows)
                for (const int col : cols)
                    cells.push_back({row, col});
        }
        return cells;
    }

    /// A link has the word of the clue that it points to, so only its number identifies its own slot.
    std::optional<Slot> slotIn(Direction direction, const JpzClue& clue) const {
        if (!clue.cells.empty() && !clue.isLink())
            return entries_.find({direction, clue.cells.front()});
        const auto found = numbered_.find({direction, clue.clue->attribute(u"number")});
        return found == numbered_.end() ? std::nullopt : std::optional(found->second);
    }

    /// Infers the direction from the word's cells, unless a list's title already claims that direction.
    std::optional<Slot> slotAlongWord(const JpzClue& clue) const {
        for (const Direction direction : {Direction::Across, Direction::Down})
            if (!titled_.contains(direction) && clue.cells.size() > 1 &&
                clue.cells[1] == clue.cells[0].moved(direction))
                return slotIn(direction, clue);
        return std::nullopt;
    }

    const Grid& grid_;
    SlotMap entries_;
    std::map<QString, const XmlNode*> words_;
    std::map<std::pair<Direction, QString>, Slot> numbered_;
    std::set<Direction> titled_;
    std::set<SlotKey> taken_;
    std::size_t cellCount_ = 0;
};

} // namespace

bool JpzClue::isLink() const {
    const QString link = clue->attribute(u"is-link");
    return !link.isEmpty() && link != "false" && link != "0";
}

Clue JpzClue::value() const {
    return {markupOf(*clue), clue->attribute(u"format").toStdString()};
}

OtherClue JpzClue::asOther() const {
    return {heading, clue->attribute(u"number").toStdString(), value(), cells};
}

std::vector<JpzClue> readJpzClues(const XmlNode& crossword, const Grid& grid) {
    JpzClueReader reader(crossword, grid);
    std::vector<JpzClue> clues;
    for (const XmlNode* list : crossword.all(u"clues"))
        reader.readList(*list, clues);
    return clues;
}

} // namespace cwh
