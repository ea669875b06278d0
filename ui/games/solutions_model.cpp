#include "games/solutions_model.h"

#include "logic/queens_list.h"
#include "services/qt_text.h"

namespace cwh {

SolutionsModel::SolutionsModel(JobRunner& jobs, QObject* parent)
    : QAbstractListModel(parent), rowsJob_(jobs, tr("Listing solutions")),
      findJob_(jobs, tr("Finding the solution")) {}

void SolutionsModel::reset(int size, bool uniqueOnly) {
    rowsJob_.cancel();
    findJob_.cancel();
    beginResetModel();
    size_ = size;
    uniqueOnly_ = uniqueOnly;
    rows_.clear();
    visited_ = {};
    total_.reset();
    endResetModel();
}

void SolutionsModel::find(std::uint64_t number) {
    number = std::min(number, total_.value_or(number));
    const Numbered from = nearestKnown(number);
    findJob_.cancel();
    if (from.number == number) {
        emit found(number, from.queens);
        return;
    }
    findJob_.start(
        [size = size_, unique = uniqueOnly_, from, number](const JobContext& context) {
            return walk(size, unique, from, number, context.stopToken());
        },
        [this, from](Stretch stretch) {
            noteEnd(stretch);
            visited_ = std::move(stretch);
            if (!visited_.kept.empty())
                emit found(visited_.lastNumber, visited_.kept.back());
            else if (visited_.exhausted)
                emit found(from.number, from.queens);
        });
}

int SolutionsModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

QVariant SolutionsModel::data(const QModelIndex& index, int role) const {
    return role == Qt::DisplayRole || role == Qt::ToolTipRole ? qt(queensText(solutionAt(index.row())))
                                                              : QVariant();
}

bool SolutionsModel::canFetchMore(const QModelIndex& parent) const {
    return !parent.isValid() && size_ > 0 && size_ <= maxCountedQueens && rowCount() < rowLimit &&
           total_ != rows_.size() && !rowsJob_.isRunning();
}

void SolutionsModel::fetchMore(const QModelIndex& parent) {
    constexpr int batch = 100;
    if (!canFetchMore(parent))
        return;
    const Numbered from{rows_.size(), rows_.empty() ? Queens() : rows_.back()};
    rowsJob_.start(
        [size = size_, unique = uniqueOnly_, from](const JobContext& context) {
            return walk(size, unique, from, from.number + batch, context.stopToken());
        },
        [this](const Stretch& stretch) {
            noteEnd(stretch);
            if (stretch.kept.empty())
                return;
            beginInsertRows({}, rowCount(), static_cast<int>(stretch.lastNumber) - 1);
            rows_.insert(rows_.end(), stretch.kept.begin(), stretch.kept.end());
            endInsertRows();
        });
}

SolutionsModel::Stretch SolutionsModel::walk(int size, bool uniqueOnly, const Numbered& from,
                                             std::uint64_t to, const std::stop_token& stop) {
    constexpr int keep = 1000;
    Stretch stretch{.lastNumber = from.number};
    listQueens(size, uniqueOnly, from.queens, stop, [&](const Queens& queens) {
        if (std::ssize(stretch.kept) == 2 * keep)
            stretch.kept.erase(stretch.kept.begin(), stretch.kept.begin() + keep);
        stretch.kept.push_back(queens);
        return ++stretch.lastNumber < to;
    });
    stretch.exhausted = stretch.lastNumber < to && !stop.stop_requested();
    return stretch;
}

SolutionsModel::Numbered SolutionsModel::nearestKnown(std::uint64_t number) const {
    const std::uint64_t beforeVisited = visited_.lastNumber - visited_.kept.size();
    if (number > rows_.size() && number > beforeVisited && !visited_.kept.empty()) {
        const std::uint64_t nearest = std::min(number, visited_.lastNumber);
        return {nearest, visited_.kept[nearest - beforeVisited - 1]};
    }
    const std::uint64_t nearest = std::min<std::uint64_t>(number, rows_.size());
    return {nearest, nearest == 0 ? Queens() : rows_[nearest - 1]};
}

void SolutionsModel::noteEnd(const Stretch& stretch) {
    if (stretch.exhausted && !std::exchange(total_, stretch.lastNumber))
        emit totalKnown();
}

} // namespace cwh
