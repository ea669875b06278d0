#pragma once

#include "model/word_search.h"

#include <QAbstractListModel>

namespace cwh {

/// Search results. Rows are word ids, spelt out only when a view asks.
class MatchModel : public QAbstractListModel {
    Q_OBJECT

public:
    enum Role { RemarkRole = Qt::UserRole, ScoreRole, DoubtRole };

    using QAbstractListModel::QAbstractListModel;

    void show(SearchResult result);
    std::string wordAt(int row) const { return result_.words.gridForm(result_.candidates.at(row).word); }

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    QString remark(const Candidate& candidate) const;

    SearchResult result_;
};

} // namespace cwh
