#include "cli/commands.h"

namespace cwh::cli {

std::vector<Command> commands() {
    return {
        matchCommand(),   anagramCommand(),      defineCommand(),  clueCommand(),    crypticCommand(),
        newCommand(),     viewCommand(),         addCommand(),     checkCommand(),   lintCommand(),
        playCommand(),    solveCommand(),        infoCommand(),    convertCommand(), scanCommand(),
        fillCommand(),    buildCommand(),        libraryCommand(), queensCommand(),  sudokuCommand(),
        subsetsCommand(), permutationsCommand(),
    };
}

} // namespace cwh::cli
