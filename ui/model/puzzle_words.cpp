#include "model/puzzle_words.h"

namespace cwh {

PuzzleWords::PuzzleWords(const Document& document, Lexicon& lexicon)
    : document_(document), lexicon_(lexicon) {
    connect(&lexicon, &Lexicon::changed, this, &PuzzleWords::forget);
    connect(&document, &Document::replaced, this, &PuzzleWords::forget);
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
    if (!recognised_)
        recognised_ = recogniseStyle(document_.puzzle(), ofLanguage().knowledge().meanings);
    return recognised_ == ClueStyle::Cryptic;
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
