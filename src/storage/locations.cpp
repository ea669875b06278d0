#include "storage/locations.h"

#include <QCoreApplication>
#include <QDir>

namespace cwh {

void nameApplication() {
    QCoreApplication::setApplicationName(QStringLiteral("crossword-helper"));
    QCoreApplication::setApplicationVersion(QStringLiteral(CWH_VERSION));
}

QString dataFile(const QString& name) {
    QString folder = qEnvironmentVariable("CWH_DATA_DIR");
    if (folder.isEmpty())
        folder = QCoreApplication::applicationDirPath() + "/../share/crossword-helper";
    return QDir::cleanPath(folder + '/' + name);
}

} // namespace cwh
