#pragma once

#include <QObject>

namespace cwh {

/// Brief messages for the user, which need no answer.
class Notices : public QObject {
    Q_OBJECT

signals:
    void informed(const QString& text);
    void warned(const QString& text);
};

} // namespace cwh
