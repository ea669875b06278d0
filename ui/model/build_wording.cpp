#include "model/build_wording.h"

#include "board/statistics.h"
#include "layout/criss_cross.h"
#include "services/qt_text.h"

namespace cwh {

QString BuildWording::cause(const EntryProblem& found, const BuildRequest& request) {
    using enum EntryProblem::Kind;
    const QString name =
        found.entry.spelling.empty() ? tr("The answer") : tr("“%1”").arg(qt(shortSpelling(found.entry)));
    const QString number = QString::number(found.number);
    const QString length = QString::number(found.length);
    switch (found.kind) {
    case Remark: return qt(found.text) + u'.';
    case NoLetters: return tr("%1 has no letters. Put the answer before its clue.").arg(name);
    case BadBrackets:
        return tr("%1 has a stray bracket. A pair holds the letters of one cell, as in SWEET[HEART].")
            .arg(name);
    case DroppedSymbol:
        return tr("%1 goes in without its %2. Spell that out to keep it.").arg(name, qt(found.text));
    case Repeated: return tr("%1 repeats line %2, and is used once.").arg(name, number);
    case TooShort: return tr("%1 is too short. An entry needs %2 letters or more.").arg(name, number);
    case TooLong:
        return tr("%1 has %2 letters, but the grid has room for %3. Split it, or choose a larger size.")
            .arg(name, length, number);
    case ForeignLetter:
        return tr("%1 has %2, which no word in your lists has, so nothing can cross it. Respell it, or add a "
                  "list.")
            .arg(name, qt(found.text));
    case Unpaired:
        return tr("%1 has no partner left, so the fill chooses the entry opposite. One more of %2 letters "
                  "would pair it.")
            .arg(name, length);
    case TooFewRows:
        return tr("The grid has too few rows for these entries. Use fewer, a larger size, or another style.");
    case TooManyWords:
        return tr("A criss-cross takes up to %1 words, and there are %2.")
            .arg(mostCrissCrossWords)
            .arg(number);
    case NoWords: return tr("A criss-cross needs words.");
    case CrossesNothing:
        return tr("%1 shares no letter with the words in the grid. Add a word that has letters of both.")
            .arg(name);
    case NoRoom:
        return request.size ? tr("%1 found no room. Try another grid, or a larger size.").arg(name)
                            : tr("%1 found no room. Add words that share its letters.").arg(name);
    }
    return {};
}

QString BuildWording::problem(const EntryProblem& found, const BuildRequest& request) {
    if (found.entry.line == 0)
        return cause(found, request);
    const QString frame =
        found.effect == EntryProblem::Effect::LeftOut ? tr("Line %1 is left out: %2") : tr("Line %1: %2");
    return frame.arg(QString::number(found.entry.line), cause(found, request));
}

QString BuildWording::figures(const BuildRequest& request, const BuiltGrid& grid, const BuiltPuzzle& built) {
    const Grid& cells = built.puzzle.grid;
    const GridStatistics counts = statisticsOf(cells);
    const QString held =
        tr("%1 of %n words", nullptr, static_cast<int>(request.entries.size())).arg(built.ownSlots.size());
    if (request.style == BuildStyle::CrissCross)
        return tr("%1×%2, %n crossings", nullptr, built.crossings).arg(cells.width()).arg(cells.height()) +
               u'\n' + held;
    const QString entries = tr("%n entries", nullptr, counts.entries);
    const bool mayLeaveOut = request.style == BuildStyle::British && !request.entries.empty();
    return tr("%1, %2\nlowest score %3")
        .arg(entries, mayLeaveOut ? tr("%1 yours").arg(built.ownSlots.size())
                                  : tr("%n blocks", nullptr, counts.blocks))
        .arg(grid.fill.minScore);
}

QString BuildWording::promise(const BuildRequest& request) {
    const bool isThemeless = request.entries.empty();
    switch (request.style) {
    case BuildStyle::American:
        return isThemeless
                   ? tr("Add a few theme entries, or build a themeless grid.")
                   : tr("Your entries go across, in symmetric places, and your word lists fill the rest.");
    case BuildStyle::British:
        return isThemeless ? tr("Add some words, or build a lattice from your word lists alone.")
                           : tr("A lattice holds as many of your words as it can, and your word lists fill "
                                "the rest.");
    case BuildStyle::CrissCross: return tr("A criss-cross holds your words and no others.");
    }
    return {};
}

QString BuildWording::noGrid(const BuildRequest& request) {
    return request.entries.empty()
               ? tr("No grid was found. Try a smaller size or a larger word list.")
               : tr("No grid was found. Try fewer entries, another size or a larger word list.");
}

} // namespace cwh
