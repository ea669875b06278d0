#include "model/match_model.h"

#include "services/qt_text.h"
#include "words/spaced_form.h"

namespace cwh {
namespace {

/// The index in `label` of a letter, counted from 0 and skipping spaces and hyphens; -1 for -1.
int placeOfLetter(const QString& label, int letter) {
    for (int place = 0; place < label.size() && letter >= 0; ++place)
        if (label[place] != ' ' && label[place] != '-' && letter-- == 0)
            return place;
    return -1;
}

} // namespace

void MatchModel::show(SearchResult result, bool withScores) {
    beginResetModel();
    result_ = std::move(result);
    showsScores_ = withScores && !result_.isRanked();
    reasons_.clear();
    endResetModel();
}

void MatchModel::setProspect(int row, Prospect prospect) {
    result_.candidates.at(row).prospect = prospect;
    emit dataChanged(index(row), index(row));
}

const PhraseAnagram* MatchModel::phraseAt(int row) const {
    const auto past = row - std::ssize(result_.candidates);
    return past < 0 ? nullptr : &result_.phrases.at(past);
}

std::string MatchModel::wordAt(int row) const {
    const PhraseAnagram* phrase = phraseAt(row);
    return phrase ? phrase->letters : result_.words.gridForm(candidateAt(row).word);
}

QString MatchModel::spellingAt(int row) const {
    const PhraseAnagram* phrase = phraseAt(row);
    return qt(phrase ? phrase->display : result_.words.display(candidateAt(row).word));
}

QString MatchModel::reasonAt(int row) const {
    if (phraseAt(row))
        return {};
    if (const auto rebus = rebusAt(row))
        return tr("with %1 in one cell").arg(qt(rebus->letters));
    if (const auto known = reasons_.constFind(row); known != reasons_.cend())
        return *known;
    return reasons_[row] =
               result_.answers ? qt(result_.answers->reasonFor(candidateAt(row).word)) : QString();
}

const Parse* MatchModel::parseAt(int row) const {
    const bool isAnswer = result_.answers && row < std::ssize(result_.candidates);
    return isAnswer ? result_.answers->parseOf(candidateAt(row).word) : nullptr;
}

QString MatchModel::summary() const {
    return tr("%1 · %2").arg(qt(describe(result_.pattern)), tally());
}

QString MatchModel::tally() const {
    if (result_.areNearMisses && result_.rebus)
        return rowCount() > 1 ? tr("no match; those after the first are one letter off") : tr("no match");
    if (result_.areNearMisses)
        return rowCount() > 0 ? tr("no match; these are one letter off") : tr("no match");
    QString words = result_.isShortlist ? tr("the %Ln likeliest words", nullptr, result_.fitting())
                                        : tr("%Ln words", nullptr, result_.fitting());
    if (!result_.phrases.empty()) {
        const auto count = static_cast<int>(result_.phrases.size());
        const QString phrases = count == SearchResult::mostPhrases
                                    ? tr("the %L1 likeliest phrases").arg(count)
                                    : tr("%Ln phrases", nullptr, count);
        return result_.fitting() == 0 ? phrases : tr("%1, then %2").arg(words, phrases);
    }
    if (result_.killers == 0)
        return words;
    return (result_.killersDropped ? tr("%1; %Ln more block a crossing", nullptr, result_.killers)
                                   : tr("%1; the last %Ln block a crossing", nullptr, result_.killers))
        .arg(words);
}

int MatchModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(result_.candidates.size() + result_.phrases.size());
}

QVariant MatchModel::data(const QModelIndex& index, int role) const {
    if (phraseAt(index.row()))
        return role == Qt::DisplayRole ? QVariant(label(index.row())) : QVariant();
    const Candidate& candidate = candidateAt(index.row());
    switch (role) {
    case Qt::DisplayRole: return label(index.row());
    case RemarkRole: return remark(index.row());
    case MeritRole: return rebusAt(index.row()) ? QVariant() : merit(candidate);
    case ScoreRole: return showsScores_ ? QVariant(result_.words.score(candidate.word)) : QVariant();
    case DoubtRole: return placeOfLetter(label(index.row()), candidate.doubt);
    case FillsRole: return candidate.prospect == Prospect::Fills;
    case DeadEndRole: return candidate.killsCrossing || candidate.prospect == Prospect::NoFill;
    case Qt::ToolTipRole:
    case Qt::AccessibleDescriptionRole: return description(index.row());
    default: return {};
    }
}

QString MatchModel::label(int row) const {
    return qt(spacedForm(spellingAt(row).toStdString(), result_.pattern.language));
}

QString MatchModel::description(int row) const {
    const Candidate& candidate = candidateAt(row);
    QStringList lines{reasonAt(row), verdict(candidate)};
    if (result_.isRanked() && !rebusAt(row))
        lines.prepend(candidate.percent == 0 ? tr("Under 1% likely")
                                             : tr("%1% likely").arg(std::min<int>(candidate.percent, 99)));
    lines.removeAll(QString());
    return lines.join('\n');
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
    // Few lists score above this, so scaling to it spreads out the scores in common use.
    constexpr double fullScore = 70;
    return result_.isRanked() ? candidate.percent / 100.0
                              : std::clamp(result_.words.score(candidate.word) / fullScore, 0.0, 1.0);
}

QString MatchModel::remark(int row) const {
    const Candidate& candidate = candidateAt(row);
    if (candidate.banned)
        return tr("banned");
    if (QString reason = reasonAt(row); !reason.isEmpty())
        return reason;
    // Show the spelling only if it adds something to the label, such as a name's capital or an accent.
    const QString shown = label(row);
    const QString spelling = spellingAt(row);
    return spelling == shown || spelling == shown.toLower() ? QString() : spelling;
}

} // namespace cwh
