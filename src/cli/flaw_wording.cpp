#include "cli/wording.h"

#include <fmt/format.h>

#include <algorithm>

namespace cwh::cli {
namespace {

std::string cellsThatAre(const Flaw& flaw, std::string_view state) {
    const std::string first = flaw.cells.front().name();
    return flaw.cells.size() == 1
               ? fmt::format("the cell at {} is {}", first, state)
               : fmt::format("{} cells are {}, starting at {}", flaw.cells.size(), state, first);
}

std::string queryOf(const Flaw& flaw) {
    using enum Flaw::Kind;
    const std::string letters = flaw.entry ? flaw.entry->letters : "";
    const std::string earlier = flaw.earlier ? flaw.earlier->answer.name() : "";
    switch (flaw.kind) {
    case Disconnected: return cellsThatAre(flaw, "cut off from the rest");
    case ShortEntry: return fmt::format("{} fills only {} cells", letters, flaw.cells.size());
    case Unchecked: return cellsThatAre(flaw, "unchecked");
    case EmptyCells: return cellsThatAre(flaw, "empty");
    case RepeatedEntry: return fmt::format("{} repeats {}", letters, earlier);
    case SharedWord:
        return fmt::format("{} shares a word with {}, {}", letters, earlier, flaw.earlier->letters);
    case ClueHoldsAnswer:
        return fmt::format("the clue gives away its answer, {}: \"{}\"", letters, flaw.quote);
    case RepeatedClue: return fmt::format("the clue repeats that of {}: \"{}\"", earlier, flaw.quote);
    case DeadReference: return fmt::format("the clue refers to {}, but there is no such entry", flaw.quote);
    case WrongEnumeration:
        return fmt::format("the enumeration ({}) does not add up to {}", flaw.quote, flaw.cells.size());
    case MissingClue: return "the clue is missing";
    case Draft: break;
    }
    return "the clue is still a draft";
}

} // namespace

std::string flawText(const Flaw& flaw) {
    return fmt::format("{}: {}", flaw.entry ? flaw.entry->answer.name() : "Grid", queryOf(flaw));
}

const char* flawId(Flaw::Kind kind) {
    using enum Flaw::Kind;
    switch (kind) {
    case Disconnected: return "disconnected";
    case ShortEntry: return "short-entry";
    case Unchecked: return "unchecked";
    case EmptyCells: return "empty-cells";
    case RepeatedEntry: return "repeated-entry";
    case SharedWord: return "shared-word";
    case ClueHoldsAnswer: return "clue-holds-answer";
    case RepeatedClue: return "repeated-clue";
    case DeadReference: return "dead-reference";
    case WrongEnumeration: return "wrong-enumeration";
    case MissingClue: return "missing-clue";
    case Draft: break;
    }
    return "draft";
}

} // namespace cwh::cli
