#include "support/suite.h"
#include "vision/crossword_grid.h"
#include "vision/document.h"

#include <QDir>
#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>

using namespace cwh;

/// Reads the real pictures in CWH_REFERENCE_DIR, whose blocks are listed beside them.
class CrosswordPicturesTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase() {
        if (qEnvironmentVariableIsEmpty("CWH_REFERENCE_DIR"))
            QSKIP("CWH_REFERENCE_DIR is not set.");
    }

    void blocksAreExact_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QStringList>("rows");
        const QJsonObject pictures = QJsonDocument::fromJson(bytesOf("expected.json")).object();
        for (const QString& name : pictures.keys())
            if (pictures[name][u"rows"].isArray())
                QTest::newRow(qPrintable(name)) << name << pictures[name][u"rows"].toVariant().toStringList();
    }

    void blocksAreExact() {
        QFETCH(QString, name);
        QFETCH(QStringList, rows);
        const SeenGrid grid =
            findCrossword(openDocument(bytesOf(name))->picture(1), std::nullopt).value().grid;
        QStringList seen(grid.frame.height);
        for (int i = 0; i < std::ssize(grid.cells); ++i) {
            seen[i / grid.frame.width] += grid.cells[i].closed > 0.5 ? u'#' : u'.';
            QVERIFY(!grid.cells[i].barRight && !grid.cells[i].barBelow);
        }
        QCOMPARE(seen, rows);
    }

private:
    static QByteArray bytesOf(const QString& name) {
        QFile file(QDir(qEnvironmentVariable("CWH_REFERENCE_DIR")).filePath("pictures/" + name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }
};

CWH_SUITE(CrosswordPicturesTest)
#include "crossword_pictures_test.moc"
