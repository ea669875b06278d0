#pragma once

#include "solving/word_search.h"

#include <QAbstractListModel>

namespace cwh {

/// Search results. Rows are word ids, converted to text only when a view asks, and then any phrases.
class MatchModel : public QAbstractListModel {
    Q_OBJECT

public:
    /// Merit is from 0 to 1: the probability that the word answers the clue or, with no clue, its score.
    enum Role { RemarkRole = Qt::UserRole, MeritRole, ScoreRole, DoubtRole, FillsRole, DeadEndRole };

    using QAbstractListModel::QAbstractListModel;

    /// A setter wants scores as numbers; to a solver they mean nothing.
    void show(SearchResult result, bool withScores);
    /// Updates only that row, so that scrolling and selection are preserved.
    void setProspect(int row, Prospect prospect);
    /// Not for the row of a phrase.
    const Candidate& candidateAt(int row) const { return result_.candidates.at(row); }
    std::string wordAt(int row) const;
    /// Present if the row's word fits only with several letters in one cell.
    std::optional<Rebus> rebusAt(int row) const { return row == 0 ? result_.rebus : std::nullopt; }

    /// The normal spelling: "ice cream".
    QString spellingAt(int row) const;
    /// Why the word suits the clue; may be empty.
    QString reasonAt(int row) const;
    /// Null unless the word is among the likeliest answers to a cryptic clue.
    const Parse* parseAt(int row) const;
    /// The pattern in plain words, with the count.
    QString summary() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    static QString verdict(const Candidate& candidate);
    /// Null for the row of a candidate.
    const PhraseAnagram* phraseAt(int row) const;
    QString tally() const;
    QString label(int row) const;
    QString description(int row) const;
    QString remark(int row) const;
    double merit(const Candidate& candidate) const;

    SearchResult result_;
    bool showsScores_ = false;
    /// Cached by row, computed as rows come into view.
    mutable QHash<int, QString> reasons_;
};

} // namespace cwh
