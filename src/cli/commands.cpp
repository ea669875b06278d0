#include "cli/commands.h"

namespace cwh::cli {

std::vector<Command> commands() {
    return {
        matchCommand(), defineCommand(), newCommand(),    viewCommand(),    addCommand(),
        checkCommand(), playCommand(),   queensCommand(), subsetsCommand(), permutationsCommand(),
    };
}

} // namespace cwh::cli
