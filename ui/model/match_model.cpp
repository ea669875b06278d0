#include "model/match_model.h"

#include "base/text.h"
#include "model/qt_text.h"

namespace cwh {

void MatchModel::show(SearchResult result) {
    beginResetModel();
    result_ = std::move(result);
    reasons_.clear();
    endResetModel();
}

void MatchModel::setProspect(int row, Prospect prospect) {
    result_.candidates.at(row).prospect = prospect;
    emit dataChanged(index(row), index(row));
}

QString MatchModel::reasonAt(int row) const {
    if (const auto known = reasons_.constFind(row); known != reasons_.cend())
        return *known;
    const WordId word = candidateAt(row).word;
    QStringList reasons{result_.ranker ? qt(result_.ranker->reasonFor(word)) : QString()};
    for (const Wordplay& play : result_.wordplay)
        if (play.word == word)
            reasons << qt(play.reason);
    reasons.removeAll(QString());
    return reasons_[row] = reasons.join("; ");
}

int MatchModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(result_.candidates.size());
}

QVariant MatchModel::data(const QModelIndex& index, int role) const {
    const Candidate& candidate = candidateAt(index.row());
    switch (role) {
    case Qt::DisplayRole: return qt(wordAt(index.row()));
    case RemarkRole: return remark(index.row());
    case MeritRole: return merit(candidate);
    case DoubtRole: return static_cast<int>(candidate.doubt);
    case FillsRole: return candidate.prospect == Prospect::Fills;
    case DeadEndRole: return candidate.killsCrossing || candidate.prospect == Prospect::NoFill;
    case Qt::ToolTipRole:
    case Qt::AccessibleDescriptionRole: return (reasonAt(index.row()) + '\n' + verdict(candidate)).trimmed();
    default: return {};
    }
}

QString MatchModel::verdict(const Candidate& candidate) {
    if (candidate.killsCrossing)
        return tr("It leaves a crossing entry with no match");
    switch (candidate.prospect) {
    case Prospect::Fills: return tr("The whole grid can be filled around it");
    case Prospect::NoFill: return tr("The grid cannot be filled around it");
    default: return {};
    }
}

double MatchModel::merit(const Candidate& candidate) const {
    // Few lists score above this, and the merit should tell apart the scores that they do use.
    constexpr double fullScore = 70;
    return result_.ranker ? candidate.aptness / 100.0
                          : std::clamp(result_.words.score(candidate.word) / fullScore, 0.0, 1.0);
}

QString MatchModel::remark(int row) const {
    const Candidate& candidate = candidateAt(row);
    if (candidate.banned)
        return tr("banned");
    if (QString reason = reasonAt(row); !reason.isEmpty())
        return reason;
    // The display form is worth its room only where it tells something: a phrase, a name, an accent.
    const std::string word = result_.words.gridForm(candidate.word);
    const std::string display = result_.words.display(candidate.word);
    return display == word || display == lowerCase(word) ? QString() : qt(display);
}

} // namespace cwh
