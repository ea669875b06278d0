#include "cli/drawing.h"

#include "base/error.h"
#include "cli/arguments.h"
#include "cli/console.h"

#include <QCoreApplication>
#include <QProcess>
#include <QStandardPaths>

namespace cwh::cli {
namespace {

QString windowProgram() {
    const QString folder = QCoreApplication::applicationDirPath();
    QString program = QStandardPaths::findExecutable("crossword-helper", {folder});
    if (program.isEmpty())
        fail("drawing needs the program crossword-helper, which is not in {}", folder.toStdString());
    return program;
}

QStringList exportWords(const Arguments& arguments) {
    QStringList words{"--export=" + arguments.operands().at(1)};
    for (const Option& option : drawingOptions()) {
        if (!arguments.has(option.name))
            continue;
        if (!option.value)
            words << QString("--") + option.name;
        else
            for (const QString& value : arguments.values(option.name))
                words << QString("--") + option.name + '=' + value;
    }
    return words << "--" << arguments.operands().at(0);
}

} // namespace

std::vector<Option> drawingOptions() {
    return {{"show", "WHAT", "In a drawing: blank (the default), progress or solved."},
            {"paper", "SIZE", "In a drawing: a4 or letter; the default follows the locale."},
            {"save-ink", nullptr, "In a drawing: grey blocks in place of black."},
            {"grid-only", nullptr, "In a drawing: no title and no clues."},
            {"layout", "NAME", "In a PDF: newspaper (the default), manuscript or worksheet."},
            {"address", "LINE", "In a manuscript: your name, address or email; repeat it for each line."},
            {"word-bank", nullptr, "In a worksheet: list the answers alphabetically."}};
}

Exit drawThroughWindow(const Arguments& arguments) {
    QProcess window;
    window.setInputChannelMode(QProcess::ForwardedInputChannel);
    window.start(windowProgram(), exportWords(arguments));
    if (!window.waitForFinished(-1) || window.exitStatus() != QProcess::NormalExit)
        fail("crossword-helper could not draw: {}", window.errorString().toStdString());
    const QByteArray messages = window.readAllStandardError().trimmed();
    if (window.exitCode() != 0)
        fail("{}", messages.toStdString());
    if (!messages.isEmpty())
        warn(messages.toStdString());
    return Exit::Done;
}

} // namespace cwh::cli
