#include "formats/files.h"
#include "fuzz/targets.h"
#include "support/suite.h"

#include <QDir>

using namespace cwh;
using namespace cwh::test;

class ReplayTest : public QObject {
    Q_OBJECT
private slots:
    void storedInputsAreReadOrRefused_data() {
        QTest::addColumn<QString>("name");
        for (const auto& [name, target] : fuzzTargets())
            QTest::newRow(name.c_str()) << QString::fromStdString(name);
    }
    /// Seeds must be accepted, to give the fuzzer valid starting points. Past findings need only not crash.
    void storedInputsAreReadOrRefused() {
        QFETCH(const QString, name);
        const QFileInfoList files = QDir(fixture("fuzz/" + name)).entryInfoList(QDir::Files);
        QVERIFY(!files.isEmpty());
        for (const QFileInfo& file : files) {
            const bool isRead = runFuzzTarget(name.toStdString(), viewOf(contentsOf(file.filePath())));
            QVERIFY2(isRead || !file.fileName().startsWith("seed"), qPrintable(file.fileName()));
        }
    }
};

CWH_SUITE(ReplayTest)
#include "replay_test.moc"
