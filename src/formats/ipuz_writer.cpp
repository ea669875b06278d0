#include "formats/ipuz.h"

#include "board/markup.h"
#include "formats/json.h"

#include <QJsonArray>

#include <algorithm>

namespace cwh {
namespace {

/// The usual marker or, if a cell holds that very text, one that none does.
QString unusedMarker(const Grid& grid, QString marker, QChar substitute) {
    const auto isUsed = [&](const std::string& text) {
        return std::ranges::any_of(
            grid, [&](const Cell& cell) { return cell.answer == text || cell.guess == text; });
    };
    for (int length = 1; isUsed(marker.toStdString()); ++length)
        marker = QString(length, substitute);
    return marker;
}

class IpuzWriter {
public:
    explicit IpuzWriter(const Puzzle& puzzle) : puzzle_(puzzle), grid_(puzzle.grid), slotMap_(grid_) {
        markers_ = {unusedMarker(grid_, markers_.block, '*'), unusedMarker(grid_, markers_.empty, ':')};
    }

    QJsonObject write() const {
        QJsonObject root{
            {"version", "http://ipuz.org/v2"},
            {"kind", QJsonArray{"http://ipuz.org/crossword#1"}},
            {"dimensions", QJsonObject{{"width", grid_.width()}, {"height", grid_.height()}}},
            {"block", markers_.block},
            {"empty", markers_.empty},
            {"puzzle", rows([&](Position at) { return puzzleCell(at); })},
            {"clues", clueLists()},
        };
        addLetters(root);
        addMetadata(root);
        addExtension(root);
        return root;
    }

private:
    template <typename OpenCell>
    QJsonArray rows(OpenCell openCell) const {
        QJsonArray all;
        for (int row = 0; row < grid_.height(); ++row) {
            QJsonArray cells;
            for (Position at{row, 0}; at.col < grid_.width(); ++at.col) {
                switch (grid_[at].kind) {
                case CellKind::Open: cells.append(openCell(at)); break;
                case CellKind::Block: cells.append(markers_.block); break;
                case CellKind::Void: cells.append(QJsonValue::Null); break;
                }
            }
            all.append(cells);
        }
        return all;
    }

    QJsonValue emptyCell() const {
        return markers_.empty == "0" ? QJsonValue(0) : QJsonValue(markers_.empty);
    }

    QJsonValue puzzleCell(Position at) const {
        const int number = slotMap_.numberAt(at);
        QJsonValue label = number > 0 ? number : emptyCell();
        if (!grid_[at].given)
            return label;
        return QJsonObject{{"cell", label}, {"value", QString::fromStdString(grid_[at].answer)}};
    }

    QJsonArray letterRows(std::string Cell::*letters) const {
        return rows([&](Position at) {
            const std::string& text = grid_[at].*letters;
            return text.empty() ? emptyCell() : QString::fromStdString(text);
        });
    }

    void addLetters(QJsonObject& root) const {
        // A few given letters are no solution: other programs would mark every guess wrong against them.
        const auto hasHiddenAnswer = [](const Cell& cell) { return !cell.given && !cell.answer.empty(); };
        const auto lacksAnswer = [](const Cell& cell) { return cell.isOpen() && cell.answer.empty(); };
        if (std::ranges::any_of(grid_, hasHiddenAnswer) || std::ranges::none_of(grid_, lacksAnswer))
            root["solution"] = letterRows(&Cell::answer);
        if (std::ranges::any_of(grid_, [](const Cell& cell) { return !cell.guess.empty(); }))
            root["saved"] = letterRows(&Cell::guess);
    }

    QJsonObject clueLists() const {
        QJsonObject lists;
        for (const Direction direction : {Direction::Across, Direction::Down}) {
            QJsonArray list;
            for (const Slot& slot : slotMap_.all())
                if (slot.direction == direction)
                    list.append(QJsonArray{slot.number, QString::fromStdString(puzzle_.clue(slot).text)});
            lists[QString::fromStdString(directionName(direction))] = list;
        }
        return lists;
    }

    void addMetadata(QJsonObject& root) const {
        const Metadata& about = puzzle_.about;
        for (const auto& [name, member] : ipuz::htmlFields)
            if (!(about.*member).empty())
                root[name] = QString::fromStdString(about.*member);
        if (!about.copyright.empty())
            root["copyright"] = QString::fromStdString(plainFromMarkup(about.copyright, '\n'));
    }

    QJsonArray spareClues() const {
        QJsonArray spare;
        for (const auto& [key, clue] : puzzle_.clues)
            if (!slotMap_.find(key) || clue.text.empty())
                spare.append(QJsonObject{{"direction", QString::fromStdString(directionName(key.direction))},
                                         {"row", key.start.row},
                                         {"col", key.start.col},
                                         {"clue", QString::fromStdString(clue.text)}});
        return spare;
    }

    void addExtension(QJsonObject& root) const {
        QJsonObject extension;
        if (const QJsonArray spare = spareClues(); !spare.isEmpty())
            extension["spareClues"] = spare;
        if (const std::string& copyright = puzzle_.about.copyright;
            markupFromPlain(plainFromMarkup(copyright, '\n')) != copyright)
            extension["copyright"] = QString::fromStdString(copyright);
        if (extension.isEmpty())
            return;
        extension["version"] = ipuz::extensionVersion;
        root[ipuz::extensionField] = extension;
        root["volatile"] = QJsonObject{{ipuz::extensionField.toString(), "*"}};
    }

    const Puzzle& puzzle_;
    const Grid& grid_;
    SlotMap slotMap_;
    ipuz::Markers markers_;
};

} // namespace

QByteArray writeIpuz(const Puzzle& puzzle) {
    return jsonText(IpuzWriter(puzzle).write());
}

} // namespace cwh
