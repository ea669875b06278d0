// Edits the puzzle's original XML tree, or a blank one, only where the puzzle differs from it. This preserves
// whatever the program does not understand.
#include "formats/jpz/document.h"

#include "board/markup.h"
#include "formats/jpz/zip_archive.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace cwh {
namespace {

constexpr const char* blankJpz =
    R"(<crossword-compiler-applet xmlns="http://crossword.info/xml/crossword-compiler-applet">
<applet-settings cursor-color="#00B100" selected-cells-color="#80FF80">
<completion only-if-correct="true">The puzzle is solved.</completion>
<actions><reveal-word label="Reveal Word"/><reveal-letter label="Reveal Letter"/><check label="Check"/>
<solution label="Solution"/><pencil label="Pencil"/></actions>
</applet-settings>
<rectangular-puzzle xmlns="http://crossword.info/xml/rectangular-puzzle">
<metadata><title/><creator/><copyright/><description/></metadata>
<crossword><grid width="1" height="1"><grid-look numbering-scheme="normal"/><cell x="1" y="1"/></grid></crossword>
</rectangular-puzzle>
</crossword-compiler-applet>)";

XmlNode::Attributes jpzCellAttributes(const Cell& cell) {
    const auto when = [](bool condition, const char* value) { return QString(condition ? value : ""); };
    const auto& shade = cell.style.shade;
    return {
        {"type", when(!cell.isOpen(), cell.kind == CellKind::Block ? "block" : "void")},
        {"solution", QString::fromStdString(cell.answer)},
        {"solve-state", QString::fromStdString(cell.text(Layer::Guesses))},
        {"solve-status", cell.marks.revealed ? "revealed" : when(cell.marks.pencilled, "pencil")},
        {"hint", when(cell.given, "true")},
        {"background-shape", when(cell.style.circled, "circle")},
        {"background-color", QString::fromStdString(shade ? fmt::format("#{:06X}", *shade) : "")},
    };
}

void setJpzPosition(XmlNode& element, Position at) {
    element.setAttribute("x", QString::number(at.col + 1));
    element.setAttribute("y", QString::number(at.row + 1));
}

class JpzWriter {
public:
    JpzWriter(const Puzzle& puzzle, XmlNode original)
        : puzzle_(puzzle), entries_(puzzle.grid), original_(std::move(original)),
          old_(readJpzDocument(original_)), oldEntries_(old_.puzzle.grid) {
        for (const JpzClue& clue : old_.clues) {
            oldWordIds_.insert(clue.clue->attribute(u"word"));
            if (clue.slot)
                oldClues_[clue.slot->key()] = &clue;
            else
                oldOthers_.emplace(std::pair(clue.heading, clue.asOther().label), &clue);
        }
    }

    XmlNode write() {
        XmlNode root = original_;
        writeMetadata(root);
        if (puzzle_.progress.seconds != old_.puzzle.progress.seconds && !root.is(u"rectangular-puzzle"))
            root.ensure(u"applet-settings")
                .ensure(u"timer")
                .setAttribute("initial-value", QString::number(puzzle_.progress.seconds));
        XmlNode& crossword = jpzPuzzleElement(root).ensure(u"crossword");
        writeGrid(crossword.ensure(u"grid"));
        writeClues(crossword);
        return root;
    }

private:
    void writeMetadata(XmlNode& root) const {
        const auto update = [&](QStringView name, std::string Metadata::*field, XmlLineEnd lineEnd) {
            if (puzzle_.about.*field == old_.puzzle.about.*field)
                return;
            setMarkup(jpzPuzzleElement(root).ensure(u"metadata").ensure(name), puzzle_.about.*field, lineEnd);
            if (XmlNode* settings = root.find(u"applet-settings"))
                settings->remove(name);
        };
        update(u"description", &Metadata::notes, XmlLineEnd::Break);
        update(u"copyright", &Metadata::copyright, XmlLineEnd::Space);
        update(u"creator", &Metadata::author, XmlLineEnd::Space);
        update(u"title", &Metadata::title, XmlLineEnd::Space);
        // The reader merged the instructions into the notes.
        if (puzzle_.about.notes != old_.puzzle.about.notes)
            jpzPuzzleElement(root).remove(u"instructions");
    }

    void writeGrid(XmlNode& element) const {
        element.setAttribute("width", QString::number(puzzle_.grid.width()));
        element.setAttribute("height", QString::number(puzzle_.grid.height()));
        element.remove(u"cell");
        for (const Position at : puzzle_.grid.positions()) {
            const auto old = old_.cells.find(at);
            XmlNode cell = old == old_.cells.end() ? element.relative(u"cell") : *old->second;
            setJpzPosition(cell, at);
            writeContent(cell, puzzle_.grid[at], old == old_.cells.end() ? Cell() : old_.puzzle.grid[at]);
            cell.setAttribute("number", jpzNumber(puzzle_.grid, entries_, at));
            writeBar(cell, at, Direction::Across);
            writeBar(cell, at, Direction::Down);
            element.children.push_back(std::move(cell));
        }
        element.breakLines();
    }

    static void writeContent(XmlNode& element, const Cell& cell, const Cell& oldCell) {
        const auto now = jpzCellAttributes(cell);
        const auto before = jpzCellAttributes(oldCell);
        // The type "clue" implies several attributes at once.
        const bool isRetyped = now != before && element.attribute(u"type").toLower() == "clue";
        for (std::size_t index = 0; index < now.size(); ++index)
            if (isRetyped || cell.kind != oldCell.kind || now[index] != before[index])
                element.setAttribute(now[index].first, now[index].second);
    }

