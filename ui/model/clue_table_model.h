#pragma once

#include "model/workspace.h"

#include <QAbstractTableModel>

namespace cwh {

/// Every answer with its clue, a row each. Editing a cell edits the document.
class ClueTableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t {
        EntryColumn,
        AnswerColumn,
        ClueColumn,
        LengthsColumn,
        DraftColumn,
        ColumnCount
    };

    ClueTableModel(Workspace& workspace, QObject* parent);

    /// An inactive model has no rows, so that it costs a keystroke nothing and holds no answer for a solver.
    void setActive(bool active);

    const Answer& answerAt(int row) const { return rows_.at(row).answer; }
    /// -1 if no row has it.
    int rowOf(const Answer& answer) const;
    int missingCount() const;
    int draftCount() const;

    /// What typing `text` into a cell does to a puzzle.
    std::function<void(Puzzle&, const QString& text)> writerFor(const QModelIndex& index) const;
    /// Stores a clue as the setter's own, even if a draft had the same text.
    void adopt(int row, const QString& text);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

signals:
    void refreshed();

private:
    struct Row {
        Answer answer;
        std::string spelling;
        Clue clue;
        bool operator==(const Row&) const = default;
    };

    static QString textOf(const Row& row, int column);
    void refresh();

    Workspace& workspace_;
    std::vector<Row> rows_;
    bool active_ = false;
};

} // namespace cwh
