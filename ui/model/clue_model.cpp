#include "model/clue_model.h"

#include "board/clue_text.h"
#include "board/enumeration.h"
#include "board/links.h"
#include "board/markup.h"
#include "services/qt_text.h"

#include <algorithm>

namespace cwh {

ClueModel::ClueModel(Document& document, Direction direction, QObject* parent)
    : QAbstractListModel(parent), document_(document), direction_(direction) {
    connect(&document, &Document::changed, this, &ClueModel::refresh);
    refresh();
}

QModelIndex ClueModel::indexThrough(Position at) const {
    const auto found = std::ranges::find_if(entries_, [&](const Slot& slot) { return slot.contains(at); });
    return found == entries_.end() ? QModelIndex() : index(static_cast<int>(found - entries_.begin()));
}

int ClueModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(entries_.size());
}

QVariant ClueModel::data(const QModelIndex& index, int role) const {
    const Row& row = rows_.at(index.row());
    constexpr std::size_t longestHangingLabel = 4;
    const std::string& label = row.answer.label();
    const bool runsIn = label.size() > longestHangingLabel;
    switch (role) {
    case Qt::DisplayRole: return qt(plainFromMarkup(row.shown));
    case Qt::AccessibleTextRole:
        return QStringLiteral("%1, %2").arg(qt(label), qt(plainFromMarkup(row.shown)));
    case Qt::EditRole: return editableText(row.markup);
    case MarkupRole: return qt(runsIn ? "<b>" + markupFromPlain(label) + "</b> " + row.shown : row.shown);
    case LabelRole: return runsIn ? QString() : qt(label);
    case NumberRole: return slotAt(index).number;
    case LettersRole: return qt(row.letters);
    case DoneRole: return row.done;
    default: return {};
    }
}

bool ClueModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::EditRole || value == data(index, role))
        return false;
    const SlotKey key = slotAt(index).key();
    document_.edit(tr("Edit Clue"), [&](Puzzle& puzzle) { writeClue(puzzle, key, value.toString()); });
    return true;
}

QString ClueModel::editableText(const std::string& markup) {
    // markupFromHtml() reads a bare & as a literal.
    const std::string plain = plainFromMarkup(markup);
    return qt(markupFromHtml(plain) == markup ? plain : markup);
}

void ClueModel::writeClue(Puzzle& puzzle, SlotKey key, const QString& text) {
    cwh::writeClue(puzzle, key, markupFromHtml(text.trimmed().toStdString()));
}

Qt::ItemFlags ClueModel::flags(const QModelIndex& index) const {
    return QAbstractListModel::flags(index) | Qt::ItemIsEditable;
}

void ClueModel::readLetters(Row& row) const {
    row.letters = spell(document_.grid(), row.answer, document_.layer());
    row.done = document_.mode() == Mode::Solve && isFull(document_.grid(), row.answer, Layer::Guesses);
}

void ClueModel::refreshLetters(Position typed) {
    for (int row = 0; row < std::ssize(rows_); ++row) {
        if (rows_[row].answer.contains(typed)) {
            readLetters(rows_[row]);
            emit dataChanged(index(row), index(row));
        }
    }
}

void ClueModel::refresh() {
    if (const auto typed = document_.typedCell()) {
        refreshLetters(*typed);
        return;
    }
    std::vector<Slot> entries;
    std::vector<Row> rows;
    for (const Slot& slot : document_.slotMap().all()) {
        if (slot.direction != direction_)
            continue;
        entries.push_back(slot);
        const Clue& clue = document_.puzzle().clue(slot);
        std::string shown = clue.text.empty() ? "" : markupWithEnumeration(clue);
        if (clue.isDraft && document_.mode() == Mode::Edit)
            shown += " <i>" + markupFromPlain(tr("· draft").toStdString()) + "</i>";
        rows.push_back({clue.text, shown, answerFrom(document_.puzzle(), document_.slotMap(), slot)});
        readLetters(rows.back());
    }
    if (entries != entries_) {
        beginResetModel();
        entries_ = std::move(entries);
        rows_ = std::move(rows);
        endResetModel();
    } else if (!rows.empty()) {
        const auto texts = [](const Row& row) { return std::tie(row.shown, row.answer.label()); };
        const bool sameTexts = std::ranges::equal(rows, rows_, {}, texts, texts);
        rows_ = std::move(rows);
        emit dataChanged(index(0), index(rowCount() - 1));
        if (!sameTexts)
            emit textsChanged();
    }
}

} // namespace cwh
