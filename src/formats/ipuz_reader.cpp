#include "formats/ipuz.h"

#include "base/error.h"
#include "base/text.h"
#include "board/markup.h"
#include "formats/files.h"
#include "formats/json.h"

#include <QJsonArray>
#include <QMap>

namespace cwh {
namespace {

constexpr std::string_view jsonpOpening = "ipuz(";

/// Old files wrap the JSON as `ipuz({...});`.
std::string withoutJsonp(std::string text) {
    if (!trimmed(text).starts_with(jsonpOpening))
        return text;
    text.replace(text.find(jsonpOpening), jsonpOpening.size(), "");
    if (const auto last = text.find_last_not_of("; \t\n"); last != std::string::npos && text[last] == ')')
        text.resize(last);
    return text;
}

void requireCrossword(const QJsonValue& kind) {
    const QJsonArray kinds = kind.isString() ? QJsonArray{kind} : kind.toArray();
    if (kinds.isEmpty())
        fail("this JSON is not an ipuz puzzle: it has no \"kind\"");
    for (const QJsonValue uri : kinds)
        if (uri.toString().contains("ipuz.org/crossword", Qt::CaseInsensitive))
            return;
    fail("this ipuz puzzle is not a crossword: its kind is {:.80}", kinds.first().toString().toStdString());
}

Grid blankGrid(const QJsonValue& dimensions) {
    const auto width = parseInt(scalarText(dimensions["width"]).toStdString());
    const auto height = parseInt(scalarText(dimensions["height"]).toStdString());
    if (!width || !height)
        fail("\"dimensions\" must give the width and height as whole numbers");
    return {*width, *height};
}

std::string markupOf(const QJsonValue& html) {
    return markupFromHtml(scalarText(html).toStdString());
}

/// From "Across" or "Across:Label".
std::optional<Direction> directionNamed(const QString& name) {
    for (const Direction direction : {Direction::Across, Direction::Down})
        if (gridForm(name.section(':', 0, 0).toStdString()) == gridForm(directionName(direction)))
            return direction;
    return std::nullopt;
}

/// The main value of a cell of `solution` or `saved`.
QString mainValue(const QJsonValue& cell) {
    if (cell.isArray())
        return mainValue(cell[0]);
    if (!cell.isObject())
        return scalarText(cell);
    for (const char* key : {"value", "Across", "Down"})
        if (!cell[key].isUndefined())
            return mainValue(cell[key]);
    return {};
}

class IpuzReader {
public:
    explicit IpuzReader(QJsonObject root) : root_(std::move(root)) {}

    ReadResult read() && {
        requireCrossword(root_["kind"]);
        puzzle_.grid = blankGrid(root_["dimensions"]);
        readMarkers();
        readGrid();
        readClues();
        readMetadata();
        readExtension();
        warnings_.removeDuplicates();
        return {std::move(puzzle_), warnings_};
    }

private:
    void readMarkers() {
        if (root_.contains(u"block"))
            markers_.block = scalarText(root_["block"]);
        if (root_.contains(u"empty"))
            markers_.empty = scalarText(root_["empty"]);
    }

    /// A field's cells, row by row. Throws unless it has the grid's shape.
    std::vector<QJsonValue> cellsOf(const char* field) const {
        const Grid& grid = puzzle_.grid;
        const QJsonArray rows = root_[field].toArray();
        if (rows.size() != grid.height())
            fail("\"{}\" has {} rows, but the height is {}", field, rows.size(), grid.height());
        std::vector<QJsonValue> cells;
        for (int row = 0; row < grid.height(); ++row) {
            const QJsonArray values = rows[row].toArray();
            if (values.size() != grid.width())
                fail("row {} of \"{}\" has {} cells, but the width is {}", row, field, values.size(),
                     grid.width());
            cells.insert(cells.end(), values.begin(), values.end());
        }
        return cells;
    }

    /// As cellsOf(), for a field that the puzzle can do without: all null if it is absent or misshapen.
    std::vector<QJsonValue> optionalCellsOf(const char* field) {
        try {
            if (!root_[field].toArray().isEmpty())
                return cellsOf(field);
        } catch (const Error& error) {
            warnings_ << QString("%1, so it is left out").arg(error.what());
        }
        return std::vector<QJsonValue>(puzzle_.grid.width() * puzzle_.grid.height());
    }

    std::string lettersOf(const QJsonValue& cell) const {
        const QString text = mainValue(cell);
        return text == markers_.empty || text == markers_.block ? "" : cellForm(text.toStdString());
    }

    void readGrid() {
        Grid& grid = puzzle_.grid;
        const auto shape = cellsOf("puzzle");
        const auto solution = optionalCellsOf("solution");
        const auto saved = optionalCellsOf("saved");
        bool hidesBlocks = false;
        for (const Position at : grid.positions()) {
            const int index = grid.indexOf(at);
            const QJsonValue label = shape[index].isObject() ? shape[index]["cell"] : shape[index];
            if (label.isNull()) {
                grid[at].kind = CellKind::Void;
            } else if (scalarText(label) == markers_.block) {
                grid[at].kind = CellKind::Block;
            } else if (mainValue(solution[index]) == markers_.block) {
                grid[at].kind = CellKind::Block;
                hidesBlocks = true;
            } else {
                readLetters(at, shape[index]["value"], solution[index], saved[index]);
                noteLabel(at, scalarText(label));
            }
            noteBars(shape[index]["style"]);
        }
        // The labels of a diagramless puzzle are dummies.
        if (hidesBlocks)
            labels_.clear();
    }

