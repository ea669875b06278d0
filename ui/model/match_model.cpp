#include "model/match_model.h"

#include "base/text.h"
#include "model/qt_text.h"

namespace cwh {

void MatchModel::show(SearchResult result) {
    beginResetModel();
    result_ = std::move(result);
    endResetModel();
}

int MatchModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(result_.candidates.size());
}

QVariant MatchModel::data(const QModelIndex& index, int role) const {
    const Candidate& candidate = result_.candidates.at(index.row());
    switch (role) {
    case Qt::DisplayRole: return qt(wordAt(index.row()));
    case RemarkRole: return remark(candidate);
    case ScoreRole: return result_.words.score(candidate.word);
    case DoubtRole: return static_cast<int>(candidate.doubt);
    default: return {};
    }
}

QString MatchModel::remark(const Candidate& candidate) const {
    // The display form is worth its room only where it tells something: a phrase, a name, an accent.
    const std::string word = result_.words.gridForm(candidate.word);
    const std::string display = result_.words.display(candidate.word);
    return display == word || display == lowerCase(word) ? QString() : qt(display);
}

} // namespace cwh
