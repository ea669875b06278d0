#include "cli/help.h"

#include <fmt/format.h>

namespace cwh::cli {
namespace {

std::string helpLineFor(const Option& option) {
    std::string spelling = option.letter ? fmt::format("-{}, ", option.letter) : "";
    spelling += fmt::format("--{} {}", option.name, option.value ? option.value : "");
    return fmt::format("  {:<18} {}\n", spelling, option.help);
}

} // namespace

std::string usageOf(const Command& command) {
    std::string text;
    for (const char* usage : command.usages)
        text += fmt::format("{:<6} cwh {} {}\n", text.empty() ? "Usage:" : "", command.name, usage);
    return text;
}

std::string helpFor(const Command& command) {
    std::string text = fmt::format("{}\n{}.\n", usageOf(command), command.summary);
    if (*command.details)
        text += fmt::format("\n{}\n", command.details);
    text += "\nOptions:\n";
    for (const Option& option : command.options)
        text += helpLineFor(option);
    text += helpLineFor(helpOption);
    text += command.examples.size() == 1 ? "\nExample:\n" : "\nExamples:\n";
    for (const char* example : command.examples)
        text += fmt::format("  {}\n", example);
    return text;
}

std::string overviewOf(std::span<const Command> commands) {
    std::string text =
        "Usage: cwh COMMAND [ARGUMENTS]\n\nCrossword Helper on the command line.\n\nCommands:\n";
    for (const Command& command : commands)
        text += fmt::format("  {:<13} {}\n", command.name, command.summary);
    return text + "\n'cwh COMMAND --help' explains a command; 'cwh --version' prints the version.\n"
                  "Exit status: 0 done, found or true; 1 no match or false; 2 bad input; 3 out of time.\n"
                  "\nExample:\n  cwh match '?ello'\n";
}

} // namespace cwh::cli
