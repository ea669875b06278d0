#pragma once

#include <QLabel>
#include <QTimer>

namespace cwh {

/// A message that floats over the bottom of its parent, and closes after a delay or on a click.
class Toast : public QLabel {
    Q_OBJECT

public:
    explicit Toast(QWidget* parent);

    void inform(const QString& text);
    void warn(const QString& text);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void pop(const QString& sign, QString text, const char* role);
    void place();

    QTimer timer_{this};
};

} // namespace cwh
