#include "model/match_model.h"

#include "base/text.h"
#include "model/qt_text.h"

namespace cwh {

void MatchModel::show(SearchResult result) {
    beginResetModel();
    result_ = std::move(result);
    endResetModel();
}

void MatchModel::setProspect(int row, Prospect prospect) {
    result_.candidates.at(row).prospect = prospect;
    emit dataChanged(index(row), index(row));
}

int MatchModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(result_.candidates.size());
}

QVariant MatchModel::data(const QModelIndex& index, int role) const {
    const Candidate& candidate = candidateAt(index.row());
    switch (role) {
    case Qt::DisplayRole: return qt(wordAt(index.row()));
    case RemarkRole: return remark(candidate);
    case ScoreRole: return result_.words.score(candidate.word);
    case DoubtRole: return static_cast<int>(candidate.doubt);
    case FillsRole: return candidate.prospect == Prospect::Fills;
    case DeadEndRole: return candidate.killsCrossing || candidate.prospect == Prospect::NoFill;
    case Qt::ToolTipRole:
    case Qt::AccessibleDescriptionRole: return verdict(candidate);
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

QString MatchModel::remark(const Candidate& candidate) const {
    if (candidate.banned)
        return tr("banned");
    // The display form is worth its room only where it tells something: a phrase, a name, an accent.
    const std::string word = result_.words.gridForm(candidate.word);
    const std::string display = result_.words.display(candidate.word);
    return display == word || display == lowerCase(word) ? QString() : qt(display);
}

} // namespace cwh
