#include "app/file_actions.h"
#include "app/main_window.h"
#include "print/export_command.h"
#include "storage/locations.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QProcess>

int main(int argc, char** argv) {
    if (cwh::asksForExport(argc, argv))
        cwh::goOffScreen();
    QApplication application(argc, argv);
    cwh::nameApplication();
    QApplication::setDesktopFileName("crossword-helper");

    QCommandLineParser parser;
    parser.setApplicationDescription(QApplication::translate("main", "Solve and make crosswords, offline."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("file", QApplication::translate("main", "A puzzle to open."), "[file]");
    cwh::addExportOptions(parser);
    const QCommandLineOption recover(
        "recover", QApplication::translate("main", "Carry on with the work in an autosave."), "autosave");
    parser.addOption(recover);
    parser.process(application);
    if (parser.isSet("export"))
        return cwh::runExport(parser);

    cwh::Workspace workspace;
    cwh::MainWindow window(workspace);
    cwh::FileActions& files = window.files();
    QObject::connect(&files.recovery(), &cwh::FileRecovery::windowWanted, [](const QString& autosave) {
        QProcess::startDetached(QApplication::applicationFilePath(), {"--recover", autosave});
    });
    const QString file = parser.positionalArguments().value(0);
    if (file.isEmpty())
        files.openAtLaunch();
    window.show();
    if (parser.isSet(recover))
        files.recovery().recover(parser.value(recover));
    else if (!files.recovery().offerLeftovers(file) && !file.isEmpty())
        files.open(file);
    return QApplication::exec();
}
