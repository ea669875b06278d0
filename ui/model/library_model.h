#pragma once

#include "library/library_item.h"

#include <QAbstractTableModel>

namespace cwh {

struct LibraryRow : LibraryItem {
    enum class Stage : std::uint8_t { NotStarted, InProgress, Solved, Collection };

    Stage stage() const;
    /// The title or, failing that, the file's name.
    QString name() const;

    /// If so, `path` is one of includedNames().
    bool isIncluded = false;
};

struct LibraryListing {
    /// The library's items, the last added first, then the included puzzles. Call it on a worker.
    static LibraryListing read();

    std::vector<LibraryRow> rows;
    /// Why some rows may be absent.
    QString error;
};

/// The library as a table, sorted and filtered.
class LibraryModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Title, Author, Date, Size, Progress, Time, Played, ColumnCount };
    /// The line under a title: its file, or what else there is to know.
    static constexpr int detailRole = Qt::UserRole;

    void setRows(std::vector<LibraryRow> rows);
    /// Shows the rows that have every word of `text` in their title, author, date or file name.
    void setFilter(const QString& text, std::optional<LibraryRow::Stage> stage);
    void sort(int column, Qt::SortOrder order) override;

    const LibraryRow& at(int row) const { return rows_[shown_[row]]; }
    /// Whatever the filter.
    int countOf(LibraryRow::Stage stage) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    static QString textOf(const LibraryRow& row, int column);
    static QString detailOf(const LibraryRow& row);
    void arrange();
    void select();

    std::vector<LibraryRow> rows_;
    /// Indices of `rows_`: all of them in order, and those that pass the filter.
    std::vector<int> sorted_;
    std::vector<int> shown_;
    QStringList words_;
    std::optional<LibraryRow::Stage> stage_;
    int column_ = Played;
    Qt::SortOrder order_ = Qt::DescendingOrder;
};

} // namespace cwh
