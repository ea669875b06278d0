#include "cli/commands.h"
#include "cli/console.h"
#include "cli/game.h"
#include "cli/style_options.h"

namespace cwh::cli {
namespace {

Exit runPlay(const Arguments& arguments) {
    GameFile file;
    Puzzle puzzle = arguments.operands().isEmpty() ? samplePuzzle() : file.open(arguments.operands().first());
    const Language language = applyLanguage(arguments, puzzle.grid);
    Game game(std::move(puzzle), std::move(file), openDictionary(arguments, language), chosenStyle(arguments),
              isTerminal(stdin));
    game.play();
    return game.failedToSave() ? Exit::BadInput : Exit::Done;
}

} // namespace

Command playCommand() {
    return {
        .name = "play",
        .summary = "Solve a puzzle in the terminal",
        .usages = {"[FILE]"},
        .maxOperands = 1,
        .details = "Without FILE it plays the sample. Type help in the game for its commands.",
        .options = {crypticOption, plainOption, wordsOption, personalOption, languageOption, minScoreOption,
                    offensiveOption},
        .examples = {"cwh play", "cwh play sample.ipuz"},
        .run = runPlay,
    };
}

} // namespace cwh::cli
