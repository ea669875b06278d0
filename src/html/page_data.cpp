#include "html/page_data.h"

#include "base/spelling.h"
#include "base/text.h"
#include "board/enumeration.h"
#include "board/links.h"
#include "board/markup.h"
#include "board/printed_clues.h"
#include "board/references.h"
#include "formats/json.h"
#include "formats/word_bank.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>
#include <set>

namespace cwh {
namespace {

QJsonValue markupData(const std::string& markup) {
    return jsonString(markupFromHtml(markup));
}

/// In grid form, for checking.
std::vector<std::string> foldedAnswers(const Grid& grid, const Cell& cell) {
    if (cell.answer.empty())
        return {};
    std::vector<std::string> answers{grid.folded(cell.answer)};
    for (const std::string& alternative : cell.alternatives)
        answers.push_back(grid.folded(alternative));
    if (!cell.downAnswer.empty())
        answers.push_back(grid.folded(cell.downAnswer));
    return answers;
}

QJsonArray stringsData(const std::vector<std::string>& strings) {
    QJsonArray list;
    for (const std::string& string : strings)
        list << jsonString(string);
    return list;
}

QJsonObject openCellData(const Grid& grid, const SlotMap& map, Position at) {
    const Cell& cell = grid[at];
    QJsonObject data{{"kind", "open"}};
    setOrRemove(data, u"label", jsonString(cornerLabel(grid, map, at)));
    setOrRemove(data, u"solution", jsonString(cell.fullText(Layer::Answers)));
    setOrRemove(data, u"answers", stringsData(foldedAnswers(grid, cell)));
    setOrRemove(data, u"given", cell.given && !cell.answer.empty());
    setOrRemove(data, u"circled", cell.style.circled);
    setOrRemove(data, u"barRight", cell.style.barRight);
    setOrRemove(data, u"barBelow", cell.style.barBelow);
    if (cell.style.shade)
        data["shade"] = QString("#%1").arg(*cell.style.shade, 6, 16, QChar('0'));
    return data;
}

QJsonArray cellsData(const Puzzle& puzzle, const SlotMap& map) {
    const Grid& grid = puzzle.grid;
    std::vector<QJsonObject> cells;
    for (const Position at : grid.positions()) {
        cells.push_back(grid.isOpen(at)
                            ? openCellData(grid, map, at)
                            : QJsonObject{{"kind", grid[at].kind == CellKind::Block ? "block" : "void"}});
    }
    for (const auto& [after, isHyphen] : wordBreaks(puzzle, map))
        cells[grid.indexOf(after.at)][after.direction == Direction::Across ? "breakRight" : "breakBelow"] =
            isHyphen ? "hyphen" : "space";
    for (const auto& [at, texts] : printedClues(puzzle, map))
        cells[grid.indexOf(at)]["printed"] = stringsData(texts);
    QJsonArray list;
    std::ranges::copy(cells, std::back_inserter(list));
    return list;
}

QJsonArray pathData(const Grid& grid, const std::vector<Position>& cells) {
    QJsonArray path;
    for (const Position at : cells) {
        if (grid.isOpen(at))
            path << grid.indexOf(at);
    }
    return path;
}

/// One for each slot, in the order of the map, and then the other clues.
QJsonArray cluesData(const Puzzle& puzzle, const SlotMap& map) {
    const auto indexOf = [&](const Slot& slot) {
        return map.indexAt(slot.start, slot.direction).value_or(0);
    };
    QJsonArray clues;
    for (const Slot& slot : map.all()) {
        const Clue& clue = puzzle.clue(slot);
        const Answer answer = answerFrom(puzzle, map, slot);
        QJsonArray mentioned;
        for (const Slot& other : referencedSlots(clue.text, map))
            mentioned << indexOf(other);
        QJsonObject data{
            {"list", jsonString(directionName(slot.direction))},
            {"label", jsonString(answer.label())},
            {"text", markupData(markupWithEnumeration(clue, clue.text.empty() ? answer.length() : 0))},
            {"cells", pathData(puzzle.grid, answer.cells())}};
        setOrRemove(data, u"mentions", mentioned);
        if (const Slot head = answerAt(puzzle, map, slot).head(); head != slot)
            data["partOf"] = indexOf(head);
        clues << data;
    }
    for (const OtherClue& other : puzzle.otherClues)
        clues << QJsonObject{{"list", jsonString(other.heading)},
                             {"label", jsonString(other.label)},
                             {"text", markupData(markupWithEnumeration(other.clue))},
                             {"cells", pathData(puzzle.grid, other.cells)}};
    return clues;
}

/// The grid form of each capital that could be part of a right guess, so that the page needs no rules of
/// spelling: É is E, unless the language keeps it apart.
QJsonObject spellingsData(const Grid& grid) {
    std::set<char32_t> used;
    for (const Cell& cell : grid) {
        for (const std::string& answer : foldedAnswers(grid, cell))
            std::ranges::copy(toUtf32(answer), std::inserter(used, used.end()));
    }
    constexpr char32_t endOfAlphabets = 0x3100;
    QJsonObject spellings;
    for (char32_t symbol = '0'; symbol < endOfAlphabets; ++symbol) {
        const std::string written = toUtf8(symbol);
        const std::string form = gridForm(written, grid.language());
        if (!form.empty() && used.contains(toUtf32(form).front()) &&
            writtenForm(written, grid.language()) == written)
            spellings[QString::fromStdString(written)] = jsonString(form);
    }
    return spellings;
}

/// Names the saved progress. It survives a corrected clue, but not a change to the grid. A grid with no
/// answers is told from others of its shape by its clues.
QString progressKey(const QJsonArray& identity) {
    return QCryptographicHash::hash(QJsonDocument(identity).toJson(), QCryptographicHash::Sha256).toHex();
}

} // namespace

QJsonObject pageData(const Puzzle& puzzle) {
    const Grid& grid = puzzle.grid;
    const SlotMap map(grid);
    const Metadata& about = puzzle.about;
    const std::string name = plainFromMarkup(about.title);
    const QJsonArray cells = cellsData(puzzle, map);
    const QJsonArray clues = cluesData(puzzle, map);
    return {{"key", progressKey({grid.width(), cells, hasAnyAnswer(grid) ? QJsonArray() : clues})},
            {"name", jsonString(name.empty() ? "Crossword" : name)},
            {"title", markupData(about.title)},
            {"author", markupData(about.author)},
            {"copyright", markupData(about.copyright)},
            {"intro", markupData(about.intro)},
            {"notes", markupData(about.notes)},
            {"language", jsonString(grid.language().code())},
            {"dotsCapitalI", grid.language().dotsCapitalI()},
            {"spellings", spellingsData(grid)},
            {"width", grid.width()},
            {"height", grid.height()},
            {"cells", cells},
            {"clues", clues},
            {"wordBank", QJsonArray::fromStringList(hasAnyClue(puzzle) ? QStringList() : wordBank(puzzle))}};
}

} // namespace cwh
