#include "formats/ipuz/parts.h"

#include "formats/entry_index.h"

#include <algorithm>

namespace cwh::ipuz {
namespace {

/// The usual marker or, if a cell contains exactly that text, one that no cell contains.
QString unusedMarker(const Grid& grid, QString marker, QChar substitute, const QString& otherMarker) {
    const auto isUsed = [&](const std::string& text) {
        return std::ranges::any_of(grid, [&](const Cell& cell) {
            return cell.answer == text || cell.guess == text || cell.style.label == text ||
                   cell.downAnswer == text || std::ranges::count(cell.alternatives, text) > 0;
        });
    };
    for (int length = 1; marker == otherMarker || (!marker.isEmpty() && isUsed(marker.toStdString()));
         ++length)
        marker = QString(length, substitute);
    return marker;
}

Markers markersFor(const Grid& grid, const Markers& usual) {
    const QString block = unusedMarker(grid, usual.block, '*', usual.empty);
    return {block, unusedMarker(grid, usual.empty, ':', block)};
}

class IpuzWriter {
public:
    IpuzWriter(const Puzzle& puzzle, const Source& source)
        : puzzle_(puzzle), grid_(puzzle.grid), source_(source), entries_(grid_, puzzle.rightToLeft),
          markers_(markersFor(grid_, source.markers)), isNew_(source.root.isEmpty()),
          keepsLayout_(!isNew_ && haveSameLayout(grid_, source.puzzle.grid) &&
                       puzzle.rightToLeft == source.puzzle.rightToLeft),
          keepsCells_(keepsLayout_ && markers_ == source.markers), root_(source.root) {}

    QJsonObject write() && {
        addHeader();
        root_["puzzle"] = rows([&](Position at) { return puzzleCell(at); });
        addLetters();
        addClues();
        addMetadata();
        return root_;
    }

private:
    void addHeader() {
        if (!root_.contains(u"version"))
            root_["version"] = "http://ipuz.org/v2";
        if (isNew_ || puzzle_.diagramless != source_.puzzle.diagramless)
            root_["kind"] = kinds();
        if (!keepsLayout_) {
            QJsonObject dimensions = root_["dimensions"].toObject();
            dimensions["width"] = grid_.width();
            dimensions["height"] = grid_.height();
            root_["dimensions"] = dimensions;
        }
        if (isNew_ || markers_ != source_.markers) {
            root_["block"] = markers_.block;
            root_["empty"] = markers_.empty;
        }
    }

    QJsonArray kinds() const {
        QJsonArray all{puzzle_.diagramless ? "http://ipuz.org/crossword/diagramless#1"
                                           : "http://ipuz.org/crossword#1"};
        for (const QJsonValue kind : kindsOf(source_.root))
            if (!isDiagramlessKind(kind) && !all.contains(kind))
                all.append(kind);
        return all;
    }

    template <typename CellWriter>
    QJsonArray rows(CellWriter cellAt) const {
        QJsonArray all;
        for (int row = 0; row < grid_.height(); ++row) {
            QJsonArray cells;
            for (int col = 0; col < grid_.width(); ++col)
                cells.append(cellAt({row, col}));
            all.append(cells);
        }
        return all;
    }

    QJsonValue sourceJson(const char* field, Position at) const {
        return source_.root[field][at.row][at.col];
    }

    Cell sourceCell(Position at) const {
        return source_.puzzle.grid.contains(at) ? source_.puzzle.grid[at] : Cell();
    }

    /// The marker for a cell's kind, or else its content.
    QJsonValue marked(Position at, const QJsonValue& content) const {
        if (!grid_[at].isOpen())
            return grid_[at].kind == CellKind::Block ? QJsonValue(markers_.block) : QJsonValue();
        if (!mainValue(content).isEmpty())
            return content;
        return markers_.empty == "0" ? QJsonValue(0) : QJsonValue(markers_.empty);
    }

    QJsonValue puzzleCell(Position at) const {
        const QJsonValue old = sourceJson("puzzle", at);
        QJsonObject cell = old.isObject() ? old.toObject() : QJsonObject{{"cell", old}};
        if (!keepsCells_)
            cell["cell"] = marked(at, numberJson(entries_.numberAt(at)));
        const auto shown = [](const Cell& some) { return some.given ? some.answer : std::string(); };
        if (shown(grid_[at]) != shown(sourceCell(at)))
            setOrRemove(cell, u"value", jsonString(shown(grid_[at])));
        const QJsonObject oldStyle = resolvedStyle(source_.root, old["style"]);
        if (const QJsonObject style = restyled(at, oldStyle); style != oldStyle)
            setOrRemove(cell, u"style", style);
        return cell.size() == 1 && cell.contains(u"cell") && !old.isObject() ? cell.value("cell") : cell;
    }

