#include "formats/xd/document.h"

#include "base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace cwh {
namespace {

/// An empty value removes the header.
void setXdValue(std::vector<XdHeader>& headers, const QString& key, const QString& value) {
    const auto hasKey = [&](const XdHeader& header) { return header.is(key); };
    if (value.isEmpty())
        std::erase_if(headers, hasKey);
    else if (const auto found = std::ranges::find_if(headers, hasKey); found != headers.end())
        found->value = value;
    else
        headers.push_back({key, value});
}

QString xdOneLine(const std::string& text) {
    return QString::fromStdString(text).simplified();
}

QStringList xdHeaderLines(const std::vector<XdHeader>& headers, const QString& prefix) {
    QStringList lines;
    for (const XdHeader& header : headers)
        lines << (prefix + header.key + ": " + header.value).trimmed();
    return lines;
}

/// Gives each answer one symbol: itself where it can, and otherwise a rebus key.
class XdAlphabet {
public:
    explicit XdAlphabet(const Grid& grid) {
        std::set<std::string> answers;
        for (const Cell& cell : grid)
            if (!cell.answer.empty())
                answers.insert(cell.answer);
        for (const std::string& answer : answers) {
            if (symbolCount(answer) == 1 && answer.find_first_of("#_.?<") == std::string::npos)
                continue;
            std::string key = nextKey();
            while (answers.contains(key))
                key = nextKey();
            keys_[answer] = key;
            pairs_ << QString::fromStdString(fmt::format("{}={}", key, answer));
        }
        // In a grid with letters but no blocks, a reader would mistake a dot for a block.
        const bool hasBlock =
            std::ranges::any_of(grid, [](const Cell& cell) { return cell.kind == CellKind::Block; });
        keys_[""] = hasBlock || answers.empty() ? "." : "?";
    }

    QString symbol(const Cell& cell) const {
        if (!cell.isOpen())
            return cell.kind == CellKind::Block ? "#" : "_";
        const auto found = keys_.find(cell.answer);
        return QString::fromStdString(found == keys_.end() ? cell.answer : found->second);
    }

    QString rebusHeader() const { return pairs_.join(' '); }

private:
    std::string nextKey() {
        constexpr std::u32string_view usual = U"123456789❶❷❸❹❺❻❼❽❾❿";
        constexpr char32_t firstIdeograph = U'一';
        const int index = keyCount_++;
        return toUtf8(index < std::ssize(usual) ? usual[index] : firstIdeograph + index);
    }

    std::map<std::string, std::string> keys_;
    QStringList pairs_;
    int keyCount_ = 0;
};

class XdWriter {
public:
    explicit XdWriter(const Puzzle& puzzle) : puzzle_(puzzle), alphabet_(puzzle.grid) {
        if (puzzle.origin.formatId != "xd" || !puzzle.origin.bytes)
            return;
        old_ = splitXd(QByteArray::fromStdString(*puzzle.origin.bytes));
        oldAbout_ = readXdDocument(old_).puzzle.about;
        for (const XdClue& clue : old_.clues) {
            if (clue.slot)
                oldClues_[clue.slot->key()] = clue;
            else
                oldOthers_[{clue.asOther().heading, clue.asOther().label}] = clue;
        }
    }

    QByteArray write() {
        QStringList lines;
        const auto section = [&](const QString& name, const QStringList& body) {
            if (!body.isEmpty())
                lines << "## " + name << "" << body.join('\n').trimmed() << "";
        };
        const bool hasGivens = std::ranges::any_of(puzzle_.grid, &Cell::given);
        section("Metadata", xdHeaderLines(headers(), ""));
        section("Grid", rows(false));
        section("Clues", clueLines());
        section("Notes", notes());
        section("Design", xdDesign(puzzle_.grid, old_.design));
        section("Start", hasGivens ? rows(true) : QStringList());
        return ((lines + old_.foreignLines).join('\n').trimmed() + '\n').toUtf8();
    }

private:
    std::vector<XdHeader> headers() const {
        std::vector<XdHeader> headers = old_.headers;
        const auto update = [&](const QString& key, std::string Metadata::*field) {
            if (puzzle_.about.*field != oldAbout_.*field)
                setXdValue(headers, key, xdFromMarkup(puzzle_.about.*field));
        };
        update("Title", &Metadata::title);
        update("Author", &Metadata::author);
        update("Copyright", &Metadata::copyright);
        setXdValue(headers, "Rebus", alphabet_.rebusHeader());
        // Some readers ignore bars unless this header is present.
        const auto isBarred = [](const Cell& cell) { return cell.style.barRight || cell.style.barBelow; };
        if (std::ranges::any_of(puzzle_.grid, isBarred) && xdValue(headers, u"Form").isEmpty())
            setXdValue(headers, "Form", "barred");
        // The Design section replaces this header.
        setXdValue(headers, "Special", {});
        if (puzzle_.about.notes != oldAbout_.notes)
            std::erase_if(headers, [&](const XdHeader& header) {
                const bool canBeNotes = header.is(u"notes") || header.is(u"description");
                return canBeNotes &&
                       (puzzle_.about.notes.empty() || markupFromXd(header.value) == oldAbout_.notes);
            });
        return headers;
    }