    void readLetters(Position at, const QJsonValue& given, const QJsonValue& answer,
                     const QJsonValue& guess) {
        Cell& cell = puzzle_.grid[at];
        cell.answer = lettersOf(answer);
        cell.guess = lettersOf(guess);
        const std::string shown = lettersOf(given);
        if (shown.empty())
            return;
        if (cell.answer.empty())
            cell.answer = shown;
        cell.given = cell.answer == shown;
        if (!cell.given)
            warnings_ << QString("the given letter at %1 contradicts the solution, so it is left out")
                             .arg(at.name().c_str());
    }

    void noteLabel(Position at, const QString& label) {
        if (!label.isEmpty() && label != markers_.empty && !labels_.contains(label))
            labels_[label] = at;
    }

    void noteBars(const QJsonValue& style) {
        const QJsonValue resolved = style.isString() ? root_["styles"][style.toString()] : style;
        if (!resolved["barred"].toString().isEmpty())
            warnings_ << "the bars between cells are left out, so entries may run together";
    }

    void readClues() {
        const SlotMap slotMap(puzzle_.grid);
        if (labels_.isEmpty())
            for (const Slot& slot : slotMap.all())
                labels_[QString::number(slot.number)] = slot.start;
        const QJsonObject lists = root_["clues"].toObject();
        for (auto list = lists.begin(); list != lists.end(); ++list) {
            if (const auto direction = directionNamed(list.key()))
                readClueList(list->toArray(), *direction, slotMap);
            else if (!list->toArray().isEmpty())
                warnings_ << QString("the clues under \"%1\" are left out").arg(list.key());
        }
    }

    void readClueList(const QJsonArray& list, Direction direction, const SlotMap& slotMap) {
        std::vector<Slot> inOrder = slotMap.all();
        std::erase_if(inOrder, [&](const Slot& slot) { return slot.direction != direction; });
        int strays = 0;
        for (int index = 0; index < list.size(); ++index) {
            const auto [number, text] = numberAndText(list[index]);
            std::optional<Slot> slot;
            // "2-3" names an entry by its first and last cells.
            const QString start = labels_.contains(number) ? number : number.section('-', 0, 0);
            if (const auto label = labels_.constFind(start); label != labels_.cend())
                slot = slotMap.find({direction, *label});
            else if (number.isEmpty() && index < std::ssize(inOrder))
                slot = inOrder[index];
            if (!text.empty() && !(slot && puzzle_.clues.try_emplace(slot->key(), Clue{text}).second))
                ++strays;
        }
        if (strays > 0)
            warnings_ << QString("%1 clues that belong to no entry are left out: %2")
                             .arg(directionName(direction).c_str())
                             .arg(strays);
    }

    static std::pair<QString, std::string> numberAndText(const QJsonValue& clue) {
        if (clue.isArray())
            return {scalarText(clue[0]), markupOf(clue[1])};
        if (clue.isObject())
            return {scalarText(clue["number"].isUndefined() ? clue["numbers"][0] : clue["number"]),
                    markupOf(clue["clue"])};
        return {{}, markupOf(clue)};
    }

    void readMetadata() {
        for (const auto& [name, member] : ipuz::htmlFields)
            puzzle_.about.*member = markupOf(root_[name]);
        puzzle_.about.copyright = markupFromPlain(scalarText(root_["copyright"]).toStdString());
    }

    /// The standard fields win, since another program may have edited them.
    void readExtension() {
        const QJsonValue extension = root_[ipuz::extensionField];
        if (extension["version"].toInt() > ipuz::extensionVersion) {
            warnings_ << "a newer version of Crossword Helper wrote this file; its extras are left out";
            return;
        }
        for (const QJsonValue spare : extension["spareClues"].toArray())
            if (const auto direction = directionNamed(spare["direction"].toString()))
                puzzle_.clues.try_emplace({*direction, {spare["row"].toInt(), spare["col"].toInt()}},
                                          Clue{markupOf(spare["clue"])});
        const std::string copyright = markupOf(extension["copyright"]);
        if (plainFromMarkup(copyright) == plainFromMarkup(puzzle_.about.copyright))
            puzzle_.about.copyright = copyright;
    }

    const QJsonObject root_;
    ipuz::Markers markers_;
    /// Where each of the file's own numbers stands.
    QMap<QString, Position> labels_;
    Puzzle puzzle_;
    QStringList warnings_;
};

} // namespace

bool recognisesIpuz(const QByteArray& bytes) {
    const std::string text = decodeText(viewOf(bytes));
    return trimmed(text).starts_with('{') || trimmed(text).starts_with(jsonpOpening);
}

ReadResult readIpuz(const QByteArray& bytes) {
    return IpuzReader(parseJsonObject(withoutJsonp(decodeText(viewOf(bytes))))).read();
}

} // namespace cwh
