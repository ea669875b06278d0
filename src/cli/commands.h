#pragma once

#include "cli/command.h"

// A new command is a file NAME_command.cpp, a line here and a row in commands.cpp.
namespace cwh::cli {

Command matchCommand();
Command anagramCommand();
Command defineCommand();
Command clueCommand();
Command crypticCommand();
Command newCommand();
Command viewCommand();
Command addCommand();
Command checkCommand();
Command lintCommand();
Command playCommand();
Command solveCommand();
Command infoCommand();
Command convertCommand();
Command scanCommand();
Command fillCommand();
Command buildCommand();
Command libraryCommand();
Command queensCommand();
Command sudokuCommand();
Command subsetsCommand();
Command permutationsCommand();

/// In the order of `cwh --help`.
std::vector<Command> commands();

} // namespace cwh::cli
