#pragma once

#include "logic/queens.h"
#include "services/job_runner.h"

#include <QAbstractListModel>

namespace cwh {

/// The solutions for one board size in lexicographic order, found on demand.
class SolutionsModel : public QAbstractListModel {
    Q_OBJECT

public:
    /// The rows kept for the gallery. Later solutions can still be visited, one at a time.
    static constexpr int rowLimit = 20'000;

    SolutionsModel(JobRunner& jobs, QObject* parent);

    void reset(int size, bool uniqueOnly);
    /// Emits found() with that solution, counted from 1, or with the last one if there are fewer.
    void find(std::uint64_t number);
    const Queens& solutionAt(int row) const { return rows_.at(row); }
    /// Known once a search has run to the end.
    std::optional<std::uint64_t> total() const { return total_; }

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool canFetchMore(const QModelIndex& parent) const override;
    void fetchMore(const QModelIndex& parent) override;

signals:
    /// Number 0, with no queens, if there is no solution.
    void found(quint64 number, const cwh::Queens& queens);
    void totalKnown();

private:
    struct Numbered {
        std::uint64_t number = 0;
        Queens queens;
    };
    struct Stretch {
        /// The last few solutions visited, in order.
        std::vector<Queens> kept;
        std::uint64_t lastNumber = 0;
        bool exhausted = false;
    };
    static Stretch walk(int size, bool uniqueOnly, const Numbered& from, std::uint64_t to,
                        const std::stop_token& stop);
    Numbered nearestKnown(std::uint64_t number) const;
    void noteEnd(const Stretch& stretch);

    Job rowsJob_;
    Job findJob_;
    int size_ = 0;
    bool uniqueOnly_ = false;
    std::vector<Queens> rows_;
    /// Solutions near the last one found, so that Previous and Next need not search again from rows_.
    Stretch visited_;
    std::optional<std::uint64_t> total_;
};

} // namespace cwh
