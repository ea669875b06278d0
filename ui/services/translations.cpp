#include "services/translations.h"

#include <QCoreApplication>
#include <QLocale>

namespace cwh {

Translations::Translations() {
    const QString folder = QStringLiteral(":/translations");
    if (english_.load("crossword-helper_en", folder))
        QCoreApplication::installTranslator(&english_);
    if (local_.load(QLocale(), "crossword-helper", "_", folder))
        QCoreApplication::installTranslator(&local_);
}

} // namespace cwh
