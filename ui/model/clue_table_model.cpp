#include "model/clue_table_model.h"

#include "base/spelling.h"
#include "board/clue_text.h"
#include "board/enumeration.h"
#include "board/links.h"
#include "model/board_wording.h"
#include "model/clue_model.h"
#include "services/qt_text.h"
#include "solving/enumerating.h"

#include <algorithm>

namespace cwh {

ClueTableModel::ClueTableModel(Workspace& workspace, QObject* parent)
    : QAbstractTableModel(parent), workspace_(workspace) {
    connect(&workspace.document, &Document::changed, this, &ClueTableModel::refresh);
    connect(&workspace.lexicon, &Lexicon::changed, this, &ClueTableModel::refresh);
}

void ClueTableModel::setActive(bool active) {
    active_ = active;
    refresh();
}

int ClueTableModel::rowOf(const Answer& answer) const {
    const auto found = std::ranges::find(rows_, answer, &Row::answer);
    return found == rows_.end() ? -1 : static_cast<int>(found - rows_.begin());
}

int ClueTableModel::missingCount() const {
    return static_cast<int>(std::ranges::count_if(rows_, isMissing, &Row::clue));
}

int ClueTableModel::draftCount() const {
    return static_cast<int>(std::ranges::count_if(rows_, &Clue::isDraft, &Row::clue));
}

std::function<void(Puzzle&, const QString&)> ClueTableModel::writerFor(const QModelIndex& index) const {
    const Answer& answer = answerAt(index.row());
    if (index.column() == LengthsColumn)
        return [answer](Puzzle& puzzle, const QString& text) {
            writeEnumeration(puzzle, answer.head().key(),
                             text.simplified().replace(", ", ",").replace(' ', ',').toStdString());
        };
    return [answer, knowledge = workspace_.words().knowledge()](Puzzle& puzzle, const QString& text) {
        const bool isEnumerated = wantsEnumerations(puzzle);
        ClueModel::writeClue(puzzle, answer.head().key(), text);
        if (isEnumerated && !isMissing(puzzle.clue(answer.head())))
            addEnumeration(puzzle, answer, knowledge);
    };
}

void ClueTableModel::adopt(int row, const QString& text) {
    workspace_.document.edit(tr("Edit Clue"),
                             [&](Puzzle& puzzle) { writerFor(index(row, ClueColumn))(puzzle, text); });
}

int ClueTableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int ClueTableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant ClueTableModel::data(const QModelIndex& index, int role) const {
    const Row& row = rows_.at(index.row());
    const int column = index.column();
    switch (role) {
    case Qt::DisplayRole: return textOf(row, column);
    case Qt::EditRole:
        return column == ClueColumn ? ClueModel::editableText(row.clue.text) : textOf(row, column);
    case Qt::AccessibleDescriptionRole:
        return tr("%1, %2").arg(BoardWording::entry(row.answer), textOf(row, AnswerColumn));
    default: return {};
    }
}

QVariant ClueTableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("No."), tr("Answer"), tr("Clue"), tr("Lengths")}.value(section);
}

bool ClueTableModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::EditRole || value == data(index, role))
        return false;
    workspace_.document.edit(index.column() == ClueColumn ? tr("Edit Clue") : tr("Edit Word Lengths"),
                             [&](Puzzle& puzzle) { writerFor(index)(puzzle, value.toString()); });
    return true;
}

Qt::ItemFlags ClueTableModel::flags(const QModelIndex& index) const {
    const bool isEditable = index.column() == ClueColumn || index.column() == LengthsColumn;
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, isEditable);
}

QString ClueTableModel::textOf(const Row& row, int column) {
    switch (column) {
    case EntryColumn:
        return (row.answer.head().direction == Direction::Across ? tr("%1A") : tr("%1D"))
            .arg(qt(row.answer.label()));
    case AnswerColumn: return qt(row.spelling);
    case ClueColumn: return qt(wordingOf(row.clue));
    case LengthsColumn: return qt(givenEnumeration(row.clue));
    default: return row.clue.isDraft ? tr("draft") : QString();
    }
}

void ClueTableModel::refresh() {
    const Document& document = workspace_.document;
    const Puzzle& puzzle = document.puzzle();
    const Knowledge knowledge = workspace_.words().knowledge();
    const auto rowFor = [&](const Answer& answer) {
        return Row{answer, writtenForm(spellingOf(puzzle, answer, knowledge), workspace_.language()),
                   puzzle.clue(answer.head())};
    };
    std::vector<Row> rows;
    if (const auto typed = document.typedCell()) {
        // Spelling an answer is a search of the dictionary.
        for (const Row& row : rows_)
            rows.push_back(row.answer.contains(*typed) ? rowFor(row.answer) : row);
    } else if (active_ && document.mode() == Mode::Edit) {
        for (const Answer& answer : allAnswers(puzzle, document.slotMap()))
            rows.push_back(rowFor(answer));
    }
    if (!std::ranges::equal(rows, rows_, {}, &Row::answer, &Row::answer)) {
        beginResetModel();
        rows_ = std::move(rows);
        endResetModel();
    } else {
        for (int row = 0; row < rowCount(); ++row)
            if (std::exchange(rows_[row], rows[row]) != rows[row])
                emit dataChanged(index(row, 0), index(row, ColumnCount - 1));
    }
    emit refreshed();
}

} // namespace cwh