    /// A bar on the grid's outer edge is decoration, and stays as it was.
    void writeBar(XmlNode& element, Position at, Direction direction) const {
        const Grid& grid = puzzle_.grid;
        const bool isAcross = direction == Direction::Across;
        if (grid.contains(at.moved(direction)))
            element.setAttribute(isAcross ? "right-bar" : "bottom-bar", {});
        if (const Position before = at.moved(direction, -1); grid.contains(before)) {
            const bool isBarred = isAcross ? grid[before].style.barRight : grid[before].style.barBelow;
            element.setAttribute(isAcross ? "left-bar" : "top-bar", isBarred ? "true" : "");
        }
    }

    void writeClues(XmlNode& crossword) {
        std::vector<XmlNode> lists{entryList(crossword, Direction::Across),
                                   entryList(crossword, Direction::Down)};
        const std::string* heading = nullptr;
        for (const OtherClue& other : puzzle_.otherClues) {
            const auto found = oldOthers_.find({other.heading, other.label});
            const JpzClue* old = found == oldOthers_.end() ? nullptr : found->second;
            if (!heading || *heading != other.heading)
                lists.push_back(emptyList(crossword, old, other.heading));
            heading = &other.heading;
            XmlNode clue = clueElement(crossword, old, other.clue);
            clue.setAttribute("number", QString::fromStdString(other.label));
            attachWord(clue, old && old->cells == other.cells ? old->word : nullptr, other.cells);
            lists.back().children.push_back(std::move(clue));
        }
        crossword.remove(u"word");
        crossword.remove(u"clues");
        std::ranges::for_each(lists, &XmlNode::breakLines);
        std::ranges::move(words_, std::back_inserter(crossword.children));
        std::ranges::move(lists, std::back_inserter(crossword.children));
        crossword.breakLines();
    }

    XmlNode entryList(const XmlNode& crossword, Direction direction) {
        const auto first = oldClues_.lower_bound({direction, {}});
        const bool hadList = first != oldClues_.end() && first->first.direction == direction;
        XmlNode list = emptyList(crossword, hadList ? first->second : nullptr, directionName(direction));
        for (const Slot& slot : entries_.all())
            if (slot.direction == direction)
                list.children.push_back(entryClue(crossword, slot));
        return list;
    }

    XmlNode entryClue(const XmlNode& crossword, const Slot& slot) {
        const auto found = oldClues_.find(slot.key());
        const JpzClue* old = found == oldClues_.end() ? nullptr : found->second;
        XmlNode clue = clueElement(crossword, old, puzzle_.clue(slot));
        // A word may span further entries, so it is kept for as long as it still fits.
        const bool fits = old && old->slot == slot && std::ranges::all_of(old->cells, [&](Position at) {
                              return puzzle_.grid.isOpen(at);
                          });
        const QString number = jpzNumber(puzzle_.grid, entries_, slot.start);
        if (!fits || number != jpzNumber(old_.puzzle.grid, oldEntries_, slot.start))
            clue.setAttribute("number", number);
        if (!fits)
            clue.setAttribute("is-link", {});
        attachWord(clue, fits ? old->word : nullptr, slot.cells());
        return clue;
    }

    static XmlNode emptyList(const XmlNode& crossword, const JpzClue* old, const std::string& heading) {
        XmlNode list = old ? *old->list : crossword.relative(u"clues");
        list.remove(u"clue");
        if (!old || old->heading != heading)
            setMarkup(list.ensure(u"title"), "<b>" + markupFromPlain(heading) + "</b>");
        return list;
    }

    static XmlNode clueElement(const XmlNode& crossword, const JpzClue* old, const Clue& clue) {
        XmlNode element = old ? *old->clue : crossword.relative(u"clue");
        if (!old || old->value().text != clue.text)
            setMarkup(element, clue.text);
        element.setAttribute("format", QString::fromStdString(clue.enumeration));
        return element;
    }

    void attachWord(XmlNode& clue, const XmlNode* kept, const std::vector<Position>& cells) {
        if (kept) {
            if (keptWords_.insert(kept).second)
                words_.push_back(*kept);
            return;
        }
        const QString id = cells.empty() ? QString() : freshWordId();
        clue.setAttribute("word", id);
        if (cells.empty())
            return;
        XmlNode& word = words_.emplace_back(clue.relative(u"word"));
        word.setAttribute("id", id);
        for (const Position at : cells)
            setJpzPosition(word.children.emplace_back(word.relative(u"cells")), at);
    }

    QString freshWordId() {
        ++lastWordId_;
        while (oldWordIds_.contains(QString::number(lastWordId_)))
            ++lastWordId_;
        return QString::number(lastWordId_);
    }

    const Puzzle& puzzle_;
    SlotMap entries_;
    XmlNode original_;
    JpzDocument old_;
    SlotMap oldEntries_;
    std::map<SlotKey, const JpzClue*> oldClues_;
    /// By heading and label.
    std::map<std::pair<std::string, std::string>, const JpzClue*> oldOthers_;
    std::set<QString> oldWordIds_;
    std::set<const XmlNode*> keptWords_;
    std::vector<XmlNode> words_;
    int lastWordId_ = 0;
};

} // namespace

QByteArray writeJpz(const Puzzle& puzzle) {
    const Origin& origin = puzzle.origin;
    const QByteArray original = origin.formatId == "jpz" && origin.bytes
                                    ? QByteArray::fromStdString(*origin.bytes)
                                    : QByteArray(blankJpz);
    const auto rewritten = [&](const QByteArray& xml) {
        return xmlBytes(JpzWriter(puzzle, parseXml(xml)).write());
    };
    if (!isZip(original))
        return rewritten(original);
    const ZipMember member = firstZipMember(original);
    return zipped({member.name, rewritten(member.bytes)});
}

} // namespace cwh
