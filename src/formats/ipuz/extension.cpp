#include "formats/ipuz/parts.h"

#include "base/text.h"

#include <algorithm>

// The writer reads its standard fields back and records what differs, so every puzzle round-trips exactly.
namespace cwh::ipuz {
namespace {

template <typename Owner>
using NamedFlag = std::pair<QStringView, bool Owner::*>;

constexpr std::array<NamedFlag<SolveMarks>, 4> markFlags{{
    {u"pencilled", &SolveMarks::pencilled},
    {u"revealed", &SolveMarks::revealed},
    {u"wrong", &SolveMarks::wrong},
    {u"wasWrong", &SolveMarks::wasWrong},
}};

constexpr std::array<NamedFlag<CellStyle>, 3> styleFlags{{
    {u"circled", &CellStyle::circled},
    {u"barRight", &CellStyle::barRight},
    {u"barBelow", &CellStyle::barBelow},
}};

QJsonObject placeJson(Position at) {
    return {{"row", at.row}, {"col", at.col}};
}

Position placeFrom(const QJsonValue& json) {
    return {json["row"].toInt(), json["col"].toInt()};
}

QJsonObject keyJson(SlotKey key) {
    QJsonObject json = placeJson(key.start);
    json["direction"] = jsonString(directionName(key.direction));
    return json;
}

SlotKey keyFrom(const QJsonValue& json) {
    return {directionNamed(json["direction"].toString()).value_or(Direction::Across), placeFrom(json)};
}

QJsonObject withClue(QJsonObject json, const Clue& clue) {
    json["clue"] = jsonString(clue.text);
    setOrRemove(json, u"enumeration", jsonString(clue.enumeration));
    QJsonArray continued;
    for (const SlotKey key : clue.continued)
        continued.append(keyJson(key));
    setOrRemove(json, u"continued", continued);
    setOrRemove(json, u"clueLabel", jsonString(clue.label));
    if (clue.printedIn)
        json["printedIn"] = placeJson(*clue.printedIn);
    return json;
}

Clue clueFrom(const QJsonValue& json) {
    Clue clue{.text = markupOf(json["clue"]),
              .enumeration = textOf(json["enumeration"]),
              .label = textOf(json["clueLabel"])};
    for (const QJsonValue key : json["continued"].toArray())
        clue.continued.push_back(keyFrom(key));
    if (json["printedIn"].isObject())
        clue.printedIn = placeFrom(json["printedIn"]);
    return clue;
}

QJsonArray marksJson(const Grid& grid) {
    QJsonArray list;
    for (const Position at : grid.positions()) {
        if (grid[at].marks == SolveMarks())
            continue;
        QJsonObject json = placeJson(at);
        for (const auto& [name, flag] : markFlags)
            setOrRemove(json, name, grid[at].marks.*flag);
        list.append(json);
    }
    return list;
}

QJsonObject cellJson(Position at, const Cell& cell) {
    QJsonObject json = placeJson(at);
    setOrRemove(json, u"answer", jsonString(cell.answer));
    setOrRemove(json, u"downAnswer", jsonString(cell.downAnswer));
    QJsonArray alternatives;
    for (const std::string& alternative : cell.alternatives)
        alternatives.append(jsonString(alternative));
    setOrRemove(json, u"alternatives", alternatives);
    setOrRemove(json, u"guess", jsonString(cell.guess));
    setOrRemove(json, u"given", cell.given);
    setOrRemove(json, u"label", jsonString(cell.style.label));
    for (const auto& [name, flag] : styleFlags)
        setOrRemove(json, name, cell.style.*flag);
    if (cell.style.shade)
        json["shade"] = static_cast<qint64>(*cell.style.shade);
    return json;
}

void readCell(Cell& cell, const QJsonValue& json) {
    cell.answer = textOf(json["answer"]);
    cell.downAnswer = textOf(json["downAnswer"]);
    cell.alternatives.clear();
    for (const QJsonValue alternative : json["alternatives"].toArray())
        cell.alternatives.push_back(textOf(alternative));
    cell.guess = textOf(json["guess"]);
    cell.given = json["given"].toBool();
    cell.style = {.label = textOf(json["label"])};
    for (const auto& [name, flag] : styleFlags)
        cell.style.*flag = json[name].toBool();
    if (json["shade"].isDouble())
        cell.style.shade = static_cast<std::uint32_t>(json["shade"].toInteger());
}

void readMarks(Cell& cell, const QJsonValue& json) {
    for (const auto& [name, flag] : markFlags)
        cell.marks.*flag = json[name].toBool();
}

QJsonArray differingCells(const Grid& grid, const Grid& standard) {
    QJsonArray list;
    for (const Position at : grid.positions()) {
        Cell unmarked = grid[at];
        unmarked.marks = {};
        if (unmarked != standard[at])
            list.append(cellJson(at, unmarked));
    }
    return list;
}

QJsonArray differingClues(const Puzzle& puzzle, const Puzzle& standard) {
    QJsonArray list;
    for (const auto& [key, clue] : puzzle.clues) {
        Clue unmarked = clue;
        unmarked.isDraft = false;
        if (const auto found = standard.clues.find(key);
            found == standard.clues.end() || found->second != unmarked)
            list.append(withClue(keyJson(key), clue));
    }
    for (const auto& [key, clue] : standard.clues)
        if (!puzzle.clues.contains(key))
            list.append(keyJson(key));
    return list;
}

/// Each has its text, so that a clue which another program has rewritten is no longer a draft.
QJsonArray draftsJson(const Puzzle& puzzle) {
    QJsonArray list;
    for (const auto& [key, clue] : puzzle.clues)
        if (clue.isDraft)
            list.append(withClue(keyJson(key), {clue.text}));
    return list;
}

void readDrafts(Puzzle& puzzle, const QJsonValue& list) {
    for (const QJsonValue json : list.toArray())
        if (const auto found = puzzle.clues.find(keyFrom(json)); found != puzzle.clues.end())
            found->second.isDraft = found->second.text == markupOf(json["clue"]);
}

QJsonArray otherCluesJson(const std::vector<OtherClue>& clues) {
    QJsonArray list;
    for (const OtherClue& other : clues)
        list.append(withClue({{"heading", jsonString(other.heading)},
                              {"label", jsonString(other.label)},
                              {"cells", writeCells(other.cells, 0)}},
                             other.clue));
    return list;
}

QJsonObject differingMetadata(const Metadata& about, const Metadata& standard) {
    QJsonObject json;
    for (const auto& [name, member] : metadataFields)
        if (about.*member != standard.*member)
            json[name] = jsonString(about.*member);
    return json;
}

QJsonObject languageJson(const Language& language) {
    return {{"code", jsonString(language.code())}, {"letters", jsonString(toUtf8(language.ownLetters()))}};
}

QJsonObject lockJson(const std::optional<Lock>& lock) {
    if (!lock)
        return {};
    return {{"scrambled", QString::fromLatin1(QByteArray::fromStdString(lock->scrambled))},
            {"checksum", lock->checksum}};
}

void readExtraCells(Grid& grid, const QJsonValue& list, void (*read)(Cell&, const QJsonValue&)) {
    for (const QJsonValue json : list.toArray())
        if (grid.contains(placeFrom(json)))
            read(grid[placeFrom(json)], json);
}

void readExtraClues(Puzzle& puzzle, const QJsonValue& extension) {
    for (const QJsonValue json : extension["spareClues"].toArray()) {
        const SlotKey key = keyFrom(json);
        if (json["clue"].isString())
            puzzle.clues[key] = clueFrom(json);
        else
            puzzle.clues.erase(key);
    }
    if (extension["otherClues"].isArray())
        puzzle.otherClues.clear();
    for (const QJsonValue json : extension["otherClues"].toArray())
        puzzle.otherClues.push_back(
            {textOf(json["heading"]), textOf(json["label"]), clueFrom(json), readCells(json["cells"], 0)});
}

bool isFromNewerVersion(const QJsonValue& extension) {
    return extension["version"].toInt() > extensionVersion;
}

} // namespace

void readExtension(Source& source) {
    const QJsonValue extension = source.root.value(extensionField);
    if (isFromNewerVersion(extension)) {
        source.warnings << "a newer version of Crossword Helper wrote this file; its extras are left out";
        return;
    }
    Puzzle& puzzle = source.puzzle;
    readExtraCells(puzzle.grid, extension["cells"], readCell);
    readExtraCells(puzzle.grid, extension["marks"], readMarks);
    readExtraClues(puzzle, extension);
    readDrafts(puzzle, extension["drafts"]);
    if (const QJsonValue enumerated = extension["enumerated"]; enumerated.isBool())
        puzzle.enumerated = enumerated.toBool();
    for (const auto& [name, member] : metadataFields)
        if (const QJsonValue text = extension["about"][name]; text.isString())
            puzzle.about.*member = markupOf(text);
    if (const QJsonValue language = extension["language"]; language.isObject())
        puzzle.grid.setLanguage(Language(textOf(language["code"]), textOf(language["letters"])));
    puzzle.rightToLeft = extension["rightToLeft"].toBool(puzzle.rightToLeft);
    puzzle.progress = {std::max(0, extension["seconds"].toInt()), textOf(extension["solverNotes"])};
    if (const QJsonValue lock = extension["lock"]; lock.isObject())
        puzzle.lock = {lock["scrambled"].toString().toLatin1().toStdString(),
                       static_cast<std::uint16_t>(lock["checksum"].toInt())};
}

void writeExtension(QJsonObject& root, const Puzzle& puzzle) {
    const Puzzle standard = readStandardFields(root).puzzle;
    const QJsonValue old = root.value(extensionField);
    QJsonObject extension = isFromNewerVersion(old) ? QJsonObject() : old.toObject();
    extension.remove("version");
    setOrRemove(extension, u"marks", marksJson(puzzle.grid));
    setOrRemove(extension, u"seconds", puzzle.progress.seconds);
    setOrRemove(extension, u"solverNotes", jsonString(puzzle.progress.notes));
    setOrRemove(extension, u"lock", lockJson(puzzle.lock));
    setOrRemove(extension, u"cells", differingCells(puzzle.grid, standard.grid));
    setOrRemove(extension, u"spareClues", differingClues(puzzle, standard));
    setOrRemove(extension, u"drafts", draftsJson(puzzle));
    setOrRemove(extension, u"about", differingMetadata(puzzle.about, standard.about));
    // These may be empty or false, and must still override the standard fields.
    const auto setIf = [&](bool differs, const char* field, const QJsonValue& value) {
        extension.insert(field, differs ? value : QJsonValue(QJsonValue::Undefined));
    };
    setIf(puzzle.otherClues != standard.otherClues, "otherClues", otherCluesJson(puzzle.otherClues));
    setIf(puzzle.grid.language() != standard.grid.language(), "language",
          languageJson(puzzle.grid.language()));
    setIf(puzzle.enumerated.has_value(), "enumerated", puzzle.enumerated.value_or(false));
    setIf(puzzle.rightToLeft != standard.rightToLeft, "rightToLeft", puzzle.rightToLeft);

    QJsonObject rules = root.value("volatile").toObject();
    setOrRemove(rules, extensionField, extension.isEmpty() ? "" : "*");
    setOrRemove(root, u"volatile", rules);
    if (!extension.isEmpty())
        extension["version"] = extensionVersion;
    setOrRemove(root, extensionField, extension);
}

} // namespace cwh::ipuz
