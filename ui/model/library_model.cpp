#include "model/library_model.h"

#include "base/error.h"
#include "library/library.h"
#include "library/progress_store.h"
#include "model/included_puzzles.h"
#include "model/solve_clock.h"

#include <QCollator>
#include <QDir>
#include <QLocale>

#include <algorithm>
#include <numeric>

namespace cwh {
namespace {

QString fileNameOf(const LibraryRow& row) {
    return row.path.sliced(row.path.lastIndexOf('/') + 1);
}

/// What a column that is not text sorts by.
double magnitudeOf(const LibraryRow& row, int column) {
    const SolveState& state = row.progress;
    switch (column) {
    case LibraryModel::Size: return row.width * row.height;
    case LibraryModel::Progress: return state.solved ? 2 : state.filled / std::max(1.0, 1.0 * state.cells);
    case LibraryModel::Time: return state.seconds;
    default: return state.played.isValid() ? static_cast<double>(state.played.toMSecsSinceEpoch()) : 0;
    }
}

} // namespace

LibraryRow::Stage LibraryRow::stage() const {
    if (kind == ItemKind::Collection)
        return Stage::Collection;
    if (progress.solved)
        return Stage::Solved;
    return progress.filled > 0 ? Stage::InProgress : Stage::NotStarted;
}

QString LibraryRow::name() const {
    return title.isEmpty() ? fileNameOf(*this) : title;
}

LibraryListing LibraryListing::read() {
    LibraryListing listing;
    const auto attempt = [&listing](const std::function<void()>& step) {
        try {
            step();
        } catch (const Error& error) {
            listing.error = QString::fromUtf8(error.what());
        }
    };
    for (const QString& name : includedNames())
        attempt([&] { listing.rows.push_back({itemOf(includedPuzzle(name), name), true}); });
    attempt([&] {
        const std::map<QByteArray, SolveState> states = ProgressStore().states();
        for (LibraryRow& row : listing.rows)
            if (const auto found = states.find(row.key); found != states.end())
                row.progress = found->second;
    });
    if (Library::exists())
        attempt([&] {
            std::vector<LibraryRow> own;
            for (LibraryItem& item : Library().items())
                own.push_back({std::move(item)});
            listing.rows.insert(listing.rows.begin(), own.rbegin(), own.rend());
        });
    return listing;
}

void LibraryModel::setRows(std::vector<LibraryRow> rows) {
    beginResetModel();
    rows_ = std::move(rows);
    arrange();
    endResetModel();
}

void LibraryModel::setFilter(const QString& text, std::optional<LibraryRow::Stage> stage) {
    beginResetModel();
    words_ = text.split(' ', Qt::SkipEmptyParts);
    stage_ = stage;
    select();
    endResetModel();
}

void LibraryModel::sort(int column, Qt::SortOrder order) {
    beginResetModel();
    column_ = column;
    order_ = order;
    arrange();
    endResetModel();
}

int LibraryModel::countOf(LibraryRow::Stage stage) const {
    return static_cast<int>(std::ranges::count(rows_, stage, &LibraryRow::stage));
}

int LibraryModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(shown_.size());
}

int LibraryModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant LibraryModel::data(const QModelIndex& index, int role) const {
    const LibraryRow& row = at(index.row());
    if (role == Qt::DisplayRole)
        return textOf(row, index.column());
    if (index.column() == Title && (role == detailRole || role == Qt::AccessibleDescriptionRole))
        return detailOf(row);
    if (role != Qt::ToolTipRole || index.column() > Author || row.isIncluded)
        return {};
    QStringList lines{row.title, row.author, QDir::toNativeSeparators(row.path)};
    lines.removeAll(QString());
    return QString("<p style='white-space:pre-wrap'>" + lines.join('\n').toHtmlEscaped() + "</p>");
}

QVariant LibraryModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role == Qt::InitialSortOrderRole)
        return section == Date || section >= Progress ? Qt::DescendingOrder : Qt::AscendingOrder;
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Title"),    tr("Author"), tr("Date"),  tr("Size"),
                       tr("Progress"), tr("Time"),   tr("Played")}
        .value(section);
}

QString LibraryModel::textOf(const LibraryRow& row, int column) {
    const SolveState& state = row.progress;
    switch (column) {
    case Title: return row.name();
    case Author: return row.author;
    case Date: return row.date;
    case Size: return row.width > 0 ? QStringLiteral("%1 × %2").arg(row.width).arg(row.height) : QString();
    case Progress:
        if (state.solved)
            return "✓ " + tr("Solved");
        return state.filled > 0 ? tr("%1%").arg(std::max(1, 100 * state.filled / std::max(1, state.cells)))
                                : QString();
    case Time: return state.seconds > 0 ? SolveClock::textOf(state.seconds) : QString();
    default: {
        const QDate day = state.played.toLocalTime().date();
        return day == QDate::currentDate() ? tr("Today") : day.toString(Qt::ISODate);
    }
    }
}

QString LibraryModel::detailOf(const LibraryRow& row) {
    QStringList parts;
    if (row.isMissing)
        parts << tr("Moved or deleted");
    if (row.kind == ItemKind::Collection)
        parts << tr("Collection of %Ln clues", nullptr, row.clues);
    if (row.isIncluded)
        parts << tr("Included");
    else if (row.name() != fileNameOf(row))
        parts << fileNameOf(row);
    return parts.join(" · ");
}

/// Rows with nothing in the column come last in either order, and ties keep the listing's order.
void LibraryModel::arrange() {
    sorted_.resize(rows_.size());
    std::iota(sorted_.begin(), sorted_.end(), 0);
    const auto sortBy = [this](const auto& keyOf, const auto& isLess) {
        std::vector<std::invoke_result_t<decltype(keyOf), const LibraryRow&>> keys;
        keys.reserve(rows_.size());
        for (const LibraryRow& row : rows_)
            keys.push_back(keyOf(row));
        const typename decltype(keys)::value_type none{};
        const auto blanks = std::stable_partition(sorted_.begin(), sorted_.end(),
                                                  [&](int index) { return keys[index] != none; });
        std::stable_sort(sorted_.begin(), blanks, [&](int one, int other) {
            return order_ == Qt::AscendingOrder ? isLess(keys[one], keys[other])
                                                : isLess(keys[other], keys[one]);
        });
    };
    if (column_ <= Date) {
        // The C locale's collator knows neither numbers nor accents.
        QCollator collator(QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale());
        collator.setNumericMode(true);
        sortBy([this](const LibraryRow& row) { return textOf(row, column_); }, collator);
    } else {
        sortBy([this](const LibraryRow& row) { return magnitudeOf(row, column_); }, std::less());
    }
    select();
}

void LibraryModel::select() {
    shown_ = sorted_;
    std::erase_if(shown_, [this](int index) {
        const LibraryRow& row = rows_[index];
        if (stage_ && row.stage() != *stage_)
            return true;
        if (words_.isEmpty())
            return false;
        const QString text =
            QStringList{row.name(), row.author, row.date, row.isIncluded ? detailOf(row) : fileNameOf(row)}
                .join(' ');
        return !std::ranges::all_of(
            words_, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    });
}

} // namespace cwh
