#include "cli/wording.h"

#include <fmt/format.h>

namespace cwh::cli {
namespace {

std::string complaintOf(const Fault& fault) {
    const std::string cell = fault.cells.front().name();
    switch (fault.kind) {
    case Fault::Kind::WrongLetter: return fmt::format("the {} at {} is wrong", fault.letters, cell);
    case Fault::Kind::NotAWord: return fault.letters + " is not in the dictionary";
    case Fault::Kind::NothingFits: return "no word fits " + fault.letters;
    case Fault::Kind::Repeat: return fmt::format("{} repeats {}", fault.letters, fault.earlier->name());
    case Fault::Kind::Incomplete: break;
    }
    return fault.answer ? fault.letters + " is incomplete" : cell + " is empty";
}

std::string_view whyPassedOver(PassedOver::Reason reason) {
    switch (reason) {
    case PassedOver::Reason::Banned: return "is banned";
    case PassedOver::Reason::Used: return "is in the grid already";
    case PassedOver::Reason::LowScore: return "scores under --min-score";
    case PassedOver::Reason::Obscure: break;
    }
    return "is too obscure for a fill";
}

} // namespace

std::string faultText(const Fault& fault) {
    return fmt::format("{}: {}", fault.answer ? fault.answer->name() : "Lone cell", complaintOf(fault));
}

std::string failureText(const Impossible& failure) {
    if (!failure.obstacle)
        return "no choice of words fits every crossing";
    const auto& [kind, letters, length, longestWord, passedOver] = *failure.obstacle;
    const std::string entry = failure.conflict.front().name();
    switch (kind) {
    case Obstacle::Kind::TooLong:
        return fmt::format("{} has {} letters, but the longest word has {}", entry, length, longestWord);
    case Obstacle::Kind::NoWordOfLength:
        return fmt::format("{} has {} letters, and no word of the list has as many", entry, length);
    case Obstacle::Kind::ForeignLetter:
        return fmt::format("{} holds {}, which is outside the word list's alphabet", entry, letters);
    case Obstacle::Kind::RareLetter:
        return fmt::format("{} holds {}, but a fill uses only the list's {} commonest letters", entry,
                           letters, Alphabet::maxCommon);
    case Obstacle::Kind::Repeat:
        return fmt::format("{} and {} are both {}", entry, failure.conflict.back().name(), letters);
    case Obstacle::Kind::NoWordLeft: break;
    }
    return fmt::format(
        "no word is left for {}, {}{}", entry, letters,
        passedOver ? fmt::format(" ({} fits, but {})", passedOver->word, whyPassedOver(passedOver->reason))
                   : "");
}

std::string repairText(const Grid& grid, const Repair& repair) {
    const std::vector<Position>& cells = repair.cells;
    switch (repair.kind) {
    case Repair::Kind::ClearEntry:
        return fmt::format("Clear {}, {}", repair.slot->name(), spell(grid, *repair.slot, Layer::Answers));
    case Repair::Kind::AddBlock:
        return fmt::format("Add a block at {}{}{}", cells.front().name(),
                           cells.size() > 1 ? " and its partner" : "", cells.size() > 2 ? "s" : "");
    case Repair::Kind::LowerScores: return fmt::format("Allow scores down to {}", repair.fill.minScore);
    case Repair::Kind::ClearLetter:
    case Repair::Kind::ClearSeveral: break;
    }
    std::string text = "Clear";
    for (const Position at : cells)
        text += fmt::format("{} the {} at {}", at == cells.front() ? "" : ";", grid[at].answer, at.name());
    return text;
}

} // namespace cwh::cli
