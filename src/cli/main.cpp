#include "cli/program.h"
#include "storage/locations.h"

#include <QCoreApplication>

#include <csignal>

int main(int argc, char** argv) {
#ifdef Q_OS_UNIX
    // A closed pipe or a limit on file size then shows as a failed write, and no half-saved file is left.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    const QCoreApplication application(argc, argv);
    cwh::nameApplication();
    return static_cast<int>(cwh::cli::runProgram(QCoreApplication::arguments().mid(1)));
}
