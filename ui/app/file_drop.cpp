#include "app/file_drop.h"

#include <QApplication>
#include <QDropEvent>
#include <QMimeData>
#include <QWidget>

namespace cwh {

FileDrop::FileDrop(QWidget* window) : window_(window) {
    window->setAcceptDrops(true);
    QApplication::instance()->installEventFilter(this);
}

bool FileDrop::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type != QEvent::DragEnter && type != QEvent::DragMove && type != QEvent::Drop)
        return false;
    const auto* widget = qobject_cast<QWidget*>(watched);
    auto* drop = static_cast<QDropEvent*>(event);
    const QStringList paths = localPathsIn(*drop->mimeData());
    if (!widget || widget->window() != window_ || (paths.isEmpty() && !holdsImage(*drop->mimeData())))
        return false;
    // Always a copy: after a move, the source would delete the file.
    drop->setDropAction(Qt::CopyAction);
    drop->accept();
    if (type == QEvent::Drop && paths.isEmpty())
        emit imageDropped(picturesIn(drop->mimeData()));
    else if (type == QEvent::Drop)
        emit dropped(paths);
    return true;
}

} // namespace cwh
