#include "app/file_actions.h"
#include "app/main_window.h"
#include "storage/locations.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char** argv) {
    QApplication application(argc, argv);
    cwh::nameApplication();
    QApplication::setDesktopFileName("crossword-helper");

    QCommandLineParser parser;
    parser.setApplicationDescription(QApplication::translate("main", "Solve and make crosswords, offline."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("file", QApplication::translate("main", "A puzzle to open."), "[file]");
    parser.process(application);

    cwh::Workspace workspace;
    cwh::MainWindow window(workspace);
    if (parser.positionalArguments().isEmpty())
        window.files().openAtLaunch();
    window.show();
    if (!parser.positionalArguments().isEmpty())
        window.files().open(parser.positionalArguments().constFirst());
    return QApplication::exec();
}
