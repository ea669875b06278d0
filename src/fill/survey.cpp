#include "fill/survey.h"

#include "fill/propagator.h"

namespace cwh {

std::optional<std::map<Position, CellOutlook>> survey(const Grid& grid, const FillWords& words) {
    const Problem problem = problemOf(grid, words.list);
    const Vocabulary vocabulary(words, problem.lengths());
    Propagator state(vocabulary);
    if (!state.load(problem))
        return std::nullopt;

    std::map<Position, CellOutlook> outlooks;
    for (int square = 0; square < std::ssize(problem.squares); ++square) {
        const Position at = problem.squares[square].cell;
        const auto& [first, second] = state.places(square);
        if (first.entry == Problem::none || !grid[at].answer.empty())
            continue;
        CellOutlook& outlook = outlooks[at];
        outlook.letters = std::popcount(state.letters(square));
        outlook.words = std::min(state.size(first.entry),
                                 second.entry == Problem::none ? INT_MAX : state.size(second.entry));
        if (const auto letter = static_cast<Symbol>(std::countr_zero(state.letters(square)));
            outlook.letters == 1)
            outlook.forced = words.list.alphabet().decode({&letter, 1});
    }
    return outlooks;
}

} // namespace cwh
