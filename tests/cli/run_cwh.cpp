#include "cli/run_cwh.h"

#include <QProcess>

namespace cwh::test {
namespace {

QString cwhProgram() {
    return QCoreApplication::applicationDirPath() + "/cwh";
}

} // namespace

Outcome Terminal::run(const QString& arguments, const QByteArray& input) const {
    return start(cwhProgram(), QProcess::splitCommand(arguments), input);
}

Outcome Terminal::shell(const QString& script) const {
    return start("sh", {"-c", script, cwhProgram()}, {});
}

Outcome Terminal::start(const QString& program, const QStringList& arguments, const QByteArray& input) const {
    QProcess process;
    process.setWorkingDirectory(folder_.path());
    process.start(program, arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool ended = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace cwh::test
