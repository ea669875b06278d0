#pragma once

#include "model/picture_source.h"

#include <QObject>

namespace cwh {

/// Accepts files and images dropped anywhere on a window, before a text field can insert their names as text.
class FileDrop : public QObject {
    Q_OBJECT

public:
    explicit FileDrop(QWidget* window);

signals:
    void dropped(const QStringList& paths);
    void imageDropped(const cwh::PictureSources& image);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* window_;
};

} // namespace cwh
