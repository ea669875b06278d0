#include "model/hint_wording.h"

#include "model/board_wording.h"
#include "services/qt_text.h"

namespace cwh {
namespace {

/// Visits a hint's fact.
class HintWording {
    Q_DECLARE_TR_FUNCTIONS(HintWording)

public:
    explicit HintWording(const Hint& hint)
        : hint_(hint), entry_(hint.answer ? BoardWording::entry(*hint.answer) : QString()) {}

    QString sentences() const {
        const QString told = std::visit(*this, hint_.fact);
        if (!hint_.confidence)
            return tr("%1.").arg(told);
        const bool recommends = std::holds_alternative<fact::TryEntry>(hint_.fact);
        return (recommends ? tr("%1. One word fits it best (%2% sure).") : tr("%1 (%2% sure)."))
            .arg(told, QString::number(percentSure(*hint_.confidence)));
    }

    QString precedent() const {
        return hint_.timesClued == 0 ? QString()
                                     : ' ' + tr("Your library has its answer clued like this %n times.",
                                                nullptr, hint_.timesClued);
    }

    QString operator()(fact::GridFinished /*told*/) const { return tr("No entry is left to fill"); }
    QString operator()(fact::EntryFinished /*told*/) const {
        return tr("%1 is complete and right").arg(entry_);
    }
    QString operator()(fact::NoLetters /*told*/) const {
        return tr("You have no letters in %1 yet").arg(entry_);
    }
    QString operator()(const fact::Word& told) const { return tr("%1 is %2").arg(entry_, qt(told.word)); }

    QString operator()(fact::TooLittleKnown /*told*/) const {
        return tr("There is too little to go on for %1; try its crossings first").arg(entry_);
    }

    QString operator()(fact::TryEntry told) const {
        const int length = hint_.answer->length();
        if (told.letters == 0 || told.letters == length)
            return (told.letters == 0 ? tr("Try %1") : tr("Try %1 again")).arg(entry_);
        return tr("Try %1: you have %2 of its %n letters", nullptr, length).arg(entry_).arg(told.letters);
    }

    QString operator()(fact::Mistakes told) const {
        return (told.any ? tr("At least one letter in %1 is wrong")
                         : tr("Your letters in %1 are right so far"))
            .arg(entry_);
    }

    QString operator()(const fact::Letter& told) const {
        return tr("Letter %1 of %2 is %3").arg(told.offset + 1).arg(entry_, qt(told.letter));
    }

    QString operator()(const AnswerKind& kind) const {
        if (kind.empty())
            return tr("The dictionary gives no kind for %1; it may be a name or a phrase").arg(entry_);
        QStringList forms;
        for (const AnswerKind::Form& form : kind.forms)
            forms << nameOfForm(form);
        QStringList parts{forms.join(tr(" or ")), wordCount(kind.words)};
        parts.removeAll(QString());
        return tr("%1 is %2").arg(entry_, parts.join(tr(", ")));
    }

    QString operator()(const AnswerMeaning& meaning) const {
        if (meaning.empty())
            return tr("The dictionary has nothing to add to the clue of %1").arg(entry_);
        QStringList synonyms;
        for (const std::string& synonym : meaning.synonyms)
            synonyms << qt(synonym);
        QStringList parts{qt(meaning.text), synonyms.join(tr(", "))};
        parts.removeAll(QString());
        QString text = parts.join(tr("; also "));
        if (!meaning.inflection.empty())
            text = tr("%1 (in the %2)").arg(text, qt(meaning.inflection));
        if (meaning.isPastClue)
            return tr("Your library has another clue for %1: “%2”").arg(entry_, text);
        return (meaning.isCue ? tr("Another clue for %1: %2") : tr("%1 means: %2")).arg(entry_, text);
    }

private:
    static QString nameOfForm(const AnswerKind::Form& form) {
        const auto either = [&](const QString& base, const QString& inflected) {
            return form.inflection.empty() ? base : inflected.arg(qt(form.inflection));
        };
        switch (form.part) {
        case PartOfSpeech::Noun: return either(tr("a noun"), tr("a %1 noun"));
        case PartOfSpeech::Verb: return either(tr("a verb"), tr("a verb in the %1"));
        case PartOfSpeech::Adjective: return either(tr("an adjective"), tr("a %1 adjective"));
        case PartOfSpeech::Adverb: break;
        }
        return either(tr("an adverb"), tr("a %1 adverb"));
    }

    static QString wordCount(int count) {
        const QStringList spelt{
            {}, tr("one word"), tr("two words"), tr("three words"), tr("four words"), tr("five words")};
        return spelt.value(count, tr("%n words", nullptr, count));
    }

    const Hint& hint_;
    QString entry_;
};

} // namespace

QString describeHint(const Hint& hint) {
    const HintWording wording(hint);
    return wording.sentences() + wording.precedent();
}

} // namespace cwh
