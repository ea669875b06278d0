#include "formats/ipuz/parts.h"

#include <algorithm>

namespace cwh::ipuz {
namespace {

class ClueListWriter {
public:
    ClueListWriter(const Puzzle& puzzle, const Source& source, bool keepsLayout)
        : puzzle_(puzzle), source_(source), keepsLayout_(keepsLayout), slotMap_(puzzle.grid),
          hasLabels_(
              std::ranges::any_of(puzzle.grid, [](const Cell& cell) { return !cell.style.label.empty(); })) {}

    QJsonObject write() && {
        for (const QString& name : source_.root["clues"].toObject().keys())
            lists_[name] = {};
        for (const Slot& slot : slotMap_.all())
            addEntryClue(slot);
        const bool keepsOthers = puzzle_.otherClues == source_.puzzle.otherClues;
        for (std::size_t index = 0; index < puzzle_.otherClues.size(); ++index)
            if (keepsOthers)
                keepOtherClue(puzzle_.otherClues[index], source_.otherClues[index]);
            else
                addOtherClue(puzzle_.otherClues[index]);
        QJsonObject lists;
        for (const auto& [name, list] : lists_)
            lists[name] = list;
        return lists;
    }

private:
    /// The source's name for the list, such as "Across:Orizzontali", if it has one.
    QString listFor(Direction direction) const {
        for (const auto& [name, list] : lists_)
            if (directionNamed(name) == direction)
                return name;
        return QString::fromStdString(directionName(direction));
    }

    static QString listFor(const OtherClue& other) {
        return "Clues:" + QString::fromStdString(other.heading);
    }

    static void setClue(QJsonObject& json, const Clue& clue) {
        if (!json.contains(u"clue") || markupOf(json.value("clue")) != clue.text)
            json["clue"] = jsonString(clue.text);
        setOrRemove(json, u"enumeration", jsonString(clue.enumeration));
    }

    void addEntryClue(const Slot& slot) {
        const Clue& clue = puzzle_.clue(slot);
        const auto origin = source_.clues.find(slot.key());
        const bool isListed = origin != source_.clues.end();
        if (keepsLayout_ && clue == source_.puzzle.clue(slot)) {
            if (isListed)
                lists_[origin->second.list].append(origin->second.json);
            return;
        }
        QJsonObject json = isListed ? origin->second.json.toObject() : QJsonObject();
        setClue(json, clue);
        if (!keepsLayout_ || !json.contains(u"number"))
            place(json, slot);
        const bool isPair = json.size() == 2;
        lists_[isListed ? origin->second.list : listFor(slot.direction)].append(
            isPair ? QJsonValue(QJsonArray{json.value("number"), json.value("clue")}) : json);
    }

    void place(QJsonObject& json, const Slot& slot) const {
        if (!keepsLayout_)
            for (const char* numbering : {"numbers", "label", "continued", "references"})
                json.remove(numbering);
        json["number"] = labelAt(puzzle_.grid, slotMap_, slot.start);
        // Labels may repeat, and then only the cells tell the entries apart.
        if (hasLabels_ || json.contains(u"cells"))
            json["cells"] = writeCells(slot.cells(), source_.firstIndex);
    }

    void keepOtherClue(const OtherClue& other, const ClueSource& origin) {
        // In a changed grid, an unmatched across or down clue could be mistaken for an entry's clue.
        const bool mustMove = !keepsLayout_ && directionNamed(origin.list);
        lists_[mustMove ? listFor(other) : origin.list].append(origin.json);
    }

    void addOtherClue(const OtherClue& other) {
        QJsonObject json;
        setClue(json, other.clue);
        setOrRemove(json, u"number", jsonString(other.label));
        setOrRemove(json, u"cells", writeCells(other.cells, source_.firstIndex));
        lists_[listFor(other)].append(json);
    }

    const Puzzle& puzzle_;
    const Source& source_;
    const bool keepsLayout_;
    const SlotMap slotMap_;
    const bool hasLabels_;
    std::map<QString, QJsonArray> lists_;
};

} // namespace

QJsonArray writeCells(const std::vector<Position>& cells, int firstIndex) {
    QJsonArray list;
    for (const Position at : cells)
        list.append(QJsonArray{at.col + firstIndex, at.row + firstIndex});
    return list;
}

QJsonValue labelAt(const Grid& grid, const SlotMap& slotMap, Position at) {
    if (!grid[at].style.label.empty())
        return jsonString(grid[at].style.label);
    return slotMap.numberAt(at) > 0 ? QJsonValue(slotMap.numberAt(at)) : QJsonValue(QJsonValue::Undefined);
}

QJsonObject writeClues(const Puzzle& puzzle, const Source& source, bool keepsLayout) {
    return ClueListWriter(puzzle, source, keepsLayout).write();
}

} // namespace cwh::ipuz
