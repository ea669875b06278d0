#pragma once

#include <QObject>

namespace cwh {

/// Accepts a file dropped anywhere on a window, before a text field can insert its name as text.
class FileDrop : public QObject {
    Q_OBJECT

public:
    explicit FileDrop(QWidget* window);

signals:
    void dropped(const QString& path);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* window_;
};

} // namespace cwh
