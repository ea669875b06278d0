#pragma once

#include "model/document.h"

#include <QAbstractListModel>

namespace cwh {

/// The clues of one direction. Editing a row edits the document.
class ClueModel : public QAbstractListModel {
    Q_OBJECT

public:
    /// NumberRole is the standard number; LabelRole is what is shown in its place, or nothing if the markup
    /// starts with it.
    enum Role { MarkupRole = Qt::UserRole, NumberRole, LabelRole, LettersRole, DoneRole };

    ClueModel(Document& document, Direction direction, QObject* parent);

    const Slot& slotAt(const QModelIndex& index) const { return entries_.at(index.row()); }
    /// The index of the entry through a cell; invalid if there is none.
    QModelIndex indexThrough(Position at) const;

    /// The text for an editor, which keeps any tags so that they can be edited.
    static QString editableText(const std::string& markup);
    /// Stores text as it is typed in the editor.
    static void writeClue(Puzzle& puzzle, SlotKey key, const QString& text);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

signals:
    /// Row heights may have changed.
    void textsChanged();

private:
    void refresh();
    void refreshLetters(Position typed);

    Document& document_;
    Direction direction_;
    std::vector<Slot> entries_;
    /// A row as the views last saw it. Reading the document is unsafe until this model has caught up with it.
    struct Row {
        std::string markup;
        /// With the enumeration, as it is shown.
        std::string shown;
        Answer answer;
        std::string letters;
        bool done = false;
    };
    void readLetters(Row& row) const;

    std::vector<Row> rows_;
};

} // namespace cwh
