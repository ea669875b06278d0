#include "model/puzzle_words.h"

#include "model/style_choices.h"

namespace cwh {

PuzzleWords::PuzzleWords(const Document& document, Lexicon& lexicon, Preferences& preferences)
    : document_(document), lexicon_(lexicon), preferences_(preferences) {
    connect(&lexicon, &Lexicon::changed, this, &PuzzleWords::forget);
    connect(&document, &Document::replaced, this, [this] {
        forget();
        chosen_ = chosenStyle(preferences_, document_.puzzle());
    });
    // A puzzle whose clues have been edited is known by another key.
    connect(&document, &Document::saved, this, [this] {
        if (chosen_)
            rememberStyle(preferences_, document_.puzzle(), *chosen_);
    });
    connect(&document, &Document::changed, this, [this] {
        if (!document_.typedCell())
            recognised_.reset();
        if (found_ && found_->clues != document_.puzzle().clues)
            found_.reset();
    });
}

ActiveWords PuzzleWords::active() const {
    ActiveWords words = ofLanguage().active();
    words.filter.withheld = recall().withheld;
    return words;
}

Knowledge PuzzleWords::knowledge() const {
    Knowledge knowledge = ofLanguage().knowledge();
    knowledge.filter.withheld = recall().withheld;
    knowledge.pastClues = recall().clues;
    knowledge.style = isCryptic() ? ClueStyle::Cryptic : ClueStyle::Plain;
    return knowledge;
}

bool PuzzleWords::isCryptic() const {
    if (!chosen_ && !recognised_)
        recognised_ = recogniseStyle(document_.puzzle(), lexicon_.meanings());
    return (chosen_ ? chosen_ : recognised_) == ClueStyle::Cryptic;
}

void PuzzleWords::chooseStyle(ClueStyle style) {
    chosen_ = style;
    rememberStyle(preferences_, document_.puzzle(), style);
    emit styleChosen();
}

void PuzzleWords::forget() {
    found_.reset();
    recognised_.reset();
}

const PuzzleRecall& PuzzleWords::recall() const {
    static const PuzzleRecall none;
    const LanguageWords& words = ofLanguage();
    if (words.pastClues().empty())
        return none;
    if (!found_ || found_->words != &words)
        found_ = {&words, document_.puzzle().clues,
                  recallFor(document_.puzzle(), words.pastClues(), words.list(), words.unaidedList())};
    return found_->recall;
}

} // namespace cwh
