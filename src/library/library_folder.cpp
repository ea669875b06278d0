#include "library/library_folder.h"

#include <QStandardPaths>

namespace cwh {

QString libraryFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/library";
}

} // namespace cwh
