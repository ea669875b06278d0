#pragma once

class QCommandLineParser;

// `crossword-helper --export OUT IN`, which `cwh convert` runs to draw a puzzle.
namespace cwh {

/// Callable before the QApplication exists, since that must know whether it needs a display.
bool asksForExport(int argc, char** argv);
/// Call before creating the QApplication, so that it needs no display or desktop.
void goOffScreen();
void addExportOptions(QCommandLineParser& parser);
/// Returns the exit code: 0, or 2 with the cause on standard error.
int runExport(const QCommandLineParser& parser);

} // namespace cwh
