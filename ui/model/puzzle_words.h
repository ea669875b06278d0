#pragma once

#include "model/document.h"
#include "services/lexicon.h"
#include "solving/puzzle_recall.h"

namespace cwh {

/// The words and clues for one open puzzle: those of its language, without what the library learned from the
/// puzzle itself.
class PuzzleWords : public QObject {
    Q_OBJECT

public:
    /// Construct it before anything else connects to the two, so that it hears of a change first.
    PuzzleWords(const Document& document, Lexicon& lexicon, Preferences& preferences);

    /// False until the first lists are open; list() is empty till then.
    bool isReady() const { return ofLanguage().isReady(); }
    const WordList& list() const { return ofLanguage().list(); }
    /// Snapshots that are safe to pass to a job.
    ActiveWords active() const;
    FillWords fillWords() const { return active().forFill(); }
    Knowledge knowledge() const;
    /// As the user has chosen for this puzzle, or else as it is recognised.
    bool isCryptic() const;
    void chooseStyle(ClueStyle style);

signals:
    void styleChosen();

private:
    const LanguageWords& ofLanguage() const { return lexicon_.in(document_.grid().language()); }
    const PuzzleRecall& recall() const;
    void forget();

    /// Finding the copies takes longer than a keystroke should, so it waits for a change of clues or words.
    struct Found {
        const LanguageWords* words = nullptr;
        std::map<SlotKey, Clue> clues;
        PuzzleRecall recall;
    };

    const Document& document_;
    Lexicon& lexicon_;
    Preferences& preferences_;
    std::optional<ClueStyle> chosen_;
    mutable std::optional<Found> found_;
    /// Recognised when first needed, and kept while only letters are typed.
    mutable std::optional<ClueStyle> recognised_;
};

} // namespace cwh
