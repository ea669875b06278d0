#include "app/about_dialog.h"

#include "kit/icons.h"
#include "storage/locations.h"
#include "ui_about_dialog.h"

#include <QDir>

namespace cwh {

void runAboutDialog(QWidget* parent) {
    QDialog dialog(parent);
    Ui::AboutDialog form{};
    form.setupUi(&dialog);
    form.icon->setPixmap(themedIcon("crossword-helper").pixmap(QSize(56, 56), dialog.devicePixelRatioF()));
    form.name->setText("Crossword Helper " + QApplication::applicationVersion());
    QString notices;
    for (const QFileInfo& licence : QDir(dataFile("licences")).entryInfoList(QDir::Files)) {
        if (QFile file(licence.filePath()); file.open(QIODevice::ReadOnly))
            notices += QStringLiteral("— %1 —\n\n%2\n\n").arg(licence.completeBaseName(), file.readAll());
    }
    form.notices->setPlainText(notices);
    dialog.exec();
}

} // namespace cwh
