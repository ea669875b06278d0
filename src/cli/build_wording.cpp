#include "cli/build_wording.h"

#include "layout/criss_cross.h"

#include <fmt/format.h>

namespace cwh::cli {
namespace {

std::string tooLongText(const EntryProblem& problem) {
    const std::string help = problem.length > Grid::maxSide
                                 ? "split it in two"
                                 : fmt::format("split it in two, or use --size {0}x{0}", problem.length);
    return fmt::format("has {} letters, but the grid has room for {}; {}", problem.length, problem.number,
                       help);
}

std::string noRoomText(const BuildRequest& request) {
    if (request.mostEntries && *request.mostEntries < std::ssize(request.entries))
        return "found no room; raise --max-entries";
    if (request.style == BuildStyle::CrissCross && !request.size)
        return "found no room; add words that share its letters";
    return "found no room; a larger --size, a longer --timeout or fewer words would help";
}

std::string predicateOf(const EntryProblem& problem, const BuildRequest& request) {
    using enum EntryProblem::Kind;
    switch (problem.kind) {
    case Remark: return problem.text;
    case NoLetters: return "has no letters; put the answer before its clue";
    case BadBrackets: return "has a stray bracket; a pair holds the letters of one cell, as in SWEET[HEART]";
    case DroppedSymbol: return fmt::format("goes in without its {}; spell that out to keep it", problem.text);
    case Repeated: return fmt::format("repeats line {}, and is used once", problem.number);
    case TooShort:
        return fmt::format("is too short: an entry needs {} letters or more; lengthen or remove it",
                           problem.number);
    case TooLong: return tooLongText(problem);
    case ForeignLetter:
        return fmt::format(
            "has {}, which no word in the list has, so nothing can cross it; respell it, or use "
            "other --words",
            problem.text);
    case Unpaired:
        return fmt::format(
            "has no partner left, so the fill chooses the entry opposite; one more entry of {} "
            "letters would pair it",
            problem.length);
    case TooFewRows:
        return fmt::format(
            "the grid has too few rows for these {} entries and those opposite them; use fewer, a "
            "larger --size, or --style british or crisscross",
            problem.number);
    case TooManyWords:
        return fmt::format("there are {} words, and the limit for a criss-cross is {}", problem.number,
                           mostCrissCrossWords);
    case NoWords: return "a criss-cross needs words: give ENTRIES, a file with an answer a line";
    case CrossesNothing:
        return "crosses no other word, as it shares no letter with those in the grid; add a word that has "
               "letters of both";
    case NoRoom: return noRoomText(request);
    }
    return {};
}

} // namespace

std::string entryProblemText(const EntryProblem& problem, const BuildRequest& request) {
    std::string text = predicateOf(problem, request);
    if (problem.kind == EntryProblem::Kind::Remark || problem.entry.line == 0)
        return text;
    const std::string name =
        problem.entry.spelling.empty() ? "the answer" : '\'' + shortSpelling(problem.entry) + '\'';
    return fmt::format("{}{} {}", problem.effect == EntryProblem::Effect::LeftOut ? "left out: " : "", name,
                       text);
}

std::string buildAdvice(const BuildRequest& request) {
    std::string advice = request.entries.empty() ? "a smaller --size" : "fewer entries, another --size";
    if (request.mostEntries)
        advice += ", a higher --max-entries";
    if (request.words.filter.minScore)
        advice += ", a lower --min-score";
    return advice + " or a larger word list would make a grid easier to find";
}

} // namespace cwh::cli
