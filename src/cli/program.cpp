#include "cli/program.h"

#include "base/error.h"
#include "base/text.h"
#include "cli/arguments.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/help.h"

#include <algorithm>
#include <cerrno>
#include <system_error>

namespace cwh::cli {
namespace {

Command commandNamed(const QString& name) {
    const std::vector<Command> table = commands();
    const auto found = std::ranges::find_if(table, [&](const Command& row) { return name == row.name; });
    if (found == table.end())
        fail("there is no command '{}'; 'cwh --help' lists them", name.toStdString());
    return *found;
}

Exit runCommand(const Command& command, const QStringList& words) {
    const Arguments arguments(command, words);
    if (!arguments.wantsHelp())
        return command.run(arguments);
    print(helpFor(command));
    return Exit::Done;
}

Exit dispatch(const QStringList& words) {
    if (words.isEmpty())
        fail("name a command\n{}", trimmed(overviewOf(commands())));
    const QString& first = words.first();
    if (first == u"--version")
        printLine("cwh " + QCoreApplication::applicationVersion().toStdString());
    else if (first == u"--help" || first == u"-h" || first == u"help")
        print(words.size() > 1 ? helpFor(commandNamed(words[1])) : overviewOf(commands()));
    else
        return runCommand(commandNamed(first), words.mid(1));
    return Exit::Done;
}

Exit dispatchReportingErrors(const QStringList& words) {
    try {
        return dispatch(words);
    } catch (const std::bad_alloc&) {
        warn("out of memory");
    } catch (const std::exception& error) {
        warn(error.what());
    }
    return Exit::BadInput;
}

} // namespace

Exit runProgram(const QStringList& words) {
    try {
        const Exit exit = dispatchReportingErrors(words);
        flushOutput();
        return exit;
    } catch (const OutputLost& lost) {
        if (lost.errorNumber == EPIPE) // The reader closed the pipe.
            return Exit::Done;
        const std::string cause = std::generic_category().message(lost.errorNumber);
        std::fprintf(stderr, "cwh: cannot write to standard output: %s\n", cause.c_str());
        return Exit::BadInput;
    }
}

} // namespace cwh::cli
