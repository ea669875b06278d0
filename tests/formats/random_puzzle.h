#pragma once

#include "board/grids.h"
#include "board/markup.h"
#include "board/puzzle.h"

namespace cwh::test {

inline std::string randomMarkup(Random& random) {
    constexpr std::array pieces{"word", " ", "\"", "\\", "<i>", "&", "<", "<br>", "\n", "é😀", "[{"};
    std::string html;
    for (int left = random.below(5); left > 0; --left)
        html += random.pick(pieces);
    return markupFromHtml(html);
}

/// Holds some of everything that a puzzle can, with awkward text.
inline Puzzle randomPuzzle(Random& random) {
    constexpr std::array texts{"A", "B", "Z", "Ж", "7", "0", "STAR", "#", ":", "*"};
    const int kindsOfText = random.between(1, texts.size());
    const auto someText = [&](float share) {
        return random.chance(share) ? texts[random.below(kindsOfText)] : "";
    };
    constexpr std::array shares{0.0F, 0.5F, 1.0F};
    const float answered = random.pick(shares);
    const float guessed = random.pick(shares);
    const float given = random.pick(shares);

    Puzzle puzzle{.grid = randomShape(random)};
    for (Cell& cell : puzzle.grid) {
        if (!cell.isOpen())
            continue;
        cell = {.answer = someText(answered), .guess = someText(guessed)};
        cell.given = !cell.answer.empty() && random.chance(given);
    }
    for (const Position at : puzzle.grid.positions())
        if (random.chance(0.3F))
            puzzle.clues[{random.chance(0.5F) ? Direction::Across : Direction::Down, at}] = {
                randomMarkup(random)};
    puzzle.about = {randomMarkup(random), randomMarkup(random), randomMarkup(random), randomMarkup(random)};
    return puzzle;
}

} // namespace cwh::test