    QStringList notes() const {
        if (puzzle_.about.notes == oldAbout_.notes)
            return old_.notes;
        // A line that would open a section or a comment stays joined to the one before by its backslash.
        QString text = xdFromMarkup(puzzle_.about.notes).replace('\\', '\n');
        text.prepend('\n').replace("\n##", "\\##").replace("\n<!--", "\\<!--");
        return puzzle_.about.notes.empty() ? QStringList() : QStringList{text};
    }

    QStringList rows(bool onlyGivens) const {
        QStringList rows(puzzle_.grid.height());
        for (const Position at : puzzle_.grid.positions()) {
            const Cell& cell = puzzle_.grid[at];
            rows[at.row] += onlyGivens && cell.isOpen() && !cell.given ? "." : alphabet_.symbol(cell);
        }
        return rows;
    }

    QStringList clueLines() {
        const SlotMap entries(puzzle_.grid);
        std::vector<XdClue> clues;
        std::ranges::transform(entries.all(), std::back_inserter(clues),
                               [&](const Slot& slot) { return entryClue(slot); });
        for (const OtherClue& other : puzzle_.otherClues)
            clues.push_back(otherClue(other, clues.size() - entries.all().size() + 1));

        QStringList lines;
        for (std::size_t index = 0; index < clues.size(); ++index) {
            const XdClue& clue = clues[index];
            if (index > 0 && clue.group != clues[index - 1].group)
                lines << "";
            const QString id = clue.group + clue.number;
            const bool needsTilde = !clue.answer.isEmpty() || clue.text.contains('~');
            lines << (id + ". " + clue.text + (needsTilde ? " ~ " + clue.answer : "")).trimmed();
            lines += xdHeaderLines(clue.data, id + " ^");
        }
        return lines + old_.strayLines;
    }

    XdClue entryClue(const Slot& slot) {
        XdClue clue = updated(oldClues_[slot.key()], puzzle_.clue(slot));
        clue.group = QChar(directionName(slot.direction).front());
        clue.number = QString::number(slot.number);
        const bool isKnown = isFull(puzzle_.grid, slot, Layer::Answers);
        const QString answer = isKnown ? xdOneLine(spell(puzzle_.grid, slot, Layer::Answers)) : QString();
        if (QString(clue.answer).remove('|') != answer)
            clue.answer = answer;
        return clue;
    }

    /// xd identifies a list by one letter and a clue by a number, so the real names go in the clue's data.
    XdClue otherClue(const OtherClue& other, std::size_t ordinal) {
        XdClue clue = updated(oldOthers_[{other.heading, other.label}], other.clue);
        if (clue.group.isEmpty() || clue.group == "A" || clue.group == "D") {
            clue.group = "X";
            clue.number = other.label.empty() ? QString() : QString::number(ordinal);
            setXdValue(clue.data, "List", xdOneLine(other.heading));
            setXdValue(clue.data, "Label", xdOneLine(other.label));
        }
        return clue;
    }

    static XdClue updated(XdClue clue, const Clue& value) {
        if (clue.value().text != value.text)
            clue.text = xdFromMarkup(value.text);
        setXdValue(clue.data, "Enumeration", xdOneLine(value.enumeration));
        return clue;
    }

    const Puzzle& puzzle_;
    XdAlphabet alphabet_;
    XdDocument old_;
    Metadata oldAbout_;
    std::map<SlotKey, XdClue> oldClues_;
    /// By heading and label.
    std::map<std::pair<std::string, std::string>, XdClue> oldOthers_;
};

} // namespace

QByteArray writeXd(const Puzzle& puzzle) {
    return XdWriter(puzzle).write();
}

} // namespace cwh
