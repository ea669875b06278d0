#include "model/flaw_wording.h"

#include "model/board_wording.h"
#include "model/cursor.h"
#include "services/qt_text.h"

#include <algorithm>

namespace cwh {

void FlawRow::select(Cursor& cursor) const {
    if (flaw.entry)
        cursor.select(flaw.entry->answer.head());
    else
        cursor.select(flaw.cells.front());
}

std::vector<FlawRow> FlawWording::rows(const SlotMap& entries, const std::vector<Flaw>& flaws) {
    std::vector<FlawRow> rows;
    for (const Flaw& flaw : flaws) {
        const bool sharesRow = flaw.kind == Flaw::Kind::MissingClue || flaw.kind == Flaw::Kind::Draft;
        if (sharesRow && !rows.empty() && rows.back().flaw.kind == flaw.kind)
            continue;
        const auto alike = sharesRow ? std::ranges::count(flaws, flaw.kind, &Flaw::kind) : 1;
        rows.push_back({describe(entries, flaw, static_cast<int>(alike)), flaw});
    }
    return rows;
}

QString FlawWording::notice(const SlotMap& entries, const std::vector<Flaw>& flaws) {
    const std::vector<FlawRow> all = rows(entries, flaws);
    if (all.empty())
        return {};
    const int more = static_cast<int>(all.size()) - 1;
    return (more == 0 ? tr("%1.") : tr("%1. Check lists %n more points.", nullptr, more))
        .arg(all.front().text);
}

QString FlawWording::describe(const SlotMap& entries, const Flaw& flaw, int alike) {
    using enum Flaw::Kind;
    const auto withLetters = [](const Flaw::Entry& entry) {
        return tr("%1 (%2)").arg(qt(entry.letters), BoardWording::entry(entry.answer));
    };
    const auto cells = static_cast<int>(flaw.cells.size());
    const QString place = flaw.entry ? BoardWording::entry(flaw.entry->answer)
                                     : BoardWording::cell(entries, flaw.cells.front());
    const QString quote = qt(flaw.quote);
    switch (flaw.kind) {
    case Disconnected:
        return tr("%n cells are cut off from the rest, starting at %1", nullptr, cells).arg(place);
    case ShortEntry: return tr("%1 has only %n letters", nullptr, cells).arg(place);
    case Unchecked: return tr("%n cells are unchecked, starting at %1", nullptr, cells).arg(place);
    case EmptyCells: return tr("%n cells are empty, starting at %1", nullptr, cells).arg(place);
    case RepeatedEntry: return tr("%1 repeats %2").arg(withLetters(*flaw.entry), withLetters(*flaw.earlier));
    case SharedWord:
        return tr("%1 shares a word with %2").arg(withLetters(*flaw.entry), withLetters(*flaw.earlier));
    case ClueHoldsAnswer:
        return (flaw.isMinor ? tr("%1: “%2” in the clue shares a word with %3")
                             : tr("%1: “%2” in the clue gives away %3"))
            .arg(place, quote, qt(flaw.entry->letters));
    case RepeatedClue:
        return tr("%1 has the same clue as %2").arg(place, BoardWording::entry(flaw.earlier->answer));
    case DeadReference: return tr("%1 refers to %2, but there is no such entry").arg(place, quote);
    case WrongEnumeration:
        return tr("%1: the lengths (%2) do not add up to %3").arg(place, quote, QString::number(cells));
    case MissingClue: return tr("%n answers have no clue, starting at %1", nullptr, alike).arg(place);
    case Draft: break;
    }
    return tr("%n clues are still drafts, starting at %1", nullptr, alike).arg(place);
}

} // namespace cwh
