#include "app/file_actions.h"
#include "app/main_window.h"
#include "formats/files.h"
#include "print/export_command.h"
#include "scan/scanner.h"
#include "storage/locations.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QProcess>

#include <cstdlib>

namespace {

int runWindow(cwh::Workspace& workspace, const QString& file, const QString& autosave) {
    cwh::MainWindow window(workspace);
    cwh::FileActions& files = window.files();
    QObject::connect(&files.recovery(), &cwh::FileRecovery::windowWanted, [](const QString& other) {
        QProcess::startDetached(QApplication::applicationFilePath(), {"--recover", other});
    });
    // A picture may hold the clues for the last puzzle, or be turned down.
    if (file.isEmpty() || cwh::isPictureFile(file))
        files.openAtLaunch();
    window.show();
    if (!autosave.isEmpty())
        files.recovery().recover(autosave);
    else if (!files.recovery().offerLeftovers(file) && !file.isEmpty())
        files.open(file);
    return QApplication::exec();
}

} // namespace

int main(int argc, char** argv) {
    cwh::ignoreWriteSignals();
    if (cwh::asksForExport(argc, argv))
        cwh::goOffScreen();
    QApplication application(argc, argv);
    cwh::nameApplication();
    QApplication::setDesktopFileName("org.crosswordhelper.CrosswordHelper");

    QCommandLineParser parser;
    parser.setApplicationDescription(QApplication::translate("main", "Solve and make crosswords, offline."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(
        "file", QApplication::translate("main", "A puzzle, or a picture or PDF of one, to open."), "[file]");
    cwh::addExportOptions(parser);
    const QCommandLineOption recover(
        "recover", QApplication::translate("main", "Recover the work in an autosave file."), "autosave");
    parser.addOption(recover);
    parser.process(application);
    if (parser.isSet("export"))
        return cwh::runExport(parser);

    cwh::Services services;
    cwh::Workspace workspace(services);
    const int status = runWindow(workspace, parser.positionalArguments().value(0), parser.value(recover));
    // Reading a huge list cannot be interrupted, and exiting without waiting for it loses nothing.
    constexpr std::chrono::milliseconds patience(300);
    if (!workspace.jobs.windDown(patience) || !services.jobs.windDown(patience)) {
        services.preferences.flush();
        std::_Exit(status);
    }
    return status;
}
