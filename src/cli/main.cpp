#include "cli/program.h"
#include "storage/locations.h"

#include <QCoreApplication>

#include <csignal>

int main(int argc, char** argv) {
#ifdef Q_OS_UNIX
    // Turn a closed pipe or a file size limit into a failed write, so that no half-saved file is left.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    // Newer versions of Qt warn as they switch to a UTF-8 locale, which would clutter every script's log.
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {});
    const QCoreApplication application(argc, argv);
    qInstallMessageHandler(nullptr);
    cwh::nameApplication();
    return static_cast<int>(cwh::cli::runProgram(QCoreApplication::arguments().mid(1)));
}
