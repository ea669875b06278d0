#include "model/board_wording.h"

#include "services/qt_text.h"

#include <QStringList>

namespace cwh {

QString BoardWording::entry(const Answer& answer) {
    return (answer.head().direction == Direction::Across ? tr("%1 Across") : tr("%1 Down"))
        .arg(qt(answer.label()));
}

QString BoardWording::clueChanges(const ClueChanges& changes) {
    QStringList sentences;
    if (changes.heirs.size() == 1)
        sentences << tr("%1 has the clue of the entry that it replaced.").arg(entry(changes.heirs.front()));
    else if (!changes.heirs.empty())
        sentences << tr("%n entries have the clues of those that they replaced.", nullptr,
                        static_cast<int>(changes.heirs.size()));
    if (changes.stranded > 0)
        sentences << tr("%n clues now have no entry.", nullptr, changes.stranded);
    if (changes.renumbered > 0)
        sentences << tr("%n cross-references were renumbered.", nullptr, changes.renumbered);
    if (changes.broken > 0)
        sentences << tr("%n cross-references to a removed entry now show a question mark.", nullptr,
                        changes.broken);
    return sentences.join(' ');
}

QString BoardWording::entry(const ScoredEntry& scored) {
    return tr("%1 (%2)").arg(qt(scored.word), entry(scored.slot));
}

QString BoardWording::cell(const SlotMap& entries, Position at) {
    for (const Direction direction : {Direction::Across, Direction::Down})
        if (const auto slot = entries.slotAt(at, direction))
            return tr("letter %1 of %2").arg(slot->offsetOf(at) + 1).arg(entry(*slot));
    return tr("an isolated cell");
}

QString BoardWording::fault(const Fault& found) {
    const QString letters = qt(found.letters);
    if (!found.answer)
        return letters.isEmpty() ? tr("An isolated cell is empty")
                                 : tr("The %1 in an isolated cell is wrong").arg(letters);
    const QString name = entry(*found.answer);
    switch (found.kind) {
    case Fault::Kind::WrongLetter:
        return tr("%1: letter %2 is wrong").arg(name).arg(found.answer->offsetOf(found.cells.front()) + 1);
    case Fault::Kind::NotAWord: return tr("%1: %2 is not in the dictionary").arg(name, letters);
    case Fault::Kind::NothingFits: return tr("%1: no word fits %2").arg(name, letters);
    case Fault::Kind::Repeat: return tr("%1: %2 repeats %3").arg(name, letters, entry(*found.earlier));
    case Fault::Kind::Incomplete: break;
    }
    return tr("%1: %2 is incomplete").arg(name, letters);
}

QString BoardWording::obstacle(const Impossible& failure) {
    if (!failure.obstacle)
        return {};
    const auto& [kind, letters, length, longestWord, passedOver] = *failure.obstacle;
    const QString name = entry(failure.conflict.front());
    switch (kind) {
    case Obstacle::Kind::TooLong:
        return tr("%1 has %n letters, but the longest word has %2.", nullptr, length)
            .arg(name)
            .arg(longestWord);
    case Obstacle::Kind::NoWordOfLength:
        return tr("%1 has %n letters, and no word in your lists has that length.", nullptr, length).arg(name);
    case Obstacle::Kind::ForeignLetter:
        return tr("%1 contains %2, which no word in your lists uses.").arg(name, qt(letters));
    case Obstacle::Kind::RareLetter:
        return tr("%1 contains %2, but a fill uses only the %3 commonest letters of your lists.")
            .arg(name, qt(letters))
            .arg(Alphabet::maxCommon);
    case Obstacle::Kind::Repeat:
        return tr("%1 and %2 are both %3.").arg(name, entry(failure.conflict.back()), qt(letters));
    case Obstacle::Kind::NoWordLeft: break;
    }
    if (!passedOver)
        return tr("No word fits %1 (%2).").arg(name, qt(letters));
    return tr("%1 has no usable word: %2.").arg(name, whyPassedOver(*passedOver));
}

QString BoardWording::whyPassedOver(const PassedOver& match) {
    const QString word = qt(match.word);
    switch (match.reason) {
    case PassedOver::Reason::Banned: return tr("%1 fits, but is banned").arg(word);
    case PassedOver::Reason::Used: return tr("%1 fits, but is in the grid already").arg(word);
    case PassedOver::Reason::LowScore: return tr("%1 fits, but is under the minimum score").arg(word);
    case PassedOver::Reason::Obscure: break;
    }
    return tr("%1 fits, but is too obscure").arg(word);
}

QString BoardWording::conflict(const std::vector<Slot>& entries) {
    constexpr int mostNamed = 4;
    const auto count = static_cast<int>(entries.size());
    if (count > mostNamed)
        return tr("The %n outlined entries cannot all be filled.", nullptr, count);
    QStringList names;
    for (const Slot& slot : entries)
        names << entry(slot);
    switch (count) {
    case 0:
    case 1: return {}; // One entry is an obstacle.
    case 2: return tr("%1 and %2 cannot both be filled.").arg(names[0], names[1]);
    default: break;
    }
    const QString last = names.takeLast();
    return tr("%1 and %2 cannot all be filled.").arg(names.join(tr(", ")), last);
}

QString BoardWording::repair(const Grid& grid, const Repair& change) {
    const SlotMap entries(grid);
    switch (change.kind) {
    case Repair::Kind::ClearEntry:
        return tr("Clear %1, %2").arg(entry(*change.slot), qt(spell(grid, *change.slot, Layer::Answers)));
    case Repair::Kind::AddBlock:
        return (change.cells.size() == 1 ? tr("Add a block at %1") : tr("Add a block at %1, with symmetry"))
            .arg(cell(entries, change.cells.front()));
    case Repair::Kind::LowerScores: return tr("Allow scores down to %1").arg(change.fill.minScore);
    case Repair::Kind::ClearLetter:
    case Repair::Kind::ClearSeveral: break;
    }
    QStringList letters;
    for (const Position at : change.cells)
        letters << tr("the %1, %2").arg(qt(grid[at].answer), cell(entries, at));
    return tr("Clear %1").arg(letters.join(tr("; ")));
}

} // namespace cwh
