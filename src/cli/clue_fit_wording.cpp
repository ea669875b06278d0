#include "cli/clue_fit_wording.h"

#include "board/enumeration.h"
#include "board/links.h"

#include <fmt/format.h>

namespace cwh::cli {
namespace {

std::vector<Answer> answersStartingAt(const std::vector<SlotKey>& keys, const Puzzle& puzzle) {
    const SlotMap map(puzzle.grid);
    std::vector<Answer> answers;
    for (const SlotKey key : keys)
        if (const auto head = map.find(key))
            answers.push_back(answerFrom(puzzle, map, *head));
    return answers;
}

} // namespace

std::vector<std::string> describeFit(const ClueFit& fit, const Puzzle& puzzle) {
    std::vector<std::string> lines;
    for (const ListedClue& clue : fit.withoutEntry)
        lines.push_back(fmt::format("the grid has no entry for the clue {} {}: {}", clue.label(),
                                    directionName(clue.direction), clue.text));
    for (const ListedClue& clue : fit.repeated)
        lines.push_back(fmt::format("a second clue for {} {} is left out: {}", clue.label(),
                                    directionName(clue.direction), clue.text));
    std::string unclued;
    for (const Answer& answer : answersStartingAt(fit.withoutClue, puzzle))
        unclued += (unclued.empty() ? "" : ", ") + answer.name();
    if (!unclued.empty())
        lines.push_back("there is no clue for " + unclued);
    for (const Answer& answer : answersStartingAt(fit.wrongLength, puzzle))
        lines.push_back(fmt::format("the enumeration of {} does not fit its {} cells: {}", answer.name(),
                                    answer.length(), withEnumeration(puzzle.clue(answer.head()))));
    return lines;
}

} // namespace cwh::cli