    QJsonObject restyled(Position at, QJsonObject json) const {
        const CellStyle& style = grid_[at].style;
        const CellStyle old = sourceCell(at).style;
        if (style.circled != old.circled)
            setOrRemove(json, u"shapebg", style.circled ? "circle" : "");
        if (style.shade != old.shade) {
            const bool isDefault = style.shade == CellStyle::defaultShade;
            setOrRemove(json, u"highlight", isDefault);
            setOrRemove(json, u"color",
                        style.shade && !isDefault ? QString::asprintf("%06X", *style.shade) : QString());
        }
        if (!keepsLayout_)
            setOrRemove(json, u"barred", barredSides(at));
        return json;
    }

    /// Each bar is declared once, by the cell after it.
    QString barredSides(Position at) const {
        QString sides;
        if (at.row > 0 && grid_[at.moved(Direction::Down, -1)].style.barBelow)
            sides += 'T';
        if (at.col > 0 && grid_[at.moved(Direction::Across, -1)].style.barRight)
            sides += 'L';
        return sides;
    }

    using LetterWriter = QJsonValue (*)(const Cell&);

    QJsonValue letterCell(const char* field, LetterWriter letters, Position at) const {
        QJsonValue old = sourceJson(field, at);
        const Cell was = sourceCell(at);
        const Cell& cell = grid_[at];
        if (!old.isUndefined() && markers_ == source_.markers && cell.kind == was.kind &&
            letters(cell) == letters(was))
            return old;
        QJsonValue value = marked(at, letters(cell));
        if (!old.isObject())
            return value;
        QJsonObject json = old.toObject();
        const QJsonObject fields = value.isObject() ? value.toObject() : QJsonObject{{"value", value}};
        // Inserting an undefined value removes the field.
        for (const char* key : {"value", "Across", "Down"})
            json.insert(key, fields[key]);
        return json;
    }

    void addLetters() {
        const auto add = [&](const char* field, LetterWriter letters, bool isNeeded) {
            if (isNeeded || !source_.root[field].toArray().isEmpty())
                root_[field] = rows([&](Position at) { return letterCell(field, letters, at); });
        };
        // Givens alone are not a solution: other programs would check guesses against it and mark all wrong.
        const auto hasHiddenAnswer = [](const Cell& cell) { return !cell.given && !cell.answer.empty(); };
        const auto lacksAnswer = [](const Cell& cell) { return cell.isOpen() && cell.answer.empty(); };
        add("solution", answersJson,
            std::ranges::any_of(grid_, hasHiddenAnswer) || std::ranges::none_of(grid_, lacksAnswer));
        add(
            "saved", [](const Cell& cell) { return jsonString(cell.guess); },
            std::ranges::any_of(grid_, [](const Cell& cell) { return !cell.guess.empty(); }));
        if (!haveSameAnswers(grid_, source_.puzzle.grid))
            root_.remove("checksum");
    }

    bool cluesStateAnswers() const {
        const auto statesAnswer = [](const ClueSource& clue) { return !clue.json["answer"].isUndefined(); };
        return std::ranges::any_of(source_.otherClues, statesAnswer) ||
               std::ranges::any_of(source_.clues,
                                   [&](const auto& entry) { return statesAnswer(entry.second); });
    }

    void addClues() {
        const Puzzle& old = source_.puzzle;
        const auto isSame = [&](const Slot& slot) { return puzzle_.clue(slot) == old.clue(slot); };
        if (!keepsLayout_ || !std::ranges::all_of(entries_.map().all(), isSame) ||
            puzzle_.otherClues != old.otherClues ||
            (cluesStateAnswers() && !haveSameAnswers(grid_, old.grid)))
            writeClues(root_, puzzle_, source_, keepsLayout_);
        const auto hasField = [](const auto& entry) { return !entry.second.enumeration.empty(); };
        if (std::ranges::any_of(puzzle_.clues, hasField) &&
            (isNew_ || std::ranges::none_of(old.clues, hasField)))
            root_["showenumerations"] = true;
    }

    void addMetadata() {
        for (const auto& [name, member] : metadataFields) {
            const std::string& text = puzzle_.about.*member;
            if (text != source_.puzzle.about.*member)
                setOrRemove(root_, name,
                            jsonString(member == &Metadata::copyright ? plainFromMarkup(text, '\n') : text));
        }
    }

    const Puzzle& puzzle_;
    const Grid& grid_;
    const Source& source_;
    const EntryIndex entries_;
    const Markers markers_;
    const bool isNew_;
    const bool keepsLayout_;
    /// The source's labels and markers are still valid.
    const bool keepsCells_;
    QJsonObject root_;
};

} // namespace

QJsonObject writeStandardFields(const Puzzle& puzzle, const Source& source) {
    return IpuzWriter(puzzle, source).write();
}

} // namespace cwh::ipuz
