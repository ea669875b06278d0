#include "support/suite.h"

#include <QFileInfo>
#include <QTemporaryDir>

#include <map>

namespace cwh::test {
namespace {

std::map<QString, SuiteFactory>& suites() {
    static std::map<QString, SuiteFactory> byName;
    return byName;
}

} // namespace

bool registerSuite(const char* file, SuiteFactory make) {
    return suites().emplace(QFileInfo(file).baseName(), make).second;
}

int runSuites(int argc, char** argv, std::unique_ptr<QCoreApplication> (*makeApplication)(int&, char**)) {
    const QTemporaryDir home;
    for (const char* variable :
         {"XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, home.path().toLocal8Bit());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("DBUS_SESSION_BUS_ADDRESS");    // The desktop's own settings must not reach a test.
    qputenv("QTEST_DISABLE_STACK_DUMP", "1"); // Attaching a debugger to a crash can hang.
    const auto application = makeApplication(argc, argv);

    QStringList arguments = QCoreApplication::arguments();
    const QString only = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    if (!only.isEmpty() && !suites().contains(only)) {
        qCritical("There is no suite %s", qPrintable(only));
        return 2;
    }
    int failures = 0;
    for (const auto& [name, make] : suites())
        if (only.isEmpty() || only == name)
            failures += QTest::qExec(make().get(), arguments);
    return failures == 0 ? 0 : 1;
}

QString fixture(const QString& name) {
    return QStringLiteral(CWH_FIXTURES "/") + name;
}

QByteArray contentsOf(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        fail("cannot read {}", path.toStdString());
    return file.readAll();
}

void writeTo(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        fail("cannot write {}", path.toStdString());
}

QString errorFrom(const std::function<void()>& action) {
    try {
        action();
    } catch (const Error& error) {
        return QString::fromUtf8(error.what());
    }
    return {};
}

} // namespace cwh::test
