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
    QString operator()(const fact::Word& told) const {
        return told.wordplay.empty() ? tr("%1 is %2").arg(entry_, qt(told.word))
                                     : tr("%1 is %2: %3").arg(entry_, qt(told.word), qt(told.wordplay));
    }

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

    QString operator()(const fact::DefinedBy& told) const {
        return (told.isConfirmed ? tr("%1 is defined by %2") : tr("%1 may be defined by %2"))
            .arg(entry_, told.words.empty() ? tr("its whole clue") : quoted(told.words));
    }

    QString operator()(const fact::Devices& told) const {
        if (told.devices == std::vector{Device::SecondDefinition})
            return tr("%1 is a double definition: each part of the clue defines it").arg(entry_);
        return tr("%1 uses %2").arg(entry_, listed(told.devices, nameOfDevice));
    }

    QString operator()(const fact::Indicators& told) const {
        if (told.phrases.empty())
            return tr("%1 needs no indicator").arg(entry_);
        return (told.phrases.size() == 1 ? tr("The indicator in %1 is %2")
                                         : tr("The indicators in %1 are %2"))
            .arg(entry_, listed(told.phrases, quoted));
    }

    QString operator()(const fact::Pieces& told) const {
        return tr("%1 is made from %2").arg(entry_, listed(told.pieces, nameOfPiece));
    }

    QString operator()(const fact::OtherDefinition& told) const {
        return tr("%1 is also defined by %2").arg(entry_, quoted(told.words));
    }

    QString operator()(fact::NotParsed /*told*/) const {
        return tr("The wordplay of %1 could not be worked out").arg(entry_);
    }

private:
    static QString quoted(const std::string& words) { return tr("“%1”").arg(qt(words)); }

    template <typename Item, typename NameOf>
    static QString listed(const std::vector<Item>& items, NameOf nameOf) {
        QStringList names;
        for (const Item& item : items)
            names << nameOf(item);
        if (names.size() < 2)
            return names.value(0);
        const QString last = names.takeLast();
        return tr("%1 and %2").arg(names.join(tr(", ")), last);
    }

    static QString nameOfDevice(Device device) {
        switch (device) {
        case Device::Hidden: return tr("a hidden word");
        case Device::Reversal: return tr("a reversal");
        case Device::Homophone: return tr("a homophone");
        case Device::FirstLetters: return tr("first letters");
        case Device::LastLetters: return tr("last letters");
        case Device::OuterLetters: return tr("outer letters");
        case Device::MiddleLetters: return tr("middle letters");
        case Device::AlternateLetters: return tr("alternate letters");
        case Device::Trimming: return tr("a shortened word");
        case Device::Cycling: return tr("cycled letters");
        case Device::Anagram: return tr("an anagram");
        case Device::Charade: return tr("a charade (pieces side by side)");
        case Device::Container: return tr("a container (one piece inside another)");
        case Device::Deletion: return tr("a deletion (one piece taken from another)");
        case Device::Substitution: return tr("a substitution (one piece in place of another)");
        default: return tr("a synonym");
        }
    }

    static QString nameOfPiece(const fact::Pieces::Piece& piece) {
        if (piece.isLiteral)
            return tr("the letters of %1").arg(quoted(piece.words));
        return tr("%1 for %2")
            .arg(piece.letters.empty() ? tr("a word") : qt(piece.letters), quoted(piece.words));
    }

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
