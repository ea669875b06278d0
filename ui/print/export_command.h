#pragma once

class QCommandLineParser;

// `crossword-helper --export OUT IN`, through which `cwh convert` draws.
namespace cwh {

/// Can be asked before there is an application, which has to know whether to look for a display.
bool asksForExport(int argc, char** argv);
/// Makes the application that is yet to start need no display, and no desktop.
void goOffScreen();
void addExportOptions(QCommandLineParser& parser);
/// Returns the exit code: 0, or 2 with the cause on standard error.
int runExport(const QCommandLineParser& parser);

} // namespace cwh
